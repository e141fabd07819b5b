#include "app/profile.hpp"

#include "app/catalog/catalog.hpp"

namespace menagerie::app {

std::string default_pet_name() {
    const std::optional<GameId> game = host::kept_game();
    return game ? host::catalog(*game).title : "";
}

Settings with_changes(Settings onto, const Settings& before, const Settings& after) {
    const auto take = [&](auto... members) {
        ((onto.*members = (before.*members != after.*members ? after : onto).*members), ...);
    };
    // These bindings stop compiling when Settings gains a member, which then needs a place below.
    [[maybe_unused]] const auto& [volume, muted, key_layout, slow, device_view, motion] = onto;
    take(&Settings::volume_percent, &Settings::muted, &Settings::key_layout, &Settings::slow,
         &Settings::device_view, &Settings::reduce_motion);
    return onto;
}

}  // namespace menagerie::app
