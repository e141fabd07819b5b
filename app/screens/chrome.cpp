#include "app/screens/chrome.hpp"

#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// From this width on, the toolbar has room for the sound and device-view switches.
constexpr float kWideToolbarPoints = 900;

// Home, and the kept game's call, which shows on every screen but its own.
std::vector<Command> ways_out(App& app) {
    std::vector<Command> ways;
    if (has_home()) ways.push_back({"Home", "home", [&] { app.go_home(); }});
    const std::optional<Call> call = app.call();
    if (call && app.shown_session() != app.kept_session())
        ways.push_back(
            {call->words, call->icon, [&] { app.open_game(app.kept_session()->game()); }, true});
    return ways;
}

void draw_toolbar_button(Rect place, const Command& command) {
    const Colour colour = command.lit ? kGold : kPaper;
    if (ui::button_at(place, command.label,
                      {.icon = command.icon, .look = ui::Look::Icon, .colour = colour}))
        command.run();
}

}  // namespace

Command mute_command(App& app) {
    bool& muted = app.profile().settings.muted;
    return {muted ? "Unmute" : "Mute", muted ? "mute" : "sound", [&muted] { muted = !muted; }};
}

void add_device_view(App& app, std::vector<Command>& commands) {
    const Session* shown = app.shown_session();
    if (shown == nullptr && app.route().console) return;
    const auto shows_in_colour = [&](GameId game) {
        return (shown == nullptr || shown->game() == game) &&
               front_end_of(game).make_view != nullptr;
    };
    if (std::none_of(host::games().begin(), host::games().end(), shows_in_colour)) return;
    bool& on = app.profile().settings.device_view;
    commands.push_back({"Chip view", "chip", [&on] { on = !on; }, on});
}

void add_copy_link(App& app, const host::Recording& recording, std::vector<Command>& commands) {
    if (recording.save || app.platform().page_address().empty()) return;
    const std::string address =
        app.platform().page_address() + '?' + query_of(route_to(recording.setup));
    commands.push_back({"Copy link", "relic", [&app, address] {
                            app.copy(address, "Copied a link to this game and its seed.");
                        }});
}

Command help_command(App& app) {
    return {"How to play", "help", [&app] { app.open_dialog("help"); }};
}

Rect draw_toolbar(App& app, Rect area, const std::vector<Command>& own, bool is_home) {
    constexpr float kSpacing = 5;
    Rect strip = area.cut_top(kToolbarPoints).inset((kToolbarPoints - ui::kTouchPoints) / 2);

    const std::vector<Command> left = is_home ? std::vector<Command>{} : ways_out(app);

    std::vector<Command> right;
    for (const auto& feature : app.features()) feature->add_toolbar_buttons(app, right);
    if (area.width() >= kWideToolbarPoints) {
        add_device_view(app, right);
        right.push_back(mute_command(app));
    }
    right.insert(right.end(), own.begin(), own.end());
    const auto with_help_and_menu = static_cast<float>(left.size() + right.size() + 2);
    if (with_help_and_menu * (ui::kTouchPoints + kSpacing) <= strip.width())
        right.push_back(help_command(app));
    right.push_back({"Menu", "settings", [&] { app.open_dialog("menu"); }});

    for (const Command& command : left) {
        draw_toolbar_button(strip.cut_left(ui::kTouchPoints), command);
        strip.cut_left(kSpacing);
    }
    Rect buttons =
        strip.cut_right((ui::kTouchPoints + kSpacing) * static_cast<float>(right.size()));
    for (const Command& command : right) {
        buttons.cut_left(kSpacing);
        draw_toolbar_button(buttons.cut_left(ui::kTouchPoints), command);
    }
    return strip;
}

Rect room_for_cards(Rect area) {
    area.cut_top(kToolbarPoints - ui::kGap);
    return area;
}

void draw_toast(std::string_view words) {
    ui::begin_overlay();
    const TextStyle style{
        .colour = kPaper, .align = kCentred, .wrap = std::min(ui::screen().width() - 56, 520.F)};
    const Vec2 size = measure(words, style) + Vec2{32, 20};
    const Vec2 centre = ui::screen().at({0.5F, 0}) + Vec2{0, kToolbarPoints + 8 + size.y / 2};
    fill(Rect::around(centre, size), kInk, 16);
    text(words, centre, style);
    ui::end_layer();
}

ViewOptions view_options(App& app, bool moving, Rect safe) {
    if (moving) app.keep_drawing();
    return {.seconds = moving ? app.frame_seconds() : 0,
            .safe = safe,
            .reduced_motion = app.reduced_motion(),
            .device = app.profile().settings.device_view};
}

void draw_home_backdrop(Rect area) {
    const Vec2 canvas = canvas_of("home/backdrop");
    const float scale = std::max((area.width() + 2) / canvas.x, (area.height() + 2) / canvas.y);
    backdrop("home/backdrop", area.at({0.5F, 0.7F}) - canvas * Vec2{0.5F, 0.7F} * scale, scale);
}

void draw_panel(Rect place) {
    constexpr float kRadius = 14;
    fill(place.moved({0, 2}), kInk, kRadius);
    plate(place, kPaper, kRadius);
}

}  // namespace menagerie::app
