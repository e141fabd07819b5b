#include "app/kept/absence.hpp"

#include "app/catalog/catalog.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {

Absence::Absence(const AnyWorld& world) {
    for (const std::string_view name : chronicle().scores)
        scores.push_back(host::value_of(world, host::catalog(world.game).find_field(name).value()));
}

bool is_worth_telling(const Absence& absence) {
    constexpr uint64_t kLeastEventfulMs = host::kMinuteMs;
    constexpr uint64_t kLeastUneventfulMs = 10 * host::kMinuteMs;
    constexpr uint64_t kLeastWaitedMs = host::kHourMs;
    const uint64_t least_ms = absence.happenings.empty() ? kLeastUneventfulMs : kLeastEventfulMs;
    return absence.lived_ms >= least_ms || absence.waited_ms >= kLeastWaitedMs;
}

}  // namespace menagerie::app
