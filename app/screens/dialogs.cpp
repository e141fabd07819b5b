#include "app/screens/dialogs.hpp"

#include "app/screens/chrome.hpp"
#include "app/screens/help.hpp"
#include "app/sound/speaker.hpp"
#include "app/ui/columns.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

bool is_sideways_phone() { return ui::screen().width() > 560 && ui::screen().height() < 500; }

bool has_steered_game() {
    return std::any_of(host::games().begin(), host::games().end(),
                       [](GameId game) { return host::catalog(game).is_steered; });
}

bool draw_menu(App& app, Screen& screen) {
    std::vector<Command> entries{help_command(app)};
    screen.add_menu_entries(app, entries);
    for (const auto& feature : app.features()) feature->add_menu_entries(app, entries);
    add_device_view(app, entries);
    entries.push_back(mute_command(app));
    entries.push_back({"Settings", "settings", [&] { app.open_dialog("settings"); }});

    const int columns = is_sideways_phone() ? 3 : 2;
    const bool open = ui::begin_dialog("Menu", 220.F * static_cast<float>(columns));
    const float width = ui::shared_width(columns);
    const Command* chosen = nullptr;
    for (size_t index = 0; index < entries.size(); ++index) {
        const Command& entry = entries[index];
        if (index % columns != 0) ImGui::SameLine();
        if (ui::button(entry.label, {.icon = entry.icon,
                                     .colour = entry.lit ? kGold : kWhite,
                                     .width = width,
                                     .is_default = index == 0})) {
            chosen = &entry;
        }
    }
    ui::end_dialog();
    if (chosen != nullptr) chosen->run();
    return open && chosen == nullptr;
}

void draw_volume(App& app, Settings& draft) {
    constexpr int kVolumeStep = 10;
    const Rect label = ui::reserve(38, 104);
    text("Volume", label.at({0, 0.5F}) + Vec2{38, 0}, {.align = kLeftMiddle});
    ImGui::SameLine();
    double volume = draft.volume_percent;
    if (!ui::slider("Volume", volume, 0, 100, kVolumeStep)) return;
    const int before = std::exchange(draft.volume_percent, static_cast<int>(volume));
    if (before / kVolumeStep != draft.volume_percent / kVolumeStep && !draft.muted)
        app.try_volume(draft.volume_percent);
}

bool draw_settings(App& app, const Settings& before, Settings& draft) {
    bool open = ui::begin_dialog("Settings", is_sideways_phone() ? 620 : 400);
    const bool two_columns = is_sideways_phone();
    if (two_columns) ui::begin_columns();
    if (bool sound = !draft.muted; ui::toggle("Sound", sound, "sound")) draft.muted = !sound;
    draw_volume(app, draft);
    if (two_columns) ui::next_column();
    if (has_steered_game()) ui::toggle("Slower action games", draft.slow, "snail");
    ui::toggle("Reduce motion", draft.reduce_motion, "pause");
    if (two_columns) ui::end_columns();
    if (has_steered_game()) draw_layout_choice(draft.key_layout);
    const bool done = draw_done_or_cancel(open);
    ui::end_dialog();
    if (done) app.profile().settings = with_changes(app.profile().settings, before, draft);
    return open && !done;
}

bool draw_help_dialog(App& app, Screen& screen) {
    const bool open = ui::begin_dialog("How to play", is_sideways_phone() ? 620 : 520);
    draw_help(app, screen.session());
    ui::end_dialog();
    return open;
}

}  // namespace

Dialog make_app_dialog(App& app, std::string_view name, const std::function<Screen&()>& screen) {
    if (name == "menu") return [&app, screen] { return draw_menu(app, screen()); };
    if (name == "help") return [&app, screen] { return draw_help_dialog(app, screen()); };
    for (const GameId game : host::games()) {
        const auto make_own = front_end_of(game).make_dialog;
        if (Dialog own = make_own != nullptr ? make_own(app, name) : Dialog{}) return own;
    }
    if (name != "settings") return {};
    const Settings before = app.profile().settings;
    return [&app, before, draft = before]() mutable { return draw_settings(app, before, draft); };
}

Dialog make_copy_dialog(std::string words) {
    return [words = std::move(words), is_new = true]() mutable {
        const bool open = ui::begin_dialog("Copy it by hand", 480);
        ui::paragraph("The clipboard did not take it. Select this text, and copy it yourself.");
        if (std::exchange(is_new, false)) ui::focus_next_field();
        std::string shown = words;
        const bool entered = ui::text_field("Text to copy", shown, words.size()).submitted;
        const bool done = ui::button("OK", {.colour = kAccent, .width = ui::kFullWidth});
        ui::end_dialog();
        return open && !done && !entered;
    };
}

bool draw_done_or_cancel(bool& open) {
    const float width = ui::shared_width(2);
    if (ui::button("Cancel", {.width = width})) open = false;
    ImGui::SameLine();
    return ui::button("Done", {.colour = kAccent, .width = width, .is_default = true});
}

}  // namespace menagerie::app
