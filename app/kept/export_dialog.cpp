#include "app/gfx/text_styles.hpp"
#include "app/kept/dialogs.hpp"

namespace menagerie::app {
namespace {

// In groups, so that it wraps and can be read out.
void draw_code(const std::string& code) {
    constexpr size_t kGroup = 8;
    constexpr float kPadding = 8;
    std::string grouped;
    for (size_t at = 0; at < code.size(); at += kGroup) grouped += code.substr(at, kGroup) + ' ';
    const TextStyle style{.font = Font::Small,
                          .wrap = ImGui::GetContentRegionAvail().x - 2 * kPadding};
    const Rect place = ui::reserve(measure(grouped, style).y + 2 * kPadding);
    fill(place, kPaperShade, 10);
    text(grouped, place.min + kPadding, style);
}

// Returns whether it stays open. Exporting the present pet ends the warning about storage.
bool draw_export(Desk desk, const host::Save& save, bool is_present_pet) {
    const bool open = ui::begin_dialog("Export", dialog_width());
    ui::paragraph("This code or a file takes " + pet_name(save) +
                  " to another browser, the desktop or the chip.");
    const std::string code = host::to_code(save);
    draw_code(code);
    if (desk.autosaver.storage().may_be_evicted()) {
        ui::paragraph(worded("This browser may delete {her}: Safari does after seven days without "
                             "a visit. Keep a copy, or add the game to your home screen. That app "
                             "starts empty, so copy {its} code here, and choose Import there."),
                      kSmall);
    }
    const float width = ui::shared_width(2);
    const bool saved = main_button("Save file", "save", width);
    ImGui::SameLine();
    const bool copied = ui::button("Copy code", {.width = width});
    ui::end_dialog();
    if (saved) desk.files.offer(file_stem(save.name) + ".txt", host::to_code_file(save));
    if (copied) desk.app.copy(code, worded("Copied {its} code."));
    if (is_present_pet && (saved || copied)) desk.app.hints().retire(Hint::Storage);
    return open;
}

}  // namespace

Dialog make_export_dialog(Desk desk) {
    // She lives on behind the dialog, but her code holds still until she is opened anew.
    return [desk, save = host::Save{}, generation = std::optional<uint32_t>()]() mutable {
        if (generation != desk.app.kept_session()->generation()) {
            save = desk.autosaver.current_save();
            generation = desk.app.kept_session()->generation();
        }
        return draw_export(desk, save, true);
    };
}

Dialog make_export_prompt(Desk desk, host::Save save) {
    return [desk, save = std::move(save)] { return draw_export(desk, save, false); };
}

}  // namespace menagerie::app
