#include "app/catalog/words.hpp"
#include "app/kept/dialogs.hpp"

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
        if (ui::button(worded("Bring a {pet} back from the shelf"),
                       {.icon = "rewind", .width = ui::kFullWidth, .id = "Shelf"}))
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

Dialog make_import_dialog(Desk desk) { return ImportDialog(desk); }

}  // namespace menagerie::app
