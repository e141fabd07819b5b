// The screen of a steered game with a picture of its own: the start card, play under a row of
// gauges, the pause card and the ending.
#pragma once

#include "app/screens/screen.hpp"

namespace menagerie::app {

struct Ending {
    std::string title;
    std::string account;
    std::string_view picture;
};

struct ArenaPlay {
    void (*draw_hud)(const AnyWorld& world, Rect inside);  // with the parts in hud.hpp
    Ending (*ending_of)(const AnyWorld& world);
    std::string_view fire_icon;  // on the touch button
};

std::unique_ptr<Screen> make_arena_screen(Session& session, Ownership ownership,
                                          const ArenaPlay& play);

}  // namespace menagerie::app
