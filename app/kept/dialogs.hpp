// The dialogs about the kept pet.
#pragma once

#include "app/dialog_parts.hpp"
#include "app/kept/album_file.hpp"
#include "app/kept/autosaver.hpp"
#include "app/kept/wording.hpp"
#include "app/storage/files.hpp"

namespace menagerie::app {

// The route's names for the dialogs, if the game has them, in which the player changes her.
constexpr bool changes_her(std::string_view dialog) { return dialog == "about" || dialog == "egg"; }

// What they work with. It outlives them all.
struct Desk {
    App& app;
    Autosaver& autosaver;
    Files& files;
};

// What is on the shelf. It is read again whenever another window or dialog may have changed it.
class ShelfView {
  public:
    const Shelf::Contents& look(Desk desk);

  private:
    Shelf::Contents contents_;
    std::vector<std::string> names_;
    int frame_ = -1;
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
// Asks, and then takes her off the shelf for good.
void ask_before_letting_go(Desk desk, const Shelf::Place& place);
// What becomes of the present pet when another takes her place.
std::string where_it_goes(Desk desk);

// The present pet, if there is one, and all who are on the shelf.
Album whole_album(Desk desk);
// Adds those who are not here yet, replaces nobody, and tells the player.
void import_album(Desk desk, const Album& album);

// These three show unasked. Each returns whether it stays open.
bool draw_elsewhere(Desk desk);
bool draw_homecoming(Desk desk, const Absence& absence);
bool draw_news(Desk desk);

}  // namespace menagerie::app
