// The parts of an action game's 1-bit picture: the stage with its actors, and a panel of counters
// on its right.
#pragma once

#include "core/arena/course.hpp"
#include "core/mono/parts.hpp"

namespace menagerie {
namespace arena_parts {

constexpr uint8_t kPanelX = kStageWidth + 8;

inline uint8_t x_of(const Actor& actor) { return pixel_of(actor.at.x) + kStageOriginX; }
inline int8_t y_of(const Actor& actor) {
    return static_cast<int8_t>(pixel_of(actor.at.y) + kStageOriginY);
}

template <class State>
constexpr bool is(const Actor& actor, Figure figure, State state) {
    return actor.figure == figure && actor.state == index_of(state);
}

// Frame 0, or frames 0 and 1 by turns while it walks or heals. Mirrored if it faces left.
uint8_t pose_of(const Actor& actor, uint8_t pulse);

// How a character looks while it lives.
struct Look {
    mono::Sheet sheet;
    uint8_t frame;
    uint8_t mark;  // above its head; a foe has its health there instead
};

void draw_character(mono::Page& page, const Actor& actor, uint8_t pulse, Look look);
// The same for a foe that is 16 pixels high.
void draw_giant(mono::Page& page, const Actor& actor, uint8_t pulse, Look look);
// `age` is from 0 to 2.
void draw_burst(mono::Page& page, uint8_t age, uint8_t x, int8_t y);

// Dots that march along the line on which it is about to run, in a field of this width.
void draw_run(mono::Page& page, const Actor& actor, uint8_t pulse, RunAhead run,
              uint8_t width_pixels);
// A ring of dots around the actor, at a distance() of `radius`.
void draw_ring(mono::Page& page, const Actor& actor, uint8_t radius, uint8_t dot_size);

// One tuft or seam on each page.
void draw_ground(mono::Page& page, mono::Sheet speck);

using DrawActor = void (*)(mono::Page&, const Actor&, const Scene&);
void draw_actors(mono::Page& page, const Scene& scene, DrawActor draw_actor);

// The last actor with this figure. There must be one.
const Actor& hero(const ArenaScene& arena, Figure figure);

// Draws the ending, if any, clears the panel, and puts the score at its foot under a mark. Returns
// whether this page has room for more of the panel. `win` lies in flash, and is null for a game
// that cannot be won.
bool begin_panel(mono::Page& page, const Scene& scene, uint8_t score_mark, const char* win);
void draw_meter(mono::Page& page, uint8_t mark, uint8_t percent, int8_t y);

}  // namespace arena_parts
}  // namespace menagerie
