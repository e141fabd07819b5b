// The inspector's panels, a file for each. Each flows down the current region, reads the Control
// and gives it commands. None knows any game by name.
#pragma once

#include "app/gfx/shapes.hpp"
#include "app/inspector/control.hpp"
#include "app/inspector/lessons.hpp"

namespace menagerie::app::inspector {

// Run, step and speed, in one row.
void draw_transport(Control& control);
// Slower, the speed and Faster. Returns by how many places to change it.
int draw_speed(Rect place, double speed);
// The same transport while the inspector is closed, cut off the bottom of `area`. Returns whether
// the player wants to stop watching.
bool draw_viewer_bar(Transport& transport, Rect& area);

// What is being shown and why it stopped, in a strip that is cut off the bottom of `area`. Returns
// whether the player wants to leave the lesson or the copy.
bool draw_banners(Control& control, const Lesson* lesson, Rect& area);

// What the recording's expectations have come to, in strips that are cut off the bottom of `area`.
void draw_findings(Transport& transport, Rect& area, bool is_large);

// That of its state, or grey while it stands still.
Colour state_colour(const AnyWorld& world, const host::MachineInfo& machine);
// Says which machines stand still, if any do.
void draw_standstills(const Control& control);
// Every machine with its state. `compact` shows only the chosen one, between two arrows.
void draw_machines(Control& control, bool compact);
// The latest message, on its way from sender to receiver.
void draw_message(const Control& control, bool reduced_motion);
// Pressing a state sets a breakpoint on it. It shrinks a little to fit in `room_points` of height.
// The region scrolls to the lit state whenever that is another than `revealed`.
void draw_diagram(Control& control, float room_points, bool reduced_motion,
                  const std::string*& revealed);
// The rows that leave the current state. Pressing one sets a breakpoint on it.
void draw_ways(Control& control, bool& shows_all_rows);

void draw_log(Control& control, bool& only_chosen_machine);

struct TimelineView {
    size_t zoom = 0;
    uint64_t last_tick = 0;  // at the right edge
};
void draw_timeline(Control& control, TimelineView& view);
float timeline_points(const Control& control);

// The field being edited, and the value typed for it so far.
struct Draft {
    const Field* field = nullptr;
    std::string typed;
    bool is_new = true;
};
void draw_values(Control& control, Draft& draft);

// Returns the one that was chosen, or null.
const Lesson* draw_lessons(const Lesson* playing);

}  // namespace menagerie::app::inspector
