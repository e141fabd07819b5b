// What the games' views share: a camera on a 1600×1200 background, a clock for animation,
// particles and speech bubbles. Places are in pixels of that background unless they say otherwise.
// Nothing here touches a world's generator.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "app/gfx/paint.hpp"
#include "app/view/world_view.hpp"

namespace menagerie::app {

constexpr Vec2 kBackgroundSize{1600, 1200};
constexpr float kTurn = 6.2831853F;  // in radians

// A handful of particles.
struct Burst {
    std::string_view sprite{};
    Colour colour = kWhite;
    int count = 1;
    float size = 0.5F;   // times the sprite's canvas
    float spread = 0;    // the speed at which they fly apart, in pixels a second
    Vec2 drift{0, 0};    // the speed that they share
    Vec2 scatter{0, 0};  // how far from the point they may begin
    float gravity = 0;
    float seconds = 0.7F;
};

// NOLINTNEXTLINE(bugprone-random-generator-seed): the same game should give the same pictures
class Stage {
  public:
    struct Target {
        Rect place;  // in points
        uint8_t machine;
    };

    void begin(Rect whole, const ViewOptions& wanted);
    // Aims the camera, and draws the background with its corner at `corner`, in points.
    void set_scene(std::string_view background, Vec2 corner, float points_per_pixel);
    Vec2 to_points(Vec2 at) const { return corner_ + at * scale_; }
    float scale() const { return scale_; }

    // As sprite(), with the pose's scale in pixels of the background.
    void put(std::string_view name, Vec2 at, Pose pose = {}) const;
    void shadow(Vec2 foot, float width, float squeeze = 1) const;

    // How much animation it has shown. This stands still while the game does.
    double clock_seconds() const { return clock_seconds_; }
    // A sine from -1 to 1, so many times a second.
    float wave(float hertz, float phase = 0) const;
    // Which of `count` frames shows now.
    int frame(float per_second, int count) const;
    // True in one frame of each period.
    bool every(float period_seconds) const;

    void emit(Vec2 at, const Burst& burst);
    // A number or a word that floats up and fades.
    void float_words(Vec2 at, std::string words, Colour colour);
    void draw_particles();
    // Does nothing with reduced motion.
    void shake(float pixels);

    // These three are in points. The first does the other two, above `tip`.
    void speech_bubble(std::string_view words, Vec2 tip, Colour colour, float widest) const;
    // `way` is where it lies from `tip`: x and y are each -1, 0 or 1.
    Rect place_bubble(std::string_view words, Vec2 tip, float widest, Vec2 way) const;
    void draw_bubble(std::string_view words, Rect bubble, Vec2 tip, Colour colour) const;

    bool shows(Vec2 at) const;
    // For something that the camera has left out: its picture, at the edge on the way to it.
    // Returns where that is, in points.
    std::optional<Rect> point_to(Vec2 at, std::string_view picture, Colour colour) const;

    Rect area;
    Rect safe;
    ViewOptions options;
    std::vector<Target> targets;

  private:
    struct Particle {
        Burst kind;
        std::string words;
        Vec2 at;
        Vec2 velocity;
        float age;
    };

    float random_signed();

    double clock_seconds_ = 0;
    Vec2 corner_{0, 0};
    float scale_ = 1;
    float shake_pixels_ = 0;
    int shakes_ = 0;
    std::vector<Particle> particles_;
    std::minstd_rand random_;
};

}  // namespace menagerie::app
