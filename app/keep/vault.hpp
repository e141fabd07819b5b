// Keeps Eva and the preferences safe in a Storage: the previous good save stays beside the current
// one, a damaged one is set aside, a newer release's is never touched, and of several windows only
// the one that opened Eva last may write her. It knows nothing of screens.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/keep/shelf.hpp"

namespace menagerie::app::keep {

enum class Saving : uint8_t {
    Works,
    Fails,      // the storage refuses; each save tries again
    Newer,      // a later release's Eva is stored, and stays
    Elsewhere,  // another window has her, until open_pet()
};

class Vault {
  public:
    // `window` is a word that no other window uses.
    Vault(Storage& storage, std::string window) : storage_(storage), window_(std::move(window)) {}

    // Takes Eva over from any other window.
    std::optional<StoredPet> open_pet();
    void save_pet(const StoredPet& pet);
    // Notices if another window has taken her over.
    void look_for_other_windows();

    Saving saving() const { return saving_; }
    bool cannot_save() const { return saving_ == Saving::Fails || saving_ == Saving::Newer; }
    // Why, unless saving works.
    const Trouble& trouble() const { return trouble_; }

    // While another window has her: the stored Eva, if she has changed since the last call.
    std::optional<StoredPet> peek_at_pet();

    // The stored pet is not written over until all that was put on the shelf has been written.
    Shelf& shelf() { return shelf_; }

    Preferences open_preferences();
    // Writes only what this window has changed, and leaves all that is now stored in `preferences`.
    Trouble save_preferences(Preferences& preferences);

    // What the player should be told about the saves that were opened, once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  private:
    // One stored text and its predecessor.
    struct Slot {
        std::string name;
        std::string subject;                          // for notices
        host::Failure (*error_in)(std::string_view);  // empty for a good text
        std::string good{};                           // the latest good text, if any
        Trouble blocked{};                            // why it must not be written to
        bool is_newer = false;
    };
    class Lock;

    static host::Failure error_in_pet(std::string_view text);
    static host::Failure error_in_preferences(std::string_view text);

    void open(Slot& slot);
    Trouble save(Slot& slot, const std::string& text);
    std::string stored(const std::string& name);
    bool is_held_elsewhere();
    void set_saving(const Trouble& trouble);

    Storage& storage_;
    std::string window_;
    Slot pet_{"pet", "The saved pet", error_in_pet};
    Slot settings_{"settings", "The save of the settings and best scores", error_in_preferences};
    Shelf shelf_{storage_};
    std::string peeked_;
    Preferences known_;          // as this window last read or wrote them
    std::string former_holder_;  // until this window has managed to write its own word
    Saving saving_ = Saving::Works;
    Trouble trouble_;
    std::vector<std::string> notices_;
};

}  // namespace menagerie::app::keep
