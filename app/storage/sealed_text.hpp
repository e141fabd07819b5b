// The form of every stored text: a heading with its version, a key and its values on each line, and
// a checksum at the end. docs/formats.md describes it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/catalog/catalog.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {

// The longest text that is read. It is three times the longest that the game writes.
inline constexpr size_t kMaxStoredBytes = 60'000;

// Reads the words of one line in turn, and remembers the first thing wrong with them.
class LineReader {
  public:
    explicit LineReader(const host::WordLines& lines) : lines_(lines) {}

    bool is(std::string_view key) const { return lines_.words()[0] == key; }

    std::string_view word();
    uint64_t number(uint64_t most);
    uint8_t place_among(const std::vector<std::string>& names);
    template <class Enum>
    Enum named() {
        return static_cast<Enum>(place_among(host::names<Enum>()));
    }

    void refuse(const host::Failure& failure);
    void refuse(const std::string& cause) { refuse(host::Failure{cause}); }
    const std::optional<host::Failure>& failure() const { return failure_; }

  private:
    const host::WordLines& lines_;
    size_t next_ = 1;
    std::optional<host::Failure> failure_;
};

// The heading and this release's version.
std::string first_line(std::string_view heading);
// The CRC-32 of the first kMaxStoredBytes, as eight hexadecimal digits.
std::string checksum_of(std::string_view text);
// `body` and then its `check` line.
std::string sealed(const std::string& body);

// Checks the checksum and the heading, then gives each line between them to `read`. Returns the
// first failure. A line with an unknown key is for `read` to pass over, so keys can be added.
std::optional<host::Failure> read_sealed(std::string_view bytes, std::string_view heading,
                                         const std::function<void(LineReader&)>& read);

}  // namespace menagerie::app
