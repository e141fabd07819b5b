#include "app/screens/help.hpp"

#include "app/catalog/catalog.hpp"
#include "app/chips/console/feature.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/race/races.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

constexpr float kCapPoints = 26;

// Draws a row of key caps from `left`, and returns where it ends.
float draw_caps(Vec2 left, const std::vector<std::string>& caps) {
    for (const std::string& cap : caps) {
        const float width = std::max(measure(cap, kSmall).x + 12, kCapPoints);
        const Rect place = Rect::sized(left - Vec2{0, kCapPoints / 2}, {width, kCapPoints - 2});
        fill(place.moved({0, 2}), kSoftInk, 6);
        plate(place, kPaperShade, 6, 1);
        text(cap, place.centre(), kSmallCentred);
        left.x += width + 3;
    }
    return left.x;
}

void draw_control(std::string_view deed, const std::vector<std::string>& caps,
                  std::string_view note = {}) {
    const Rect row = ui::reserve(kCapPoints);
    text(deed, row.at({0, 0.5F}), {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle});
    const float indent = std::max(measure(deed, kSmall).x + 2, 62.F);
    const float end = draw_caps(row.at({0, 0.5F}) + Vec2{indent, 0}, caps);
    text(note, {end + 3, row.centre().y},
         {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle});
}

}  // namespace

std::string best_in_words(const BestScores& best, GameId game, uint8_t rules) {
    const auto& describe = mode_of(game, rules).describe_best;
    return describe != nullptr ? describe(best) : "";
}

void draw_number_keys(App& app, std::string_view deed, size_t count) {
    if (count == 0 || !app.inputs().has_keys()) return;
    std::vector<std::string> caps;
    for (size_t key = 1; key <= count; ++key) caps.push_back(std::to_string(key));
    draw_control(deed, caps);
}

void draw_steering(App& app, std::string_view move, std::string_view fire) {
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

void draw_help(App& app, const Session* shown) {
    if (!shown && app.route().console) return draw_console_help(app);
    for (const GameId game : host::games()) {
        if (shown && game != shown->game()) continue;
        const uint8_t rules = shown ? rules_of(shown->world()) : app.races().usual_rules(game);
        if (!shown) ui::paragraph(host::catalog(game).title, {.colour = kBad});
        ui::paragraph(mode_of(game, rules).help, {.font = shown ? Font::Body : Font::Small});
        if (shown) front_end_of(game).draw_controls(app, game);
    }
    const Device device = app.inputs().last_device();
    if (device == Device::Touch) return;
    ui::paragraph(device == Device::Gamepad
                      ? "In menus, the stick moves, A chooses, and B goes back."
                      : "In menus, Tab or the arrows move, Enter chooses, and Esc goes back.",
                  kAside);
}

}  // namespace menagerie::app
