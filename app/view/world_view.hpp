// Draws any session's world in any rectangle of the current window: with its game's View, or else
// as its 1-bit picture. Keep one for each place where a game shows. It starts afresh when time
// jumps.
#pragma once

#include <memory>
#include <optional>

#include "app/gfx/shapes.hpp"
#include "app/session.hpp"

namespace menagerie::app {

struct ViewOptions {
    float seconds = 0;           // of animation since the last draw; 0 holds it still
    std::optional<Rect> safe{};  // the part of the area that nothing else will cover
    bool words = true;           // states above heads, and speech
    bool reduced_motion = false;
    bool device = false;     // as the chip's screen would show it
    float thumb_points = 0;  // so much of each side lies under touch controls; speech keeps clear
    const AnyWorld* rival = nullptr;  // of the same game, for a view that can show it faintly
    std::string_view rival_name{};
};

class WorldView {
  public:
    WorldView();
    ~WorldView();

    void draw(const Session& session, Rect area, const ViewOptions& options);
    // The machine whose character was last drawn under a point.
    std::optional<uint8_t> machine_at(Vec2 point) const;

  private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace menagerie::app
