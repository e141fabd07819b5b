#include "app/view/stage.hpp"

#include <imgui.h>

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/gfx/text.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr size_t kMostParticles = 160;
constexpr float kShakeDecayPixelsPerSecond = 45;
constexpr float kTailPoints = 9;
constexpr float kLargeScale = 0.5F;

Vec2 bubble_padding(float scale) { return scale >= kLargeScale ? Vec2{14, 9} : Vec2{9, 5}; }

TextStyle bubble_style(float scale, float width) {
    return {.font = scale >= kLargeScale ? Font::Body : Font::Small,
            .align = kCentred,
            .wrap = width - 2 * bubble_padding(scale).x};
}

}  // namespace

void Stage::begin(Rect whole, const ViewOptions& wanted) {
    area = whole;
    options = wanted;
    safe = wanted.safe.value_or(whole);
    targets.clear();
    clock_seconds_ += options.seconds;
    shake_pixels_ = std::max(shake_pixels_ - kShakeDecayPixelsPerSecond * options.seconds, 0.F);
}

void Stage::set_scene(std::string_view background, Vec2 corner, float points_per_pixel) {
    scale_ = points_per_pixel;
    corner_ = snapped(corner + Vec2{wave(13), wave(17, 0.3F)} * shake_pixels_ * scale_);
    backdrop(background, corner_, scale_);
    if (options.words)
        probe::note_place("background", Rect::sized(corner_, kBackgroundSize * scale_));
}

void Stage::put(std::string_view name, Vec2 at, Pose pose) const {
    if (options.words) probe::note_sprite(name, pose.stretch.x < 0);
    pose.scale *= scale_;
    sprite(name, to_points(at), pose);
}

void Stage::shadow(Vec2 foot, float width, float squeeze) const {
    constexpr float kCanvasWidth = 64;
    put("fx/shadow", foot, {.scale = width / kCanvasWidth, .stretch = Vec2{1, 0.7F} * squeeze});
}

float Stage::wave(float hertz, float phase) const {
    return std::sin(kTurn * static_cast<float>(std::fmod(clock_seconds_ * hertz + phase, 1.0)));
}

int Stage::frame(float per_second, int count) const {
    return static_cast<int>(std::fmod(clock_seconds_ * per_second, count));
}

bool Stage::every(float period_seconds) const {
    return std::floor(clock_seconds_ / period_seconds) !=
           std::floor((clock_seconds_ - options.seconds) / period_seconds);
}

// From -1 to 1.
float Stage::random_signed() { return static_cast<float>(random_() % 2001) / 1000 - 1; }

void Stage::emit(Vec2 at, const Burst& burst) {
    const int count = options.reduced_motion ? (burst.count + 2) / 3 : burst.count;
    const float first_angle = random_signed() * kTurn;
    for (int index = 0; index < count && particles_.size() < kMostParticles; ++index) {
        const float angle =
            first_angle + kTurn * static_cast<float>(index) / static_cast<float>(count);
        const float speed = burst.spread * (0.8F + 0.3F * random_signed());
        const Vec2 offset{random_signed(), random_signed()};
        particles_.push_back({burst,
                              {},
                              at + offset * burst.scatter,
                              burst.drift + Vec2{std::cos(angle), std::sin(angle)} * speed,
                              0});
    }
}

void Stage::float_words(Vec2 at, std::string words, Colour colour) {
    if (!options.words || particles_.size() >= kMostParticles) return;
    particles_.push_back({{.colour = colour, .seconds = 0.9F}, std::move(words), at, {0, -60}, 0});
}

void Stage::draw_particles() {
    if (options.words) probe::note_value("shakes", std::to_string(shakes_));
    std::erase_if(particles_, [](const Particle& one) { return one.age >= one.kind.seconds; });
    for (Particle& particle : particles_) {
        const Burst& kind = particle.kind;
        const float life = particle.age / kind.seconds;
        const float opacity = 3 * (1 - life);
        if (particle.words.empty()) {
            const float swell = std::min(0.4F + life * 5, 1.F) * (1 - 0.3F * life);
            put(kind.sprite, particle.at,
                {.scale = kind.size,
                 .stretch = {swell, swell},
                 .tint = faded(kind.colour, opacity)});
        } else {
            text(particle.words, to_points(particle.at),
                 {.font = scale_ < 0.6F ? Font::Small : Font::Body,
                  .colour = faded(kind.colour, opacity),
                  .align = kCentred,
                  .halo = faded(kInk, opacity * opacity / 4)});
        }
        particle.age += options.seconds;
        particle.velocity.y += kind.gravity * options.seconds;
        particle.at += particle.velocity * options.seconds;
    }
}

void Stage::shake(float pixels) {
    if (options.reduced_motion) return;
    shake_pixels_ = std::max(shake_pixels_, pixels);
    ++shakes_;
}

void Stage::speech_bubble(std::string_view words, Vec2 tip, Colour colour, float widest) const {
    draw_bubble(words, place_bubble(words, tip, widest, {0, -1}), tip, colour);
}

Rect Stage::place_bubble(std::string_view words, Vec2 tip, float widest, Vec2 way) const {
    const TextStyle style = bubble_style(scale_, std::min(widest, safe.width() - 8));
    const Vec2 size = measure(words, style) + bubble_padding(scale_) * 2.F;
    const Vec2 wanted =
        tip + way * (size / 2.F + Vec2{way.y == 0 ? kTailPoints : -20, kTailPoints}) - size / 2.F;
    const Rect room = safe.inset({4 + options.thumb_points, 0});
    const Rect corners{room.min, room.max - size};
    return Rect::sized(snapped(corners.nearest_to(wanted)), size);
}

void Stage::draw_bubble(std::string_view words, Rect bubble, Vec2 tip, Colour colour) const {
    const bool is_beside = tip.y > bubble.min.y && tip.y < bubble.max.y && !bubble.contains(tip);
    const Vec2 out = is_beside ? Vec2{tip.x < bubble.min.x ? -1 : 1, 0}
                               : Vec2{0, tip.y < bubble.centre().y ? -1 : 1};
    Vec2 root = bubble.centre() + out * bubble.size() / 2.F;
    if (!is_beside) root.x = std::max(bubble.min.x + 20, std::min(tip.x, bubble.max.x - 20));
    // Turning the tail keeps its corners clockwise, which smooth edges need.
    const auto at = [&](float x, float y) { return root + Vec2{out.y, -out.x} * x + out * y; };
    plate(bubble, colour, 14);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddTriangleFilled(at(-9, -1), at(9, -1), at(0, kTailPoints), kInk);
    list.AddTriangleFilled(at(-8, -3), at(8, -3), at(0, kTailPoints - 3), colour);
    text(words, bubble.centre(), bubble_style(scale_, bubble.width() + 0.5F));
}

bool Stage::shows(Vec2 at) const { return area.contains(to_points(at)); }

std::optional<Rect> Stage::point_to(Vec2 at, std::string_view picture, Colour colour) const {
    constexpr float kRadius = 15;
    if (!options.words || shows(at)) return std::nullopt;
    const Rect room = safe.inset(kRadius + 9);
    const Vec2 centre = room.nearest_to(to_points(at));
    const Vec2 way = glm::normalize(to_points(at) - centre);
    const Vec2 across = Vec2{way.y, -way.x} * 9.F;
    const Vec2 base = centre + way * (kRadius - 4);
    ImGui::GetWindowDrawList()->AddTriangleFilled(base - across, base + across, base + way * 12.F,
                                                  colour);
    const Rect place = Rect::around(centre, {2 * kRadius, 2 * kRadius});
    plate(place, colour, kRadius, 1.5F);
    sprite(picture, centre, {.scale = 1.8F * kRadius / canvas_of(picture).y});
    probe::note_place("pointer to " + std::string(picture), place);
    return place;
}

}  // namespace menagerie::app
