#include "app/arena/hud.hpp"

#include "app/screens/chrome.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

constexpr float kWidestHudPoints = 560;
constexpr float kNarrowestNumberedPoints = 76;  // a narrower gauge has no room for its number

}  // namespace

void draw_gauge(Rect place, std::string_view label, int value, int most, Colour colour,
                bool shows_most) {
    place = place.inset({place.width() > 110 ? 9 : 4, 0});
    const Rect words = place.cut_top(place.height() - 12);
    const std::string number =
        std::to_string(value) + (shows_most ? '/' + std::to_string(most) : "");
    const TextStyle small{.font = Font::Small, .align = {1, 1}};

    text(label, words.at({0, 1}), {.font = Font::Small, .colour = kSoftInk, .align = {0, 1}});
    if (words.width() >= kNarrowestNumberedPoints) text(number, words.max, small);
    ui::bar(place.inset({0, 1}), static_cast<float>(value) / static_cast<float>(most), colour);
}

void draw_counter(Rect place, std::string_view label, const std::string& value) {
    text(label, place.at({0.5F, 0.22F}),
         {.font = Font::Small, .colour = kSoftInk, .align = kCentred});
    text(value, place.at({0.5F, 0.72F}), {.align = kCentred});
}

void draw_lead(Rect safe, const std::string& words, int sign) {
    constexpr float kHeight = 28;
    const TextStyle style{.font = Font::Small, .align = kLeftMiddle};
    Rect pill = Rect::around(safe.at({0.5F, 0}) + Vec2{0, kHeight / 2 + 3},
                             {measure(words, style).x + 44, kHeight});
    plate(pill, sign > 0 ? kLeaf : sign < 0 ? kRose : kPaper, kHeight / 2);
    icon("flag", pill.cut_left(32).centre() + Vec2{3, 0}, 18);
    text(words, pill.at({0, 0.5F}), style);
}

Colour health_colour(int health) { return health < 50 ? kBad : kGood; }

Rect draw_hud_panel(Rect strip) {
    const Rect panel =
        Rect::around(strip.centre() - Vec2{0, 1},
                     {std::min(strip.width(), kWidestHudPoints), strip.height() - 2});
    draw_panel(panel);
    return panel.inset({7, 5});
}

}  // namespace menagerie::app
