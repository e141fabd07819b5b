#include "app/kept/absence.hpp"

#include "app/catalog/catalog.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {

Absence::Absence(const AnyWorld& world) {
    for (const std::string_view name : chronicle().scores)
        scores.push_back(host::value_of(world, host::catalog(world.game).find_field(name).value()));
}

bool is_worth_telling(const Absence& absence) {
    const uint64_t least = (absence.happenings.empty() ? 10 : 1) * host::kMinuteMs;
    return absence.lived_ms >= least || absence.waited_ms >= host::kHourMs;
}

}  // namespace menagerie::app
