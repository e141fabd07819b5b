// Eva's room: the camera, the time of day, the lamp, and the things that she has been given.
// public/art/README.md gives the places.
#pragma once

#include "app/view/stage.hpp"

namespace menagerie::app {

constexpr Vec2 kRug{800, 850};
constexpr Vec2 kPillow{1390, 634};  // where her mouth is, in bed
constexpr Vec2 kPresentPlace{600, 975};
constexpr Vec2 kEggPlace{735, 985};
constexpr Vec2 kMessPlace{1060, 930};

enum class Daytime : uint8_t { Dawn, Day, Dusk, Night };

// It is always Day under version 1.
Daytime daytime_of(const pet::World& eva);

struct ThingPlace {
    Vec2 foot;
    float scale;
};

ThingPlace place_of(pet::Thing thing);
std::string sprite_of(pet::Thing thing);

class Room {
  public:
    // All that lies behind her. `bedward` turns the camera from the rug, at 0, to the bed, at 1.
    // The newest thing is left out while she is still `unwrapping` it.
    void draw(Stage& stage, const pet::World& eva, float bedward, bool unwrapping);
    // Over her, when she is in bed.
    void draw_blanket(const Stage& stage) const;
    // Her egg and a waiting present, which lie in front of her.
    void draw_floor(const Stage& stage, const pet::World& eva) const;
    // A tint as it looks in the room's light. She stays a little brighter than the room.
    Colour lit(Colour tint) const;

  private:
    void draw_windows(const Stage& stage, Daytime daytime) const;

    std::optional<float> darkness_;
};

}  // namespace menagerie::app
