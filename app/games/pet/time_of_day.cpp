#include "app/games/pet/time_of_day.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {

void set_eva_field(Session& session, std::string_view name, uint32_t value) {
    const uint8_t field = host::catalog(GameId::Pet).find_field(name).value();
    if (host::value_of(session.world(), field) != value) session.set_field(field, value);
}

void set_eva_option(Setup& setup, std::string_view name, uint8_t value) {
    const host::Catalog& eva = host::catalog(GameId::Pet);
    const uint8_t field = eva.find_field(name).value();
    if (eva.fields[field].first_version > setup.rules) return;
    const auto place =
        std::find(eva.options.begin(), eva.options.end(), field) - eva.options.begin();
    set_option(setup, static_cast<uint8_t>(place), eva.fields[field].option_for(value));
}

void keep_eva_time(Session& session, uint32_t second_of_day) {
    using pet::kSecondsPerDay;
    using pet::kSecondsPerHour;
    const pet::World& eva = session.world().pet;
    if (rules_of(session.world()) < 2 || eva.life != pet::Life::Awake) return;
    const uint32_t ahead =
        (pet::second_of_day(eva) + kSecondsPerDay - second_of_day) % kSecondsPerDay;
    if (std::min(ahead, kSecondsPerDay - ahead) <= kMostDriftSeconds) return;
    set_eva_field(session, "hour", second_of_day / kSecondsPerHour);
    set_eva_field(session, "time_to_hour",
                  eva.clock + kSecondsPerHour - second_of_day % kSecondsPerHour);
}

}  // namespace menagerie::app
