// A busy pirate game of any length, for measuring the timeline. No tick of it can be skipped.
#pragma once

#include "app/catalog/catalog.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::test {

constexpr uint64_t kHourTicks = 3'600'000;

// The pirate changes keys five times a second, and is kept from winning or losing.
inline host::Recording long_game(uint64_t ticks) {
    constexpr uint64_t kKeyTicks = 200;
    const host::Catalog& names = host::catalog(GameId::Pirate);
    host::Recorder recorder(host::recording_from(Setup{GameId::Pirate, 1}));
    uint32_t dice = 1;
    for (uint64_t tick = 0; tick < ticks; tick += kKeyTicks) {
        if (tick % kTicksPerSecond == 0) {
            recorder.set(names.find_field("pirate.health").value_or(0), 100);
            recorder.set(names.find_field("kills").value_or(0), 0);
        }
        dice = dice * 1'664'525 + 1'013'904'223;
        recorder.played({static_cast<uint8_t>(dice >> 27), Action::None}, kKeyTicks);
    }
    return recorder.recording();
}

}  // namespace menagerie::test
