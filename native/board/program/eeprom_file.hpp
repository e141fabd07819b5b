// The file in which the virtual board's EEPROM outlasts it.
#pragma once

#include <filesystem>

#include "native/board/board.hpp"
#include "native/os/posix/in_place_file.hpp"

namespace menagerie::board {

// 1,024 raw bytes, as avrdude reads them from a chip. A new file is blank. Only one board at a
// time can have it.
class EepromFile {
  public:
    // In the data folder of the program that the image is named after.
    static std::filesystem::path default_path(const std::filesystem::path& image,
                                              const Model& model);

    explicit EepromFile(const std::filesystem::path& path);

    const Eeprom::Contents& contents() const { return contents_; }
    void update(const Eeprom::Contents& contents);

  private:
    native::InPlaceFile file_;
    Eeprom::Contents contents_ = Eeprom::blank();
};

}  // namespace menagerie::board
