// The dialogs about the kept pet.
#pragma once

#include "app/kept/autosaver.hpp"
#include "app/kept/wording.hpp"
#include "app/storage/files.hpp"
#include "app/storage/notice.hpp"

namespace menagerie::app {

// The route's name for the dialog, if the game has one, in which the player changes her.
constexpr std::string_view kAboutDialog = "about";

// What they work with. It outlives them all.
struct Desk {
    App& app;
    Autosaver& autosaver;
    Files& files;
};

// The player opens these, and each has a name in the route.
Dialog make_export_dialog(Desk desk);
Dialog make_import_dialog(Desk desk);
Dialog make_shelf_dialog(Desk desk);
Dialog make_trouble_dialog(Desk desk);

// Exports a pet who is not the player's present one.
Dialog make_export_prompt(Desk desk, host::Save save);
// Takes her in, after asking if she would replace another.
void offer_pet(Desk desk, Newcomer newcomer);
// These two show unasked. Each returns whether it stays open.
bool draw_elsewhere(Desk desk);
bool draw_homecoming(Desk desk, const Absence& absence);

constexpr TextStyle kHint{.font = Font::Small, .colour = kSoftInk};

}  // namespace menagerie::app
