#include "app/screens/help.hpp"

#include "app/catalog/catalog.hpp"
#include "app/screens/chrome.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

constexpr GameWords kWords[] = {
    {"Eva", "Small pet, big feelings.",
     "Play with her and tickle her to lift her mood. When she calls, use the button that lights "
     "up. Spank her only when she is naughty. The care she gets decides what she grows into."},
    {"Cleric and Dragon", "Two friends, one team.",
     "The dragon fights; the cleric feeds and heals it. They manage alone, but between fights you "
     "can steer the cleric to the gems for points. Summon brings on a monster, and beating it "
     "scores too."},
    {"Pirate and Ghosts", "Win the haunted gold.",
     "Shoot 20 ghosts to open the treasure's door. A wounded ghost chases you: run to the green "
     "circle to lose it, and to heal when below half health."},
};

constexpr float kCapPoints = 26;

// Draws a row of key caps from `left`, and returns where it ends.
float draw_caps(Vec2 left, const std::vector<std::string>& caps) {
    for (const std::string& cap : caps) {
        const float width = std::max(measure(cap, {.font = Font::Small}).x + 12, kCapPoints);
        const Rect place = Rect::sized(left - Vec2{0, kCapPoints / 2}, {width, kCapPoints - 2});
        fill(place.moved({0, 2}), kSoftInk, 6);
        plate(place, kPaperShade, 6, 1);
        text(cap, place.centre(), {.font = Font::Small, .align = kCentred});
        left.x += width + 3;
    }
    return left.x;
}

void draw_control(std::string_view deed, const std::vector<std::string>& caps,
                  std::string_view note = {}) {
    const Rect row = ui::reserve(kCapPoints);
    text(deed, row.at({0, 0.5F}), {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle});
    const float end = draw_caps(row.at({0, 0.5F}) + Vec2{62, 0}, caps);
    text(note, {end + 3, row.centre().y},
         {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle});
}

}  // namespace

const GameWords& words_of(GameId game) { return kWords[index_of(game)]; }

std::string describe_best(const BestScores& best, GameId game) {
    const auto counted = [](int count, const std::string& thing) {
        return count == 0
                   ? ""
                   : "Best: " + std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
    };
    if (game == GameId::Dragon) return counted(best["dragon_score"], "point");
    if (best["pirate_win_seconds"] == 0) return counted(best["pirate_kills"], "ghost");
    return "Best: won in " + clock_text(best["pirate_win_seconds"]);
}

void draw_controls(App& app, GameId game) {
    const std::string_view move = game == GameId::Pirate ? "Move" : "Steer";
    const std::string_view fire = game == GameId::Pirate ? "Shoot" : "Summon";
    const Device device = app.inputs().last_device();
    if (device == Device::Touch) {
        draw_control(move, {"Left thumb"}, "drag the stick");
        draw_control(fire, {"Right thumb"}, "the round button");
    } else if (device == Device::Gamepad) {
        draw_control(move, {"Stick", "D-pad"});
        draw_control(fire, {"A"}, "Start pauses");
    } else {
        const char* letters = letters_of(app.profile().settings.key_layout);
        const auto cap = [&](Button way, const char* arrow) {
            return app.platform().key_label(letters[index_of(way)]) + arrow;
        };
        draw_control(move, {cap(Button::Up, " ↑"), cap(Button::Left, " ←"), cap(Button::Down, " ↓"),
                            cap(Button::Right, " →")});
        draw_control(fire, {"Enter", "Space"}, "Esc pauses");
    }
}

void draw_layout_choice(KeyLayout& layout) {
    constexpr std::string_view kLayouts[] = {"Usual keys", "Classic keys"};
    if (int chosen = index_of(layout); ui::choice(kLayouts, chosen))
        layout = static_cast<KeyLayout>(chosen);
}

void draw_help(App& app, std::optional<GameId> shown) {
    for (const GameId game : host::games()) {
        if (shown && game != *shown) continue;
        if (!shown) ui::paragraph(words_of(game).title, {.colour = kBad});
        ui::paragraph(words_of(game).goal, {.font = shown ? Font::Body : Font::Small});
        if (shown && game != GameId::Pet) draw_controls(app, game);
    }
    const Device device = app.inputs().last_device();
    if (device == Device::Touch) return;
    if (shown == GameId::Pet && device != Device::Gamepad)
        draw_control("Care", {"1", "2", "3", "4", "5", "6", "7"});
    ui::paragraph(device == Device::Gamepad
                      ? "In menus, the stick moves, A chooses, and B goes back."
                      : "In menus, Tab or the arrows move, Enter chooses, and Esc goes back.",
                  {.font = Font::Small, .colour = kSoftInk});
}

}  // namespace menagerie::app
