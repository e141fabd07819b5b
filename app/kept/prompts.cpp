// What the player is told without having asked: time away, new rules, and that she cannot be saved.
#include "app/catalog/catalog.hpp"
#include "app/kept/dialogs.hpp"

namespace menagerie::app {
namespace {

void draw_items(const std::vector<Account::Item>& items) {
    if (items.empty()) return;
    const int columns = ImGui::GetContentRegionAvail().x > 500 ? 2 : 1;
    const auto count = static_cast<int>(items.size());
    const int rows = (count + columns - 1) / columns;
    const float row_points = ui::screen().height() < 700 ? 20 : 26;
    const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns);
    const TextStyle style{
        .font = Font::Small, .align = kLeftMiddle, .wrap = width - row_points - 6};
    Vec2 corner = ImGui::GetCursorScreenPos();
    const float top = corner.y;
    float bottom = top;
    for (int at = 0; at < count; ++at) {
        if (at == rows) corner = {corner.x + width, top};
        Rect row =
            Rect::sized(corner, {width, std::max(row_points, measure(items[at].words, style).y)});
        corner.y = row.max.y;
        bottom = std::max(bottom, row.max.y);
        icon(items[at].icon, row.cut_left(row_points).centre(), row_points - 3);
        text(items[at].words, row.at({0, 0.5F}) + Vec2{4, 0}, style);
    }
    ui::reserve(bottom - top);
}

// A dialog with all of it but its button.
bool begin_account(Desk desk, const Account& account) {
    const bool open = ui::begin_dialog(account.title, dialog_width());
    if (ImGui::IsWindowAppearing())
        desk.app.platform().announce(account.opening + ' ' + account.closing);
    ui::paragraph(account.opening);
    draw_items(account.items);
    ui::paragraph(account.closing);
    return open;
}

void undo_gap(Desk desk, const std::string& place_name) {
    for (const Shelf::Place& place : desk.autosaver.store().shelf().contents().places) {
        if (place.name == place_name)
            return desk.autosaver.take_in({.stored = place.stored, .place = place.name});
    }
    desk.app.toast(worded("{She} is no longer {on} the {shelf} as {she} was before."));
}

}  // namespace

bool draw_elsewhere(Desk desk) {
    const bool open = ui::begin_dialog("In another window", dialog_width());
    ui::paragraph(
        desk.app.profile().kept.name +
        worded(" is in another tab or window. A {pet} lives in only one at a time, so that "
               "neither undoes the other's care."));
    const bool fetched = main_button(worded("Bring {her} here"), "home");
    ui::end_dialog();
    const Route& route = desk.app.route();
    const GameId game = host::kept_game().value();
    if (fetched) desk.autosaver.bring_here();
    if (fetched && route.game == game && route.seed) desk.app.open_game(game);
    // Her room and what changes her are no use without her.
    if (!open && (route.game == game || changes_her(route.dialog))) desk.app.go_home();
    return open && !fetched;
}

bool draw_homecoming(Desk desk, const Absence& absence) {
    const Account account = keeping().account_of(absence, desk.app.kept_session()->world(),
                                                 desk.app.profile().kept.name);
    const bool open = begin_account(desk, account);
    const std::string before_gap = absence.before_gap;
    const bool shares_row = !before_gap.empty() && is_low_screen();
    const float width = shares_row ? ui::shared_width(2) : ui::kFullWidth;
    const bool visited = account.button_icon.empty()
                             ? ui::button(account.button, {.width = width, .is_default = true})
                             : main_button(account.button, account.button_icon, width);
    if (shares_row) ImGui::SameLine();
    const bool undone = !before_gap.empty() &&
                        ui::button("The clock was wrong", {.icon = "rewind", .width = width});
    ui::end_dialog();
    if (undone) undo_gap(desk, before_gap);
    if ((visited || undone) && desk.app.shown_session() == nullptr)
        desk.app.open_game(host::kept_game().value());
    return open && !visited && !undone;
}

bool draw_news(Desk desk) {
    const Account news =
        keeping().news(desk.app.kept_session()->world(), desk.app.profile().kept.name);
    const bool open = begin_account(desk, news);
    const bool read = main_button(news.button, news.button_icon);
    ui::end_dialog();
    return open && !read;
}

Dialog make_trouble_dialog(Desk desk) {
    return [desk] {
        const PetStore& store = desk.autosaver.store();
        if (!store.cannot_save()) return false;
        const bool open = ui::begin_dialog("Cannot save", dialog_width());
        ui::paragraph(store.saving() == Saving::Newer
                          ? store.trouble()
                          : "The game cannot save: " + store.trouble() + '.');
        ui::paragraph(worded("You can play on. To keep a {pet}, export {her} before you leave."));
        const bool born = desk.app.profile().kept.born;
        const float width = born ? ui::shared_width(2) : ui::kFullWidth;
        if (born && main_button("Export", "save", width)) desk.app.open_dialog("export");
        if (born) ImGui::SameLine();
        const bool dismissed = ui::button("Play on", {.width = width, .is_default = !born});
        ui::end_dialog();
        return open && !dismissed;
    };
}

}  // namespace menagerie::app
