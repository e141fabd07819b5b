#include "app/kept/pet_store.hpp"

#include "app/kept/wording.hpp"

namespace menagerie::app {
namespace {

constexpr char kPet[] = "pet";
constexpr char kHolder[] = "window";

}  // namespace

PetStore::PetStore(Storage& storage, std::string window)
    : storage_(storage),
      window_(std::move(window)),
      slot_(storage, kPet, worded("The saved {pet}"), failure_in<parse_pet>) {}

std::string PetStore::stored(const std::string& name) {
    const auto read = storage_.read(name);
    return read ? read->value_or("") : "";
}

// With no stored pet, as after the storage was cleared, there is nobody to hold.
bool PetStore::is_held_elsewhere() {
    const std::string word = stored(kHolder);
    return !word.empty() && word != window_ && word != former_holder_ && !stored(kPet).empty();
}

void PetStore::set_saving(const Trouble& trouble) {
    trouble_ = trouble;
    saving_ = slot_.is_newer() ? Saving::Newer : trouble.empty() ? Saving::Works : Saving::Fails;
}

std::optional<StoredPet> PetStore::open_pet() {
    const StorageLock lock(storage_);
    slot_.open();
    set_saving(slot_.blocked().empty() ? storage_.write(kHolder, window_) : slot_.blocked());
    former_holder_ = saving_ == Saving::Works ? "" : stored(kHolder);
    peeked_.clear();
    if (!slot_.is_newer()) shelf_.take_in_older_asides();
    if (slot_.good().empty()) return std::nullopt;
    StoredPet pet = *parse_pet(slot_.good());
    // Her older text goes on the shelf, since the slot would lose it after two more saves.
    if (migrate(pet.save.world)) {
        shelf_.put_text(slot_.good());
        pet.has_news = keeping().news != nullptr;
    }
    return pet;
}

void PetStore::look_for_other_windows() {
    if (saving_ != Saving::Newer && is_held_elsewhere()) saving_ = Saving::Elsewhere;
}

void PetStore::save_pet(const StoredPet& pet) {
    const StorageLock lock(storage_);
    look_for_other_windows();
    if (saving_ == Saving::Elsewhere || saving_ == Saving::Newer) return;
    if (const std::string there = stored(kPet);
        !slot_.blocked().empty() || (!there.empty() && there != slot_.good())) {
        // What could not be read at first, or was put there since, may be a pet whom this window
        // has never seen.
        const std::string known = slot_.good();
        const bool was_blocked = !slot_.blocked().empty();
        slot_.open();
        if (!slot_.good().empty() && slot_.good() != known &&
            (was_blocked || slot_.good() == there)) {
            saving_ = Saving::Elsewhere;
            return;
        }
    }
    Trouble trouble = slot_.blocked();
    if (trouble.empty() && stored(kHolder) != window_) trouble = storage_.write(kHolder, window_);
    if (trouble.empty()) {
        former_holder_.clear();
        trouble = shelf_.write();
    }
    if (trouble.empty()) trouble = slot_.save(to_text(pet));
    set_saving(trouble);
}

std::optional<StoredPet> PetStore::peek_at_pet() {
    const std::string text = stored(kPet);
    if (std::exchange(peeked_, text) == text) return std::nullopt;
    auto pet = parse_pet(text);
    if (!pet) return std::nullopt;
    return std::move(*pet);
}

}  // namespace menagerie::app
