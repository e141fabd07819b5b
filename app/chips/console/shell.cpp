#include "app/chips/console/shell.hpp"

#include <imgui.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "app/gfx/gpu.hpp"
#include "app/gfx/paint.hpp"
#include "app/gfx/text.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/probe.hpp"
#include "app/view/device_view.hpp"
#include "core/mono/mono.hpp"

namespace menagerie::app {
namespace {

constexpr Colour kShade = kDarkTeal;
constexpr Colour kBezel = kIndigo;
constexpr Colour kKey = kLightIndigo;

constexpr Vec2 kPixels{mono::kWidth, mono::kHeight};
constexpr float kLargestPitch = 4.5F;
constexpr float kBezelPoints = 12;
constexpr float kStatusPoints = 18;
constexpr float kRimPoints = 14;
constexpr float kDepth = 7;  // of the body's side, which shows below it
constexpr float kTravel = 4;
// At a scale of 1: the room that the controls take beside the screen or below it, and their sizes.
constexpr float kWingPoints = 150;
constexpr Vec2 kDeckPoints{320, 190};
constexpr float kLeastScale = 0.3F;
constexpr float kLeastLabelledScale = 0.7F;
constexpr float kPadPoints = 116;
constexpr float kFirePoints = 78;
constexpr Vec2 kMenuPoints{66, 26};
// In the order of Button.
constexpr Vec2 kWays[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
constexpr const char* kWayNames[] = {"up", "down", "left", "right"};

// Points for each of the chip's pixels. Each takes a whole number of the window's pixels, or some
// would be wider than others.
float pitch_in(Vec2 room) {
    const Vec2 fit = room / kPixels;
    const float pixels = std::min({fit.x, fit.y, kLargestPitch}) * gpu::pixels_per_point();
    return std::max(std::floor(pixels), 1.F) / gpu::pixels_per_point();
}

// Returns its face.
Rect draw_key(Rect place, Colour colour, bool is_down) {
    const float radius = place.height() / 2;
    fill(place.moved({0, kTravel}), kInk, radius);
    const Rect face = place.moved({0, is_down ? kTravel - 1 : 0});
    plate(face, is_down ? kGold : colour, radius, 3);
    return face;
}

}  // namespace

Shell::Shell(Rect room) {
    room.cut_bottom(kDepth);
    const Vec2 frame{2 * kBezelPoints, 2 * kBezelPoints + kStatusPoints};
    const float rims = 2 * kRimPoints;
    const float beside = pitch_in(room.size() - frame - Vec2{1.8F * kWingPoints, rims});
    const float above = pitch_in(room.size() - frame - Vec2{rims, rims + 0.8F * kDeckPoints.y});
    const bool upright = above > beside || (above == beside && room.height() > room.width());
    const Vec2 screen = kPixels * (upright ? above : beside);
    const Vec2 bezel = screen + frame;
    Vec2 pad;
    Vec2 fire;
    Vec2 menu;
    if (upright) {
        const float width = std::min(room.width(), std::max(bezel.x + 2 * rims, kDeckPoints.x));
        const float depth = std::min(room.height() - bezel.y - rims, 0.75F * width);
        body_ = Rect::around(room.centre(), {width, bezel.y + rims + depth});
        Rect deck = body_;
        bezel_ = Rect::around(deck.cut_top(bezel.y + rims).centre() + Vec2{0, 6}, bezel);
        scale_ = std::min({width / kDeckPoints.x, depth / kDeckPoints.y, 1.3F});
        pad = deck.at({0.28F, 0.38F});
        fire = deck.at({0.76F, 0.36F});
        menu = deck.at({0.5F, 0.83F});
        grille_ = deck.at({0.82F, 0.8F});
    } else {
        const float wing = std::min((room.width() - bezel.x) / 2, 1.35F * kWingPoints);
        const float height = std::min(room.height(), std::max(bezel.y + 2 * rims, 1.5F * wing));
        body_ = Rect::around(room.centre(), {bezel.x + 2 * wing, height});
        bezel_ = Rect::around(body_.centre(), bezel);
        scale_ = std::min(wing / kWingPoints, height / kDeckPoints.y);
        const Rect left = Rect(body_).cut_left(wing);
        const Rect right = Rect(body_).cut_right(wing);
        pad = left.at({0.52F, 0.42F});
        fire = right.at({0.48F, 0.42F});
        menu = right.at({0.42F, 0.81F});
        grille_ = left.at({0.58F, 0.84F});
    }
    scale_ = std::max(scale_, kLeastScale);
    screen_ = Rect::sized(snapped(bezel_.min + kBezelPoints), screen);
    pad_ = Rect::around(pad, Vec2{kPadPoints * scale_});
    fire_ = Rect::around(fire, Vec2{kFirePoints * scale_});
    menu_ = Rect::around(menu, kMenuPoints * scale_);
}

uint8_t Shell::buttons_at(Vec2 point) const {
    // A thumb is blunt, so each listens beyond its edge. The arms of the pad take in more than its
    // corners do, since a menu of the chip ignores two buttons at once.
    constexpr float kPadReach = 0.66F;
    constexpr float kFireReach = 0.75F;
    constexpr float kDeadMiddle = 0.07F;
    constexpr float kLeastShare = 0.52F;
    if (menu_.inset(-9).contains(point)) return kMenuButtons;
    if (glm::distance(point, fire_.centre()) < kFireReach * fire_.width())
        return bit_of(Button::Fire);
    const Vec2 push = (point - pad_.centre()) / pad_.width();
    const float length = glm::length(push);
    if (length < kDeadMiddle || length > kPadReach) return 0;
    uint8_t buttons = 0;
    for (size_t way = 0; way < std::size(kWays); ++way) {
        if (glm::dot(push, kWays[way]) > kLeastShare * length) buttons |= 1U << way;
    }
    return buttons;
}

void Shell::draw_body() const {
    const float radius = 46 * scale_;
    const Rect whole{body_.min, body_.max + Vec2{0, kDepth}};
    fill(whole.moved({0, 5}), faded(kInk, 0.2F), radius);
    fill(whole, kShade, radius);
    fill(body_.inset(2), kMint, radius - 2);
    fill({body_.min + Vec2{5, 8}, body_.max - 2.F}, kTeal, radius - 4);
    outline(whole, kInk, radius - 1, 3);
    for (int row = -1; row <= 1; ++row) {
        for (int column = -2; column <= 2 - std::abs(row); ++column) {
            const Vec2 hole = Vec2(column, row) + Vec2{row == 0 ? 0 : 0.5F, 0};
            disc(grille_ + hole * Vec2{11, 9} * scale_, 2.8F * scale_, kBezel);
        }
    }
}

void Shell::draw_screen(const ShellLook& look) const {
    fill(bezel_.moved({0, 3}), kMint, 16);
    plate(bezel_, kBezel, 16, 3);
    fill(screen_.inset(-4), kDarkGlass, 6);
    probe::note_place("console screen", screen_);
    draw_lit_pixels(screen_.min, screen_.width() / kPixels.x, look.picture);
    if (look.picture.empty()) {
        text(look.words, screen_.centre(),
             {.colour = kLilac, .align = kCentred, .wrap = screen_.width() - 16});
    }
    const Vec2 light{screen_.min.x + 4, (screen_.max.y + bezel_.max.y) / 2};
    if (look.has_power) disc(light, 7, faded(kLeaf, 0.3F));
    disc(light, 4, look.has_power ? kLeaf : kDarkGlass);
    text(
        look.status, light + Vec2{12, 0},
        {.font = Font::Small, .colour = kStone, .align = kLeftMiddle, .fit = screen_.width() - 12});
}

void Shell::draw_pad(uint8_t held) const {
    const float arm = pad_.width() / 3;
    const float radius = arm / 4;
    const auto cross = [&](float inset, float drop, Colour colour) {
        for (const Vec2 waist : {Vec2{arm, 0}, Vec2{0, arm}})
            fill(pad_.inset(waist + inset).moved({0, drop}), colour, radius - inset);
    };
    disc(pad_.centre() + Vec2{0, 2}, pad_.width() * 0.57F, faded(kShade, 0.5F));
    cross(0, kTravel, kInk);
    cross(0, 0, kInk);
    cross(3, 0, kKey);
    disc(pad_.centre(), arm / 4, kBezel);
    for (size_t way = 0; way < std::size(kWays); ++way) {
        const bool is_down = (held >> way & 1U) != 0;
        const Rect key = Rect::around(pad_.centre() + kWays[way] * arm, {arm, arm});
        if (is_down) fill(key.inset(3), kGold, radius - 3);
        const Vec2 along = kWays[way] * arm * 0.17F;
        const Vec2 across = Vec2{-along.y, along.x} * 1.3F;
        ImGui::GetWindowDrawList()->AddTriangleFilled(
            key.centre() + along, key.centre() - along + across, key.centre() - along - across,
            is_down ? kInk : kPaper);
        probe::note_widget(kWayNames[way], key);
    }
}

void Shell::draw_buttons(uint8_t held) const {
    disc(fire_.centre() + Vec2{0, 2}, fire_.width() * 0.64F, faded(kShade, 0.5F));
    const Rect face = draw_key(fire_, kAccent, (held & bit_of(Button::Fire)) != 0);
    disc(face.at({0.3F, 0.24F}), face.width() * 0.07F, faded(kWhite, 0.6F));
    const Rect pill = draw_key(menu_, kPaper, (held & kMenuButtons) == kMenuButtons);
    if (scale_ >= kLeastLabelledScale) {
        text("Fire", face.centre(), {.align = kCentred});
        text("Menu", pill.centre(), kSmallCentred);
    }
    probe::note_widget("fire", fire_);
    probe::note_widget("chip's menu", menu_);
}

void Shell::draw(const ShellLook& look) const {
    draw_body();
    draw_screen(look);
    draw_pad(look.held);
    draw_buttons(look.held);
}

}  // namespace menagerie::app
