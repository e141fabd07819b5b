#include "native/device/transfer.hpp"

namespace menagerie::native {
namespace {

// Each request takes at least 3.6 ms on the line, so these outlast two whole saves, which take 3 s.
constexpr int kMostStatusRequests = 2000;

uint8_t first_byte(LinkClient& chip, uint8_t kind) {
    const Bytes reply = chip.request(kind);
    if (reply.empty()) throw Unavailable(chip.name() + " sent a malformed reply");
    return reply[0];
}

uint8_t begin_pull(LinkClient& chip) try {
    return first_byte(chip, link::kPull);
} catch (const Refused&) {
    chip.fail(
        "has an image that keeps no pet. One who was on it is still there, and "
        "./run flash --image usual brings her back");
}

}  // namespace

Bytes pull_save(LinkClient& chip) {
    const uint8_t size = begin_pull(chip);
    Bytes save = chip.read_image(size);
    AnyWorld world;
    Keepsake keepsake;
    const SaveStatus status = decode_save(world, keepsake, save.data(), size);
    if (status == SaveStatus::NotASave || status == SaveStatus::Damaged) {
        throw Unavailable(chip.name() + " sent a bad save: " + host::from_bytes(save).error());
    }
    return save;
}

void push_pet(LinkClient& chip, const host::Save& pet) {
    chip.require(pet.world.game, rules_of(pet.world));
    const Bytes bytes = host::to_bytes(pet);
    chip.write_image(bytes);
    chip.request(link::kPush, {static_cast<uint8_t>(bytes.size())});
    for (int asked = 0; first_byte(chip, link::kStatus) != 0; ++asked) {
        if (asked == kMostStatusRequests) throw Unavailable(chip.name() + " did not finish saving");
    }
    // A chip that was reset is not saving either, but its image is empty.
    if (chip.read_image(1).front() != bytes.front())
        chip.fail("was reset while it saved; check its power, and push again");
    chip.request(link::kRelease);
}

}  // namespace menagerie::native
