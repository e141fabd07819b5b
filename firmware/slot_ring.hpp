// Finds the newest slot of either layout, and writes the next. Wherever the power fails, the newest
// is the one that was being written or the one before it.
#pragma once

#include "firmware/slot.hpp"

namespace menagerie {
namespace storage {

// It must start out as all zero.
class SlotRing {
  public:
    // Reads the newest slot into `slot`, as layout 2. With none it returns false, and only the
    // label's number and save_bytes are set, to 0.
    bool read_newest();

    // Give `slot` its preferences, save and save_bytes first, and leave it until it is written.
    void begin_writing();
    bool is_writing() const { return bytes_left_ != 0; }
    // Only while is_writing(), and the EEPROM is not busy.
    void write_byte();

    Slot slot;

  private:
    bool read(uint16_t at);

    uint16_t newest_at_;
    uint8_t bytes_left_;
};

}  // namespace storage
}  // namespace menagerie
