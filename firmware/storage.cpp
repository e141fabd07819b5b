#include "firmware/storage.hpp"

#include <string.h>

#include "firmware/checkpoint.hpp"
#include "firmware/drivers/chip.hpp"
#include "firmware/save_policy.hpp"
#include "firmware/slot_ring.hpp"

namespace menagerie {
namespace storage {

AnyWorld kept;
Keepsake keepsake;
Preferences preferences;
bool locked;
bool was_migrated;
bool was_running;

namespace {

constexpr bool kHasCheckpoint = kBoard.is_reset_by_host && games::kKeepsAGame;

SlotRing ring;
bool wanted;
bool checkpoint_wanted;
// The system's setting has muted us. That is not saved, so that it ends when the setting changes.
bool is_hushed;
SavePolicy policy;

bool load_eeprom() {
    constexpr uint8_t kProgram = games::program_mark();
    const Label& label = ring.slot.label;
    if (kProgram != 0) preferences.program = kProgram;
    if (!ring.read_newest()) return false;
    const SaveStatus status =
        games::kKeepsAGame ? adopt(ring.slot.save, label.save_bytes) : SaveStatus::Ok;
    if (status == SaveStatus::NotASave) return false;
    if (label.preferences.program == kProgram) preferences = label.preferences;
    if (!games::kKeepsAGame) return false;
    locked = status != SaveStatus::Ok;
    return !locked;
}

void begin_save() {
    Label& label = ring.slot.label;
    label.preferences = preferences;
    if (kBoard.shares_eeprom && is_hushed) {
        is_hushed = (preferences.flags & kMuted) != 0;
        label.preferences.flags &= ~kMuted;
    }
    if (games::kKeepsAGame) label.save_bytes = encode_save(kept, keepsake, ring.slot.save);
    ring.begin_writing();
}

}  // namespace

MENAGERIE_ONE_COPY SaveStatus adopt(const uint8_t* save, uint8_t count) {
    if (count > kMaxSaveBytes) return SaveStatus::Damaged;
    const SaveStatus status = decode_kept_save(kept, keepsake, save, count);
    if (listed::kNewestRules != 1 && status == SaveStatus::Ok) was_migrated = migrate(kept);
    return status;
}

bool load() {
    const bool found = load_eeprom();
    if (kBoard.shares_eeprom && !chip::system_allows_sound()) {
        is_hushed = (preferences.flags & kMuted) == 0;
        preferences.flags |= kMuted;
    }
    if (!kHasCheckpoint || !checkpoint::restore()) return found;
    locked = false;
    was_running = true;
    return true;
}

uint8_t hand_over(uint8_t* save) {
    if (!locked) return encode_save(kept, keepsake, save);
    memcpy(save, ring.slot.save, kMaxSaveBytes);
    return ring.slot.label.save_bytes;
}

uint16_t save_number() { return ring.slot.label.number; }

MENAGERIE_ONE_COPY void save_soon() { policy.note_change(); }
void save_now() { wanted = !is_locked(); }
bool is_saving() { return wanted || ring.is_writing() || chip::eeprom_is_busy(); }

void pass_moment() {
    if (policy.pass_moment()) save_now();
    if (kHasCheckpoint) checkpoint_wanted = true;
}

bool work(bool may_take_long) {
    if (kHasCheckpoint && checkpoint_wanted && may_take_long && !locked) {
        checkpoint_wanted = false;
        checkpoint::take();
        return true;
    }
    if (chip::eeprom_is_busy()) return false;
    if (ring.is_writing()) {
        ring.write_byte();
        return false;
    }
    if (!wanted || !may_take_long) return false;
    wanted = false;
    begin_save();
    return true;
}

}  // namespace storage
}  // namespace menagerie
