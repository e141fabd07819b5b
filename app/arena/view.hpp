// The picture of an action game whose scene is an ArenaScene: figures drawn back to front, their
// captions, a camera, and the flash and number of each blow. An ArenaLook says the rest.
#pragma once

#include "app/view/view.hpp"
#include "core/scene.hpp"

namespace menagerie::app {

// What a game's view is given to draw.
struct Arena {
    Stage& stage;
    const AnyWorld& world;
    Happenings happenings;
    const ArenaScene& scene;
};

// A sprite that moves with a figurine's own, and has the same anchor.
struct Worn {
    std::string_view sprite;
    Vec2 offset{0, 0};  // in pixels of the canvas
    Colour tint = kWhite;
    bool is_behind = false;
};

// How one actor looks now.
struct Figurine {
    std::string sprite{};  // empty for none
    float height = 110;    // from its feet to where its gauge goes
    float shadow = 80;
    Vec2 offset{0, 0};
    Vec2 stretch{1, 1};
    float opacity = 1;
    float gauge = -1;  // its health from 0 to 1; below 0 for no gauge
    Colour label = 0;  // behind the name of its state; 0 for no label
    std::string_view says{};
    bool is_hero = false;  // its words are never left out or covered
    float size = 1;        // unlike `stretch` it stays sharp, so keep it steady
    std::vector<Worn> worn{};
};

inline Figurine as_hero(Figurine figurine) {
    figurine.is_hero = true;
    return figurine;
}

struct Blow {
    uint8_t machine;  // of the one who takes it
    Point at;
    int health_lost;
    bool hurts_player = false;
};

struct ArenaLook {
    std::string_view (*background_of)(const AnyWorld& world);
    Colour edge;                                // what a shake uncovers
    Vec2 (*subject_of)(const AnyWorld& world);  // for the camera
    void (*draw_ground)(const Arena& arena);
    Figurine (*figurine_of)(const Arena& arena, const Actor& actor);
    void (*draw_air)(const Arena& arena);
    std::optional<Blow> (*blow_of)(const Happening& happening);
};

// The look must outlive it.
std::unique_ptr<View> make_arena_view(const ArenaLook& look);

// Pixels of the background for each of the world's.
constexpr float kPixelsPerUnit = 10;
// Where a point of the world lies on the background.
Vec2 place_of(Point at);
// Where one who is at that point touches the ground.
Vec2 foot_of(Point at);
// "NAME1" or "NAME2", turn about.
std::string two_frames(const Stage& stage, std::string_view name, float per_second);
// The bounce of a walk, or the breathing of one who stands.
void animate_gait(const Stage& stage, const Actor& actor, Figurine& figurine);

// Behind one who gives or receives healing.
void draw_healing_light(const Stage& stage, Point who, float size);

}  // namespace menagerie::app
