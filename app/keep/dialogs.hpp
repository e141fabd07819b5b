// The dialogs about keeping pets and recordings, and the small parts that they share.
#pragma once

#include "app/keep/files.hpp"
#include "app/keep/keeper.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app::keep {

// What they work with. It outlives them all.
struct Desk {
    App& app;
    Keeper& keeper;
    Files& files;
};

// The player opens these, and each has a name in the route.
Dialog make_export_dialog(Desk desk);
Dialog make_import_dialog(Desk desk);
Dialog make_shelf_dialog(Desk desk);
Dialog make_recordings_dialog(Desk desk);
Dialog make_trouble_dialog(Desk desk);

// Exports a pet who is not the player's present one.
Dialog make_export_prompt(Desk desk, host::Save save);
// Takes her in, after asking if she would replace another.
void offer_pet(Desk desk, Newcomer newcomer);
void tell(App& app, std::string title, std::string words);
// These two show unasked. Each returns whether it stays open.
bool draw_elsewhere(Desk desk);
bool draw_homecoming(Desk desk, const Absence& absence);

constexpr TextStyle kHint{.font = Font::Small, .colour = kSoftInk};

inline bool is_low_screen() { return ui::screen().height() < 480; }
// Words take fewer lines where there is no height for them.
inline float dialog_width() { return is_low_screen() ? 620 : 420; }

inline bool main_button(std::string_view label, std::string_view icon = {},
                        float width = ui::kFullWidth) {
    return ui::button(label, {.icon = icon, .colour = kAccent, .width = width, .is_default = true});
}

inline std::string name_of(const host::Save& save) {
    return save.name.empty() ? default_pet_name() : save.name;
}

// "Zoë (a happy child)".
inline std::string introduce(const host::Save& save) {
    return name_of(save) + " (" + eva_in_words(save.world.pet) + ')';
}

}  // namespace menagerie::app::keep
