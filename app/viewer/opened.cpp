#include "app/viewer/opened.hpp"

#include "app/storage/preferences.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {
namespace {

using host::Failure;
using host::Result;

Result<Opened> opened_save(Result<host::Save> parsed) {
    auto save = host::as_pet(std::move(parsed));
    if (!save) return save.failure();
    return Opened{.stored = StoredPet{.save = std::move(*save)}};
}

// The first word, in lower case and without the marks that mail puts before a quotation.
std::string first_word(std::string_view text) {
    for (host::WordLines lines(text); lines.next();) {
        for (const std::string_view word : lines.words()) {
            const size_t start = word.find_first_not_of('>');
            if (start != std::string_view::npos) return host::lower_case(word.substr(start, 32));
        }
    }
    return "";
}

}  // namespace

Result<Opened> parse_opened(std::string bytes) {
    if (bytes.size() > host::kMaxRecordingBytes) {
        return Failure{"this is over 64 MiB, so it is neither a recording nor a pet"};
    }
    // A save's second byte is its version, which no text has there.
    if (bytes.size() > 1 && bytes[0] == 'M' && bytes[1] > 0 && bytes[1] < '\t') {
        return opened_save(
            host::from_bytes({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}));
    }
    auto text = host::decode_text(std::move(bytes));
    if (!text) return text.failure();
    const std::string word = first_word(*text);
    if (word == kSettingsHeading) return Failure{"these are settings, not a pet or a recording"};
    if (word == kPetHeading) {
        auto pet = parse_pet(*text);
        if (!pet) return pet.failure();
        return Opened{.stored = std::move(*pet)};
    }
    if (word == kAlbumHeading) {
        auto album = parse_album(std::move(*text));
        if (!album) return album.failure();
        return Opened{.album = std::move(*album)};
    }
    if (host::resembles_challenge(*text)) {
        auto challenge = host::parse_challenge(*text);
        if (!challenge) return challenge.failure();
        return Opened{.challenge = std::move(*challenge)};
    }
    // Of the two parsers, the one that the text is nearer to has the more useful complaint.
    if (!host::resembles_recording(*text)) return opened_save(host::parse_code(*text));
    auto recording = host::parse_recording(std::move(*text));
    if (!recording) return recording.failure();
    return Opened{.recording = std::move(*recording)};
}

}  // namespace menagerie::app
