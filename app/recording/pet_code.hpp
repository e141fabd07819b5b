// A save (core/save.hpp) as a host holds it, and as a short text code that survives an email.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/result.hpp"
#include "core/save.hpp"

namespace menagerie::host {

inline constexpr size_t kMaxCodeFileBytes = size_t{1} << 20;

struct Save {
    AnyWorld world;
    std::string name;  // UTF-8, at most kMaxNameBytes
    TimeAway time_away = TimeAway::Waits;
};

// Why a save is refused, in whichever form it comes.
Failure damaged_save();
Failure newer_save();
Failure nothing_is_kept();

// Cuts a name to kMaxNameBytes between characters, and drops control characters and bad UTF-8.
std::string limit_name(std::string_view name);

std::vector<uint8_t> to_bytes(const Save& save);
Result<Save> from_bytes(std::span<const uint8_t> bytes);

// One word: "EVA-" and then base 32.
std::string to_code(std::span<const uint8_t> bytes);
std::string to_code(const Save& save);
// The text of an exported file: a comment, then the code in short lines.
std::string to_code_file(std::span<const uint8_t> bytes);
std::string to_code_file(const Save& save);
// Finds the first intact code in a text, whatever surrounds it, and however it was wrapped, quoted,
// cased or encoded.
Result<Save> parse_code(std::string_view text);

// Passes on only a save of kept_game(). A recording may begin from any world, but a pet whose
// needs were edited to lie years ahead would never faint, and so be slow to catch up.
Result<Save> as_pet(Result<Save> save);

}  // namespace menagerie::host
