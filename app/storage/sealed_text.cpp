#include "app/storage/sealed_text.hpp"

#include <algorithm>

#include "app/recording/pet_code.hpp"
#include "app/text/number.hpp"
#include "core/base/crc.hpp"

namespace menagerie::app {
namespace {

using host::Failure;

constexpr uint64_t kVersion = 1;
constexpr std::string_view kCheck = "check ";

// Mail may add spaces to the ends of lines, and the checksum was made without them.
void drop_trailing_spaces(std::string& text) {
    std::string kept;
    for (const char letter : text) {
        while (letter == '\n' && kept.ends_with(' ')) kept.pop_back();
        kept += letter;
    }
    text = std::move(kept);
}

}  // namespace

std::string_view LineReader::word() {
    if (next_ < lines_.words().size()) return lines_.words()[next_++];
    refuse("a value is missing");
    return {};
}

uint64_t LineReader::number(uint64_t most) {
    const std::string_view digits = word();
    const std::optional<uint64_t> value = host::number_in<uint64_t>(digits);
    if (value && *value <= most) return *value;
    refuse(host::in_quotes(digits) + " is not a number from 0 to " + std::to_string(most));
    return 0;
}

uint8_t LineReader::place_among(const std::vector<std::string>& names) {
    const std::string_view name = word();
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) return static_cast<uint8_t>(found - names.begin());
    refuse(host::in_quotes(name) + " is unknown" + host::suggestion(name, names));
    return 0;
}

void LineReader::refuse(const Failure& failure) {
    if (!failure_) failure_ = failure.at(lines_.number());
}

std::string first_line(std::string_view heading) {
    return std::string(heading) + ' ' + std::to_string(kVersion) + '\n';
}

std::string checksum_of(std::string_view text) {
    uint32_t crc = crc32(reinterpret_cast<const uint8_t*>(text.data()),
                         static_cast<uint16_t>(std::min(text.size(), kMaxStoredBytes)));
    std::string digits(8, '0');
    for (size_t at = digits.size(); at-- != 0; crc >>= 4) digits[at] = "0123456789abcdef"[crc & 15];
    return digits;
}

std::string sealed(const std::string& body) {
    return body + std::string(kCheck) + checksum_of(body) + '\n';
}

std::optional<Failure> read_sealed(std::string_view bytes, std::string_view heading,
                                   const std::function<void(LineReader&)>& read) {
    if (bytes.size() > kMaxStoredBytes) return Failure{"the save is too long"};
    auto text = host::decode_text(std::string(bytes));
    if (!text) return text.failure();
    drop_trailing_spaces(*text);
    const std::string body = text->substr(0, text->rfind(kCheck));
    // Every version will end in this line, so a damaged version number is told from a new one.
    if (!text->starts_with(body + std::string(kCheck) + checksum_of(body)))
        return host::damaged_save();
    host::WordLines lines(body);
    if (!lines.next() || !LineReader(lines).is(heading))
        return Failure{"this is not a Menagerie save"};
    const uint64_t version = LineReader(lines).number(UINT64_MAX);
    if (version > kVersion) return host::newer_save();
    if (version == 0) return host::at_line(lines.number(), "the version is missing");
    while (lines.next()) {
        LineReader line(lines);
        read(line);
        if (line.failure()) return line.failure();
    }
    return std::nullopt;
}

}  // namespace menagerie::app
