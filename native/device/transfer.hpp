// Moving a pet over the link. Both calls throw Unavailable.
#pragma once

#include "app/recording/pet_code.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::native {

// A whole copy of her save, which this program may be unable to open. The chip plays on.
Bytes pull_save(LinkClient& chip);
// Returns once she is safe in the chip's EEPROM.
void push_pet(LinkClient& chip, const host::Save& pet);

}  // namespace menagerie::native
