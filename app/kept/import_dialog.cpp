#include "app/catalog/words.hpp"
#include "app/kept/dialogs.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// Room for the code, and for a long message around it.
constexpr size_t kMaxTypedBytes = 20'000;

class ImportDialog {
  public:
    explicit ImportDialog(Desk desk) : desk_(desk) {}

    bool operator()() {
        const bool open = ui::begin_dialog("Import", dialog_width());
        ui::paragraph("Paste a pet code, or open an exported file.");
        const bool submitted = draw_field();
        if (!error_.empty()) ui::paragraph(error_, {.colour = kBad});
        const float width = ui::shared_width(2);
        const bool used = ui::button(
            "Use code",
            {.icon = "check", .colour = kAccent, .width = width, .enabled = !typed_.empty()});
        ImGui::SameLine();
        if (ui::button("Open file", {.icon = "open", .width = width, .is_default = true}))
            desk_.files.choose();
        if (ui::button(worded("Bring a {pet} back from the {shelf}"),
                       {.icon = keeping().shelf_icon, .width = ui::kFullWidth, .id = "Shelf"}))
            desk_.app.open_dialog("shelf");
        ui::end_dialog();
        if (used || (submitted && !typed_.empty())) use_code();
        return open;
    }

  private:
    // Returns whether Enter was pressed in it.
    bool draw_field() {
        // Where the field is the browser's own, so is pasting into it.
        const bool can_paste = !desk_.app.platform().has_text_boxes();
        constexpr float kPastePoints = 84;
        const float room =
            ImGui::GetContentRegionAvail().x - (can_paste ? kPastePoints + ui::kGap : 0);
        const ui::Typing typing = ui::text_field("Pet code", typed_, kMaxTypedBytes, room);
        if (typing.changed) error_.clear();
        if (can_paste) ImGui::SameLine();
        if (can_paste && ui::button("Paste", {.width = kPastePoints})) {
            typed_ = desk_.app.platform().paste().substr(0, kMaxTypedBytes);
            std::replace_if(
                typed_.begin(), typed_.end(),
                [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
            error_.clear();
        }
        return typing.submitted;
    }

    void use_code() {
        auto pet = parse_typed_code(typed_);
        error_ = host::capitalised(pet.error());
        if (!pet) return desk_.app.platform().announce(error_);
        desk_.app.close_dialog();
        offer_pet(desk_, {std::move(*pet)});
    }

    Desk desk_;
    std::string typed_;
    std::string error_;
};

}  // namespace

Album whole_album(Desk desk) {
    Album album{.has_present = desk.app.profile().kept.born};
    if (album.has_present) {
        StoredPet& present = album.pets.emplace_back(desk.autosaver.as_now());
        present.absence.reset();
    }
    for (Shelf::Place& place : desk.autosaver.store().shelf().contents().places)
        album.pets.push_back(std::move(place.stored));
    return album;
}

void import_album(Desk desk, const Album& album) {
    desk.autosaver.bring_here();
    const Album held = whole_album(desk);
    std::vector<StoredPet> added;
    const StoredPet* moving_in = nullptr;
    for (const StoredPet& one : album.pets) {
        if (is_among(one, held.pets)) continue;
        if (album.has_present && !held.has_present && &one == album.pets.data()) {
            moving_in = &one;
        } else {
            added.push_back(one);
        }
    }
    if (const Trouble trouble = desk.autosaver.store().shelf().add_all(added); !trouble.empty())
        return tell(desk.app, "Cannot import it", "Nobody was added: " + trouble + '.');
    if (moving_in != nullptr) offer_pet(desk, {*moving_in});
    const size_t count = added.size() + (moving_in != nullptr ? 1 : 0);
    desk.app.open_dialog("shelf");
    desk.app.toast(count == 0 ? worded("Your {shelf} has them all already.")
                              : "Added " + host::counted(count, worded("{pet}")) + '.');
}

Dialog make_import_dialog(Desk desk) { return ImportDialog(desk); }

}  // namespace menagerie::app
