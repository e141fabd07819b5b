#include "firmware/storage.hpp"

#include <stddef.h>

#include "firmware/drivers/chip.hpp"
#include "firmware/save_policy.hpp"

namespace menagerie {
namespace storage {

AnyWorld eva;
Keepsake keepsake;
Preferences preferences;
bool locked;

namespace {

Slot frozen;
uint16_t newest_at;  // 0 while there is no slot
uint8_t bytes_left;
bool wanted;
SavePolicy policy;

uint8_t* frozen_bytes() { return reinterpret_cast<uint8_t*>(&frozen); }

MENAGERIE_ONE_COPY uint8_t header_sum() {
    uint8_t sum = 0;
    for (uint8_t i = 0; i != kSlotHeaderBytes; ++i) sum += frozen_bytes()[i];
    return sum;
}

void freeze() {
    ++frozen.number;
    frozen.preferences = preferences;
    frozen.save_bytes = encode_save(eva, keepsake, frozen.save);
    frozen.check += kHeaderSum - header_sum();
    newest_at += sizeof(Slot);
    if (newest_at == sizeof(Slot) || newest_at == kEndOfSlots) newest_at = kFirstSlotAt;
    bytes_left = kSlotHeaderBytes + frozen.save_bytes;
}

}  // namespace

MENAGERIE_ONE_COPY SaveStatus adopt(const uint8_t* save, uint8_t count) {
    if (count > kMaxSaveBytes) return SaveStatus::Damaged;
    // decode_save() takes a world of any game.
    AnyWorld world;
    Keepsake kept;
    const SaveStatus status = decode_save(world, kept, save, count);
    if (status != SaveStatus::Ok) return status;
    if (world.game != GameId::Pet) return SaveStatus::NotASave;
    eva = world;
    keepsake = kept;
    return status;
}

bool load() {
    uint16_t newest = 0;
    bool loaded = false;
    for (uint16_t at = kFirstSlotAt; at != kEndOfSlots; at += sizeof(Slot)) {
        for (uint8_t i = 0; i != sizeof(Slot); ++i) frozen_bytes()[i] = chip::read_eeprom(at + i);
        const bool older = newest_at != 0 && static_cast<int16_t>(frozen.number - newest) < 0;
        if (older || header_sum() != kHeaderSum) continue;
        const SaveStatus status = adopt(frozen.save, frozen.save_bytes);
        if (status == SaveStatus::NotASave || status == SaveStatus::Damaged) continue;
        locked = status != SaveStatus::Ok;
        loaded |= !locked;
        preferences = frozen.preferences;
        newest = frozen.number;
        newest_at = at;
    }
    frozen.number = newest;
    return loaded;
}

uint8_t hand_over(uint8_t* save) {
    if (!locked) return encode_save(eva, keepsake, save);
    const uint8_t count = chip::read_eeprom(newest_at + offsetof(Slot, save_bytes));
    for (uint8_t i = 0; i != count; ++i)
        save[i] = chip::read_eeprom(newest_at + kSlotHeaderBytes + i);
    return count;
}

uint16_t save_number() { return frozen.number; }

MENAGERIE_ONE_COPY void save_soon() { policy.note_change(); }
void save_now() { wanted = !locked; }
bool is_saving() { return wanted || bytes_left != 0 || chip::eeprom_is_busy(); }

void pass_moment() {
    if (policy.pass_moment()) save_now();
}

bool work(bool may_take_long) {
    if (chip::eeprom_is_busy()) return false;
    if (bytes_left != 0) {
        --bytes_left;
        chip::update_eeprom(newest_at + bytes_left, frozen_bytes()[bytes_left]);
        return false;
    }
    if (!wanted || !may_take_long) return false;
    wanted = false;
    freeze();
    return true;
}

}  // namespace storage
}  // namespace menagerie
