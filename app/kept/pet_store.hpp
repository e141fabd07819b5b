// The kept pet and her shelf in a Storage. Of several windows, only the one that opened her last
// may write her. It knows nothing of screens.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/kept/shelf.hpp"
#include "app/storage/safe_slot.hpp"

namespace menagerie::app {

enum class Saving : uint8_t {
    Works,
    Fails,      // the storage refuses; each save tries again
    Newer,      // a later release's pet is stored, and stays
    Elsewhere,  // another window has her, until open_pet()
};

class PetStore {
  public:
    // `window` is a word that no other window uses.
    PetStore(Storage& storage, std::string window);

    // Takes her over from any other window. One of older rules is migrated, and her stored text
    // goes to the shelf as it is.
    std::optional<StoredPet> open_pet();
    void save_pet(const StoredPet& pet);
    // Notices if another window has taken her over.
    void look_for_other_windows();

    Saving saving() const { return saving_; }
    bool cannot_save() const { return saving_ == Saving::Fails || saving_ == Saving::Newer; }
    // Why, unless saving works.
    const Trouble& trouble() const { return trouble_; }

    // While another window has her: the stored pet, if she has changed since the last call.
    std::optional<StoredPet> peek_at_pet();

    // The stored pet is not written over until all that was put on the shelf has been written.
    Shelf& shelf() { return shelf_; }

    // What the player should be told about the saves that were opened, once.
    std::vector<std::string> take_notices() { return slot_.take_notices(); }

  private:
    std::string stored(const std::string& name);
    bool is_held_elsewhere();
    void set_saving(const Trouble& trouble);

    Storage& storage_;
    std::string window_;
    SafeSlot slot_;
    Shelf shelf_{storage_};
    std::string peeked_;
    std::string former_holder_;  // until this window has managed to write its own word
    Saving saving_ = Saving::Works;
    Trouble trouble_;
};

}  // namespace menagerie::app
