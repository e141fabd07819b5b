#include "app/text/json.hpp"

#include <algorithm>
#include <cstdint>

#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

std::string escaped(char control) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    const auto code = static_cast<uint8_t>(control);
    return {'\\', 'u', '0', '0', kDigits[code >> 4], kDigits[code & 15]};
}

// U+0080 to U+009F, whose second byte is their number.
bool begins_with_wide_control(std::string_view text) {
    return text.size() >= 2 && text[0] == '\xC2' &&
           (static_cast<uint8_t>(text[1]) & 0xE0U) == 0x80U;
}

}  // namespace

std::string json_string(std::string_view text) {
    std::string json = "\"";
    while (!text.empty()) {
        size_t length = character_length(text);
        if (length != 0) {
            if (text[0] == '"' || text[0] == '\\') json += '\\';
            json += text.substr(0, length);
        } else if (begins_with_wide_control(text)) {
            json += escaped(text[1]);
            length = 2;
        } else {
            json += static_cast<uint8_t>(text[0]) < 0x80 ? escaped(text[0]) : "\\ufffd";
        }
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return json + '"';
}

}  // namespace menagerie::host
