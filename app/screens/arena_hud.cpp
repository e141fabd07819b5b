#include "app/screens/arena_hud.hpp"

#include "app/probe.hpp"
#include "app/screens/chrome.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

constexpr float kWidestHudPoints = 560;
constexpr float kNarrowestNumberedPoints = 76;  // a narrower gauge has no room for its number

void draw_gauge(Rect place, std::string_view label, int value, int most, Colour colour,
                bool shows_most = false) {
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

Colour health_colour(int health) { return health < 50 ? kBad : kGood; }

}  // namespace

void draw_hud(const AnyWorld& world, Rect strip) {
    const Rect panel =
        Rect::around(strip.centre() - Vec2{0, 1},
                     {std::min(strip.width(), kWidestHudPoints), strip.height() - 2});
    draw_panel(panel);
    Rect inside = panel.inset({7, 5});
    if (world.game == GameId::Dragon) {
        const dragon::World& game = world.dragon;
        draw_counter(inside.cut_right(46), "Score", std::to_string(game.score));
        draw_counter(inside.cut_right(46), "Wave", std::to_string(game.wave));
        draw_gauge(inside.cell(0, 3, 1, 0), "Cleric", game.owner.health, dragon::kFullHealth,
                   health_colour(game.owner.health));
        draw_gauge(inside.cell(1, 3, 1, 0), "Dragon", game.dragon.health, dragon::kFullHealth,
                   health_colour(game.dragon.health));
        draw_gauge(inside.cell(2, 3, 1, 0), "Hunger", game.dragon.hunger, dragon::kFullHunger,
                   kGold);
    } else {
        const pirate::World& game = world.pirate;
        draw_counter(inside.cut_right(52), "Time", clock_text(game.seconds));
        draw_gauge(inside.cell(0, 2, 1, 0), "Health", game.pirate.health, pirate::kFullHealth,
                   health_colour(game.pirate.health));
        draw_gauge(inside.cell(1, 2, 1, 0), "Ghosts", game.kills, pirate::kKillsToOpenDoor, kLilac,
                   game.kills <= pirate::kKillsToOpenDoor);
    }
}

TouchPad draw_touch_pad(const Inputs& inputs, GameId game, Rect place) {
    constexpr float kBase = 2 * kStickReachPoints + 24;
    constexpr float kKnob = 52;
    constexpr float kButton = 84;
    const bool overlays = place.width() > 500;
    const float opacity = overlays ? 0.5F : 1;
    const Vec2 inset{overlays ? 62 : 84, std::min(place.height() / 2, overlays ? 72.F : 110.F)};
    const Vec2 rest{place.min.x + inset.x, place.max.y - inset.y};
    const Vec2 fire = place.max - inset;
    const auto& thumb = inputs.stick();
    const Vec2 base = thumb ? thumb->origin : rest;
    disc(base, kBase / 2, faded(kInk, 0.3F * opacity));
    outline(Rect::around(base, {kBase, kBase}), faded(kPaper, opacity), kBase / 2 - 2, 3);
    plate(Rect::around(thumb ? thumb->at : rest, {kKnob, kKnob}), faded(kPaper, opacity),
          kKnob / 2);
    plate(Rect::around(fire, {kButton, kButton}),
          faded(inputs.is_fire_touched() ? kGold : kPaper, opacity), kButton / 2, 3);
    icon(game == GameId::Pirate ? "fire" : "summon", fire, 52);
    probe::note_widget("stick", Rect::around(rest, {kBase, kBase}));
    probe::note_widget("fire", Rect::around(fire, {kButton, kButton}));
    const float zone_width = std::min(place.width() / 2, 260.F);
    return {place.cut_left(zone_width), place.cut_right(zone_width)};
}

}  // namespace menagerie::app
