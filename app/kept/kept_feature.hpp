// The Feature of a program that has a kept game: it saves the pet, lives her time away, and offers
// the shelf, Import and Export. docs/saves.md says what the player sees.
#pragma once

#include "app/feature.hpp"
#include "app/kept/album_file.hpp"
#include "app/storage/files.hpp"
#include "app/storage/storage.hpp"

namespace menagerie::app {

class KeptFeature : public Feature {
  public:
    // Takes in a pet from a file, after asking if she would replace another.
    virtual void offer(App& app, StoredPet pet) = 0;
    // Adds those who are not here yet, and replaces nobody.
    virtual void offer(App& app, const Album& album) = 0;
    // Puts a pet who is not the player's present one on the shelf.
    virtual Trouble shelve(App& app, const host::Save& save) = 0;
    // The player's pet as she is now, in whichever window.
    virtual host::Save current_save() = 0;
    // Whether this window has her, and its last save of her worked.
    virtual bool is_saving() = 0;
};

// Null if the program keeps no game.
std::unique_ptr<KeptFeature> make_kept_feature(std::shared_ptr<Storage> storage,
                                               std::shared_ptr<Files> files);

}  // namespace menagerie::app
