// The two action games. This file has what they share: drawing back to front,
// and hit flashes. dragon_view.cpp and pirate_view.cpp each say how their figures look.
#pragma once

#include <array>

#include "app/view/camera.hpp"
#include "app/view/captions.hpp"
#include "core/scene.hpp"

namespace menagerie::app {

// What a game's view is given to draw.
struct Arena {
    Stage& stage;
    const AnyWorld& world;
    const AnyWorld& before;
    const ArenaScene& scene;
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
};

struct ArenaLook {
    std::string_view background;
    Colour edge;                                // what a shake uncovers
    Vec2 (*subject_of)(const AnyWorld& world);  // for the camera
    void (*draw_ground)(const Arena& arena);
    Figurine (*figurine_of)(const Arena& arena, const Actor& actor);
    void (*draw_air)(const Arena& arena);
};
extern const ArenaLook kDragonLook, kPirateLook;

// Where a point of the world lies on the background.
Vec2 place_of(Point at);
// "NAME1" or "NAME2", turn about.
std::string two_frames(const Stage& stage, std::string_view name, float per_second);
// The bounce of a walk, or the breathing of one who stands.
void animate_gait(const Stage& stage, const Actor& actor, Figurine& figurine);

// Behind one who gives or receives healing.
void draw_healing_light(const Stage& stage, Point who, float size);

class ArenaView {
  public:
    void draw(Stage& stage, const AnyWorld& world, const AnyWorld& before);

  private:
    struct Drawn {
        const Actor* actor;
        Figurine figurine;
    };

    void notice_blows(Stage& stage, const ArenaScene& now, const ArenaScene& before);
    void draw_figurine(Stage& stage, const Drawn& drawn);
    void draw_captions(Stage& stage, GameId game, const std::vector<Drawn>& all);

    Camera camera_;
    Captions captions_;
    std::array<float, 256> flashes_{};  // by machine
};

}  // namespace menagerie::app
