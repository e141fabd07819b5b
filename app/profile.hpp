// Everything that should outlast the window, beside the kept world: plain values that the screens
// change freely. Compare with a copy to see whether anything has changed.
#pragma once

#include <string>

#include "app/scores.hpp"
#include "core/save.hpp"

namespace menagerie::app {

// Classic is W forward, A left, S right and D back (P11).
MENAGERIE_ENUM(KeyLayout, Standard, Classic);

struct Settings {
    int volume_percent = 70;
    bool muted = false;
    KeyLayout key_layout = KeyLayout::Standard;
    bool slow = false;           // the action games run at a gentler speed
    bool device_view = false;    // games show as on the chip's screen
    bool reduce_motion = false;  // beside the system's own setting

    bool operator==(const Settings&) const = default;
};

// `onto`, with the changes that turned `before` into `after`.
Settings with_changes(Settings onto, const Settings& before, const Settings& after);

// The title of the kept game, or empty in a program that keeps none.
std::string default_pet_name();

// What the player has chosen for the kept game.
struct KeptPet {
    bool born = false;  // until then its session holds nobody
    std::string name = default_pet_name();
    TimeAway time_away = TimeAway::Waits;
    bool paused = false;

    bool operator==(const KeptPet&) const = default;
};

struct Profile {
    Settings settings;
    BestScores best;
    KeptPet kept;
    int hints_seen = 0;  // a bit for each Hint

    bool operator==(const Profile&) const = default;
};

}  // namespace menagerie::app
