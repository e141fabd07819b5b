// The captain, who holds the voyage's last deck (P14).
#pragma once

#include "core/arena/course.hpp"
#include "core/base/machine.hpp"

namespace menagerie {
namespace pirate {

MENAGERIE_ENUM(CaptainState, Absent, Stalk, Aim, Dash, Swell, Blast, Winded, Brood, Destroyed);

struct Captain {
    CaptainState state;
    uint8_t health;
    Point at;
    Course course;    // of the dash that he aims or makes
    uint8_t dashes;   // since he last stalked
    bool has_struck;  // a dash or a blast hurts once
    uint16_t timer;   // to the end of the state
};

constexpr bool is_present(const Captain& captain) {
    return captain.state != CaptainState::Absent && captain.state != CaptainState::Destroyed;
}

struct World;
void step_captain(World& world, Sink& sink);
extern const fsm::Table kCaptainTable;

}  // namespace pirate
}  // namespace menagerie
