#include "native/board/program/files.hpp"

#include "native/os/folders.hpp"

namespace menagerie::board {

namespace fs = std::filesystem;

fs::path EepromFile::default_path(const fs::path& image) {
    return native::data_folder(image.stem().string()) / "board.eeprom";
}

EepromFile::EepromFile(const fs::path& path) : file_(path) {
    if (!file_.claim()) {
        throw Fault(path.string() + " is in use by another board; name another with --eeprom");
    }
    if (file_.size() == 0) {
        file_.write(contents_);
    } else if (file_.size() != contents_.size() || !file_.read(contents_)) {
        throw Fault(path.string() + " is not an EEPROM file of 1,024 bytes; it was left as it is");
    }
}

// In place: the firmware's slots survive being cut off at any byte.
void EepromFile::update(const Eeprom::Contents& contents) {
    if (contents == contents_) return;
    contents_ = contents;
    file_.write(contents_);
}

void Terminal::exchange(Board& board) {
    std::vector<uint8_t>& output = board.parts().usart.output;
    port_.send(output);
    output.clear();
    std::array<uint8_t, 64> bytes{};
    if (board.parts().usart.unsent() > bytes.size()) return;
    if (const size_t count = port_.receive(bytes); count != 0) board.send({bytes.data(), count});
}

}  // namespace menagerie::board
