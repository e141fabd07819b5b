// The shelf as the player sees it, and the questions that put a pet on it or let one go.
#include "app/catalog/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/kept/dialogs.hpp"

namespace menagerie::app {
namespace {

struct Answer {
    bool open;
    bool agreed;
};

// The last row of a question, of which the harmless answer is the default.
Answer end_question(bool open, std::string_view yes, std::string_view id) {
    const float width = ui::shared_width(2);
    const bool refused = ui::button(worded("Keep {her}"), {.width = width, .is_default = true});
    ImGui::SameLine();
    const bool agreed = ui::button(yes, {.colour = kAccent, .width = width, .id = id});
    ui::end_dialog();
    return {open && !refused && !agreed, agreed};
}

void take_in(Desk desk, const Newcomer& newcomer, const std::string& falling) {
    desk.autosaver.take_in(newcomer, falling);
    desk.app.open_game(host::kept_game().value());
}

bool draw_replacing(Desk desk, const Newcomer& newcomer, const Shelf::Contents& shelf) {
    // One who comes from the shelf leaves room there.
    const bool needs_room =
        newcomer.place.empty() && !is_treasured(desk.app.kept_session()->world());
    const Shelf::Place* falling = needs_room ? shelf.next_to_fall() : nullptr;
    // With another title it is another dialog, so a press that was meant for the first is lost.
    const bool open = ui::begin_dialog(
        worded(falling != nullptr ? "The {shelf} is full" : "Replace your {pet}?"), dialog_width());
    const host::Save& save = newcomer.stored.save;
    ui::paragraph((newcomer.birth ? pet_name(save) : introduce(save)) +
                  " would take the place of " + introduce(desk.app.kept_save()) + '.');
    ui::paragraph(where_it_goes(desk), kAside);
    bool wants_shelf = false;
    if (falling != nullptr) {
        ui::paragraph("It has room for " + std::to_string(Shelf::kRoom) + ", so " +
                          introduce(falling->stored.save) +
                          " would fall off, and be gone for good.",
                      {.colour = kBad});
        wants_shelf =
            ui::button(worded("Export {her}, or choose another"),
                       {.icon = keeping().shelf_icon, .width = ui::kFullWidth, .id = "Shelf"});
    }
    const Answer answer =
        falling != nullptr ? end_question(open, "Let " + pet_name(falling->stored.save) + " go",
                                          worded("Let {her} go"))
                           : end_question(open, worded("Replace {her}"), worded("Replace {her}"));
    if (wants_shelf) desk.app.open_dialog("shelf");
    if (answer.agreed) take_in(desk, newcomer, falling != nullptr ? falling->name : "");
    return answer.open && !wants_shelf;
}

std::string describe(const Shelf::Contents& shelf) {
    const size_t count = shelf.room_taken();
    const std::string room = std::to_string(Shelf::kRoom);
    return worded("A {pet} {who} is replaced rests here, where no time passes. ") +
           (count > Shelf::kRoom ? "All " + room : std::to_string(count) + " of " + room) +
           " places are taken." +
           (shelf.places.empty()
                ? ""
                : worded(" The house brings {her} back, and the disk exports {her}."));
}

// The first one's buttons have the plain ids.
void draw_place(Desk desk, const Shelf::Place& place, size_t index) {
    const host::Save& save = place.stored.save;
    const std::string number = index == 0 ? "" : ' ' + std::to_string(index + 1);
    const auto button = [&](const std::string& label, const std::string& id,
                            std::string_view icon) {
        ImGui::SameLine();
        return ui::button(label, {.icon = icon, .look = ui::Look::Icon, .id = id + number});
    };
    constexpr float kButtonsPoints = 3 * (ui::kTouchPoints + ui::kGap);
    const Rect words =
        ui::reserve(ui::kTouchPoints, ImGui::GetContentRegionAvail().x - kButtonsPoints);
    text(pet_name(save), words.at({0, 0.28F}), {.align = kLeftMiddle, .fit = words.width()});
    text(shelf_line_of(save.world), words.at({0, 0.74F}),
         {.font = Font::Small, .colour = kSoftInk, .align = kLeftMiddle, .fit = words.width()});
    if (button("Bring back " + pet_name(save), "Bring back", "home"))
        offer_pet(desk, {.stored = place.stored, .place = place.name});
    if (button("Export " + pet_name(save), "Export shelved", "save"))
        desk.app.prompt(make_export_prompt(desk, save));
    if (button("Let " + pet_name(save) + " go", "Let go", "close"))
        ask_before_letting_go(desk, place);
}

}  // namespace

const Shelf::Contents& ShelfView::look(Desk desk) {
    std::vector<std::string> names = desk.autosaver.storage().names();
    std::sort(names.begin(), names.end());
    const bool was_covered = frame_ != ImGui::GetFrameCount() - 1;
    frame_ = ImGui::GetFrameCount();
    if (was_covered || names != names_) contents_ = desk.autosaver.store().shelf().contents();
    names_ = std::move(names);
    return contents_;
}

std::string where_it_goes(Desk desk) {
    const std::string goes = desk.app.profile().kept.name + worded(" goes to the {shelf}");
    if (desk.autosaver.store().cannot_save())
        return goes + worded(". The game cannot save, so {she} is there only until you leave.");
    if (is_finished(desk.app.kept_session()->world()))
        return goes + worded(", where {its} story is kept.");
    return goes + worded(", from where you can bring {her} back.");
}

void ask_before_letting_go(Desk desk, const Shelf::Place& place) {
    desk.app.prompt([desk, place] {
        const bool open = ui::begin_dialog(worded("Let {her} go?"), dialog_width());
        ui::paragraph(introduce(place.stored.save) +
                      worded(" would leave the {shelf}, and be gone for good."));
        const Answer answer = end_question(open, "Let " + pet_name(place.stored.save) + " go",
                                           worded("Let {her} go"));
        const Trouble trouble =
            answer.agreed ? desk.autosaver.store().shelf().take_off(place.name) : "";
        if (!trouble.empty()) desk.app.toast(host::capitalised(trouble) + '.');
        return answer.open;
    });
}

void offer_pet(Desk desk, Newcomer newcomer) {
    // The question must be about the pet who is stored.
    desk.autosaver.bring_here();
    if (!desk.app.profile().kept.born) return take_in(desk, newcomer, "");
    desk.app.prompt([desk, newcomer = std::move(newcomer), view = ShelfView()]() mutable {
        return draw_replacing(desk, newcomer, view.look(desk));
    });
}

Dialog make_shelf_dialog(Desk desk) {
    return [desk, view = ShelfView()]() mutable {
        const Shelf::Contents& shelf = view.look(desk);
        const bool open = ui::begin_dialog(worded("The {shelf}"), 460);
        ui::paragraph(describe(shelf), kSmall);
        for (size_t index = 0; index < shelf.places.size(); ++index)
            draw_place(desk, shelf.places[index], index);
        for (const std::string& why : shelf.unopened) ui::paragraph(why, kAside);
        ui::end_dialog();
        return open;
    };
}

}  // namespace menagerie::app
