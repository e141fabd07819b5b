#include "app/arena/captions.hpp"

#include <cfloat>
#include <glm/common.hpp>

#include "app/gfx/text_styles.hpp"
#include "app/probe.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

constexpr float kWidestBubblePoints = 220;
// The spots that a caption may take: above and then below, each with the bubble in the middle, to
// the left and to the right.
constexpr float kLeans[] = {0, -1, 1};
constexpr uint8_t kSpotCount = 2 * std::size(kLeans);
// A caption moves to another spot only if that has this much room to spare.
constexpr float kSlackPoints = 8;

struct Spot {
    Rect label;
    Rect bubble;
    Vec2 tip{0, 0};
};

float gauge_points(const Stage& stage) { return stage.scale() < 0.5F ? 5 : 8; }

float shared_area(Rect one, Rect other) {
    const Vec2 size = glm::max(glm::min(one.max, other.max) - glm::max(one.min, other.min), 0.F);
    return size.x * size.y;
}

Spot spot_of(const Stage& stage, const Caption& caption, uint8_t index) {
    const bool below = index >= std::size(kLeans);
    const Vec2 size = measure(caption.state, kSmall) + Vec2{14, 4};
    const float lift = size.y / 2 + 5 + (caption.gauge >= 0 ? gauge_points(stage) : 0);
    const Vec2 wanted = below ? caption.body.at({0.5F, 1}) + Vec2{0, size.y / 2}
                              : caption.body.at({0.5F, 0}) - Vec2{0, lift};
    const Rect room = stage.area.inset(size / 2.F);
    Spot spot{Rect::around(room.nearest_to(wanted), size), {}};
    spot.tip = spot.label.at({0.5F, below ? 1 : 0});
    if (caption.says.empty()) return spot;
    const float lean = kLeans[index % std::size(kLeans)];
    spot.bubble =
        stage.place_bubble(caption.says, spot.tip, kWidestBubblePoints, {lean, below ? 1 : -1});
    if (spot.bubble.overlaps(spot.label)) {
        // At the edge of the picture there is room only beside the label.
        spot.tip = spot.label.at({lean < 0 ? 0 : 1, 0.5F});
        spot.bubble =
            stage.place_bubble(caption.says, spot.tip, kWidestBubblePoints, {lean < 0 ? -1 : 1, 0});
    }
    return spot;
}

// How much it hides. Another hero counts for most, since that one would seem to be speaking.
float cost_of(const Spot& spot, float slack, const Caption& whose, std::span<const Caption> all,
              const std::vector<Rect>& taken) {
    constexpr float kHeroWeight = 1000;
    float cost = shared_area(spot.bubble, spot.label) + shared_area(spot.bubble, whose.body);
    for (const Rect part : {spot.label, spot.bubble}) {
        if (part.width() == 0) continue;
        for (const Rect other : taken) cost += shared_area(part.inset(-slack), other);
        for (const Caption& other : all) {
            if (other.is_hero && &other != &whose)
                cost += kHeroWeight * shared_area(part, other.body) +
                        shared_area(part.inset(-slack), other.body);
        }
    }
    return cost;
}

// The one that hides least. `last` is the one that it had in the frame before.
uint8_t best_spot(const Stage& stage, const Caption& caption, uint8_t last,
                  std::span<const Caption> all, const std::vector<Rect>& taken) {
    uint8_t best = last;
    float least = FLT_MAX;
    for (uint8_t index = 0; index < kSpotCount; ++index) {
        const float slack = index == last ? 0 : kSlackPoints;
        const float cost = cost_of(spot_of(stage, caption, index), slack, caption, all, taken);
        if (cost < least) best = index;
        least = std::min(least, cost);
    }
    return best;
}

void draw_gauge_over(const Stage& stage, const Caption& caption) {
    const Vec2 size{std::max(70 * stage.scale(), 26.F), gauge_points(stage)};
    ui::bar(Rect::around(caption.body.at({0.5F, 0}) - Vec2{0, size.y / 2 + 3}, size), caption.gauge,
            caption.gauge < 0.5F ? kBad : kGood);
}

void draw_label(const Caption& caption, Rect place) {
    plate(place, caption.label, place.height() / 2, 1.5F);
    text(caption.state, place.centre(), kSmallCentred);
    probe::note_place("label " + std::to_string(caption.machine), place);
}

}  // namespace

void Captions::draw(const Stage& stage, std::span<const Caption> all) {
    for (const Caption& caption : all) {
        if (caption.gauge >= 0) draw_gauge_over(stage, caption);
    }
    if (!stage.options.words) return;
    std::vector<Rect> taken;
    for (const Caption& caption : all) {
        if (caption.label == 0 || !caption.is_hero) continue;
        uint8_t& chosen = last_spots_[caption.machine];
        chosen = best_spot(stage, caption, chosen, all, taken);
        const Spot spot = spot_of(stage, caption, chosen);
        taken.insert(taken.end(), {spot.label, spot.bubble});
        draw_label(caption, spot.label);
        if (caption.says.empty()) continue;
        stage.draw_bubble(caption.says, spot.bubble, spot.tip, kWhite);
        probe::note_place("bubble " + std::to_string(caption.machine), spot.bubble);
    }
    for (const Caption& caption : all) {
        if (caption.label == 0 || caption.is_hero) continue;
        const Spot spot = spot_of(stage, caption, 0);
        if (cost_of(spot, 0, caption, all, taken) > 0) continue;
        taken.push_back(spot.label);
        draw_label(caption, spot.label);
    }
}

}  // namespace menagerie::app
