#include "app/arena/camera.hpp"

#include <glm/common.hpp>

namespace menagerie::app {
namespace {

// The stage, and the heads and labels of those who stand at its top (public/art/README.md).
constexpr Rect kMustShow{{220, 210}, {1380, 925}};
// A camera that follows goes this far past the sides and the foot, to leave room for speech.
constexpr Vec2 kBeyondStage{40, 90};
// Scales are in points for each pixel of the background, of which a character is about 120 high.
constexpr float kLeastReadableScale = 0.38F;
constexpr float kLeastFollowingScale = 0.42F;
constexpr float kMostFollowingScale = 0.62F;
constexpr float kCatchUpPerSecond = 7;

float scale_for(const Stage& stage) {
    const Vec2 fit = stage.safe.size() / kMustShow.size();
    const Vec2 covers = (stage.area.size() + 2.F) / kBackgroundSize;
    const float whole = std::min(fit.x, fit.y);
    const float covering = std::max(covers.x, covers.y);
    if (!stage.options.words) return std::max(whole, covering);
    // A window with room to spare steps back to show the horizon.
    if (whole >= kLeastReadableScale) return std::max(covering, whole * 0.88F);
    return std::max(covering, std::clamp(fit.y * 1.2F, kLeastFollowingScale, kMostFollowingScale));
}

}  // namespace

void Camera::aim(Stage& stage, std::string_view background, Vec2 subject) {
    const float seconds = stage.options.seconds;
    const float ease = seconds > 0 ? std::min(seconds * kCatchUpPerSecond, 1.F) : 1;
    if (background != background_) {
        background_ = background;
        focus_.reset();
    }
    focus_ = glm::mix(focus_.value_or(subject), subject, ease);

    const float scale = scale_for(stage);
    // The corners that put the stage against the safe area's first edges, and against its last.
    const Vec2 first = stage.safe.min - kMustShow.min * scale;
    const Vec2 last = stage.safe.max - kMustShow.max * scale;
    const Vec2 beyond = kBeyondStage * scale;
    Vec2 corner = glm::min(glm::max(stage.safe.centre() - *focus_ * scale, last - beyond),
                           first + Vec2{beyond.x, 0});
    if (first.x <= last.x) corner.x = (first.x + last.x) / 2;
    // Spare height goes to the top, where the horizon is.
    if (first.y <= last.y) corner.y = last.y;
    corner =
        glm::min(glm::max(corner, stage.area.max - kBackgroundSize * scale + 1.F), stage.area.min);
    stage.set_scene(background, corner, scale);
}

}  // namespace menagerie::app
