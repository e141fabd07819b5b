#include "app/keep/vault.hpp"

#include <algorithm>

namespace menagerie::app::keep {
namespace {

constexpr char kHolder[] = "window";
constexpr char kPrevious[] = ".previous";

}  // namespace

class Vault::Lock {
  public:
    explicit Lock(Storage& storage) : storage_(storage) { storage_.lock(); }
    ~Lock() { storage_.unlock(); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

  private:
    Storage& storage_;
};

host::Failure Vault::error_in_pet(std::string_view text) { return parse_pet(text).failure(); }

host::Failure Vault::error_in_preferences(std::string_view text) {
    return parse_preferences(text).failure();
}

// Finds the latest good text, and moves damaged ones out of the way of the next save.
void Vault::open(Slot& slot) {
    // Opening is retried while a damaged text cannot be moved, and the player has heard of it.
    const bool is_retry = !slot.blocked.empty();
    slot = {slot.name, slot.subject, slot.error_in};
    std::string damage;
    for (const std::string& name : {slot.name, slot.name + kPrevious}) {
        const auto read = storage_.read(name);
        if (!read) slot.blocked = read.error();
        if (!read) break;
        if (!read->has_value()) continue;
        const std::string& text = **read;
        const host::Failure error = slot.error_in(text);
        if (error.cause.empty()) {
            slot.good = text;
            break;
        }
        if (error.kind == host::FailureKind::Newer) {
            slot.is_newer = true;
            slot.blocked = slot.subject + " comes from a newer release of Menagerie, and is " +
                           "left untouched. Update the game to open it.";
            break;
        }
        // The checksum in the name keeps one damaged save from replacing another.
        const std::string aside = slot.name + ".damaged-" + checksum_of(text);
        const Trouble stuck = storage_.rename(name, aside);
        if (!stuck.empty()) slot.blocked = stuck;
        if (damage.empty()) damage = storage_.place_of(stuck.empty() ? aside : name);
    }
    if (damage.empty() || is_retry) return;
    notices_.push_back(slot.subject + " was damaged, " +
                       (slot.good.empty() ? "and there is no earlier save to open"
                                          : "so the previous good save was opened") +
                       ". The damaged one is kept as " + damage + '.');
}

Trouble Vault::save(Slot& slot, const std::string& text) {
    if (!slot.blocked.empty()) return slot.blocked;
    // With room for only one, the new save matters more, and writing it cannot tear the old.
    if (!slot.good.empty()) storage_.write(slot.name + kPrevious, slot.good);
    Trouble trouble = storage_.write(slot.name, text);
    if (trouble.empty()) slot.good = text;
    return trouble;
}

std::string Vault::stored(const std::string& name) {
    const auto read = storage_.read(name);
    return read ? read->value_or("") : "";
}

// With no stored pet, as after the storage was cleared, there is nobody to hold.
bool Vault::is_held_elsewhere() {
    const std::string word = stored(kHolder);
    return !word.empty() && word != window_ && word != former_holder_ && !stored(pet_.name).empty();
}

void Vault::set_saving(const Trouble& trouble) {
    trouble_ = trouble;
    saving_ = pet_.is_newer ? Saving::Newer : trouble.empty() ? Saving::Works : Saving::Fails;
}

std::optional<StoredPet> Vault::open_pet() {
    const Lock lock(storage_);
    open(pet_);
    set_saving(pet_.blocked.empty() ? storage_.write(kHolder, window_) : pet_.blocked);
    former_holder_ = saving_ == Saving::Works ? "" : stored(kHolder);
    peeked_.clear();
    if (!pet_.is_newer) shelf_.take_in_older_asides();
    if (pet_.good.empty()) return std::nullopt;
    return *parse_pet(pet_.good);
}

void Vault::look_for_other_windows() {
    if (saving_ != Saving::Newer && is_held_elsewhere()) saving_ = Saving::Elsewhere;
}

void Vault::save_pet(const StoredPet& pet) {
    const Lock lock(storage_);
    look_for_other_windows();
    if (saving_ == Saving::Elsewhere || saving_ == Saving::Newer) return;
    if (const std::string there = stored(pet_.name);
        !pet_.blocked.empty() || (!there.empty() && there != pet_.good)) {
        // What could not be read at first, or was put there since, may be an Eva whom this window
        // has never seen.
        const std::string known = pet_.good;
        const bool was_blocked = !pet_.blocked.empty();
        open(pet_);
        if (!pet_.good.empty() && pet_.good != known && (was_blocked || pet_.good == there)) {
            saving_ = Saving::Elsewhere;
            return;
        }
    }
    Trouble trouble = pet_.blocked;
    if (trouble.empty() && stored(kHolder) != window_) trouble = storage_.write(kHolder, window_);
    if (trouble.empty()) {
        former_holder_.clear();
        trouble = shelf_.write();
    }
    if (trouble.empty()) trouble = save(pet_, to_text(pet));
    set_saving(trouble);
}

std::optional<StoredPet> Vault::peek_at_pet() {
    const std::string text = stored(pet_.name);
    if (std::exchange(peeked_, text) == text) return std::nullopt;
    auto pet = parse_pet(text);
    if (!pet) return std::nullopt;
    return std::move(*pet);
}

Preferences Vault::open_preferences() {
    const Lock lock(storage_);
    open(settings_);
    if (settings_.is_newer) notices_.push_back(settings_.blocked);
    if (!settings_.good.empty()) known_ = *parse_preferences(settings_.good);
    return known_;
}

Trouble Vault::save_preferences(Preferences& preferences) {
    const Lock lock(storage_);
    open(settings_);
    if (settings_.is_newer) return "";  // the player was told, and nothing else is wrong
    if (!settings_.good.empty()) {
        const Preferences there = *parse_preferences(settings_.good);
        preferences.settings = with_changes(there.settings, known_.settings, preferences.settings);
        preferences.best = best_of(preferences.best, there.best);
        preferences.hints_seen |= there.hints_seen;
        known_ = there;
    }
    Trouble trouble = save(settings_, to_text(preferences));
    if (trouble.empty()) known_ = preferences;
    return trouble;
}

}  // namespace menagerie::app::keep
