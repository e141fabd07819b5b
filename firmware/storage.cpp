#include "firmware/storage.hpp"

#include <string.h>

#include "firmware/drivers/chip.hpp"
#include "firmware/save_policy.hpp"
#include "firmware/slot_ring.hpp"

namespace menagerie {
namespace storage {

AnyWorld eva;
Keepsake keepsake;
Preferences preferences;
bool locked;

namespace {

SlotRing ring;
bool wanted;
SavePolicy policy;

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
    if (!ring.read_newest()) return false;
    const SaveStatus status = adopt(ring.slot.save, ring.slot.label.save_bytes);
    if (status == SaveStatus::NotASave) return false;
    preferences = ring.slot.label.preferences;
    locked = status != SaveStatus::Ok;
    return !locked;
}

uint8_t hand_over(uint8_t* save) {
    if (!locked) return encode_save(eva, keepsake, save);
    memcpy(save, ring.slot.save, kMaxSaveBytes);
    return ring.slot.label.save_bytes;
}

uint16_t save_number() { return ring.slot.label.number; }

MENAGERIE_ONE_COPY void save_soon() { policy.note_change(); }
void save_now() { wanted = !locked; }
bool is_saving() { return wanted || ring.is_writing() || chip::eeprom_is_busy(); }

void pass_moment() {
    if (policy.pass_moment()) save_now();
}

bool work(bool may_take_long) {
    if (chip::eeprom_is_busy()) return false;
    if (ring.is_writing()) {
        ring.write_byte();
        return false;
    }
    if (!wanted || !may_take_long) return false;
    wanted = false;
    ring.slot.label.preferences = preferences;
    ring.slot.label.save_bytes = encode_save(eva, keepsake, ring.slot.save);
    ring.begin_writing();
    return true;
}

}  // namespace storage
}  // namespace menagerie
