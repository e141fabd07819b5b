#include "app/race/dialogs.hpp"

#include "app/dialog_parts.hpp"
#include "app/race/commands.hpp"
#include "app/race/races.hpp"

namespace menagerie::app {
namespace {

// Room for the longest link, however it was wrapped.
constexpr size_t kMaxTypedBytes = 2 * host::kMostCodeLetters;

bool draw_daily(App& app) {
    const Day day = today(app);
    const bool open = ui::begin_dialog("Today's challenge", dialog_width());
    ui::paragraph("Everyone has the same seed on " + date_text(day) +
                  ". The next comes at midnight UTC.");
    const std::string streak = streak_in_words(app, day);
    ui::paragraph(streak.empty()                ? "Play one to its end to begin a streak."
                  : app.races().days().has(day) ? streak + ". Today is done!"
                                                : streak + ". Play one to its end to keep it.",
                  {.colour = kSoftInk});
    bool is_first = true;
    for (const GameId game : host::games()) {
        if (!host::can_be_raced(game)) continue;
        const Setup setup = daily_setup(game, day);
        if (ui::button(title_with_mode(setup), {.icon = "resume",
                                                .width = ui::kFullWidth,
                                                .is_default = std::exchange(is_first, false),
                                                .id = "daily " + host::catalog(game).name})) {
            app.show_game(route_to(setup));
        }
    }
    ui::end_dialog();
    return open;
}

bool draw_link(App& app, std::string& typed) {
    const bool open = ui::begin_dialog("Open a link", dialog_width());
    ui::paragraph("Paste a friend's challenge, to watch it or race it.");
    const bool submitted = ui::text_field("Link", typed, kMaxTypedBytes).submitted;
    // Where the field is the browser's own, so is pasting into it.
    const bool can_paste = !app.platform().has_text_boxes();
    const float width = ui::shared_width(can_paste ? 2 : 1);
    const bool pasted = can_paste && ui::button("Paste", {.width = width, .is_default = true});
    if (can_paste) ImGui::SameLine();
    const bool opened = ui::button(
        "Open", {.icon = "flag", .colour = kAccent, .width = width, .is_default = !can_paste});
    ui::end_dialog();
    if (pasted) app.races().open_link(app, app.platform().paste());
    if (submitted || opened) app.races().open_link(app, typed);
    return open;
}

}  // namespace

Dialog make_daily_dialog(App& app) {
    return [&app] { return draw_daily(app); };
}

Dialog make_link_dialog(App& app) {
    return [&app, typed = std::string()]() mutable { return draw_link(app, typed); };
}

}  // namespace menagerie::app
