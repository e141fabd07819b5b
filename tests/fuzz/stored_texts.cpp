// What browser and desktop store, as it is and with the checksum mended, and any file that a player
// opens in them.
#include "app/games/pet/history.hpp"
#include "app/race/race_texts.hpp"
#include "app/storage/preferences.hpp"
#include "app/storage/sealed_text.hpp"
#include "app/viewer/opened.hpp"
#include "tests/fuzz/checks.hpp"

// The game takes these two from its front ends, which need a window.
namespace menagerie::app {

const Chronicle& chronicle() {
    static const Chronicle kChronicle = eva_chronicle();
    return kChronicle;
}

std::span<const Record> records() {
    static constexpr Record kRecords[] = {
        {"dragon_score"}, {"pirate_kills"}, {"pirate_win_seconds", true}};
    return kRecords;
}

}  // namespace menagerie::app

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace menagerie;
    using namespace menagerie::app;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    for (const std::string& text : {bytes, sealed(bytes.substr(0, bytes.rfind("check ")))}) {
        if (const auto pet = parse_pet(text)) {
            fuzz::check_playable(pet->save);
            const auto again = parse_pet(to_text(*pet));
            fuzz::require(again && history_in(again->diary) == history_in(pet->diary));
        }
        if (const auto preferences = parse_preferences(text)) {
            const auto again = parse_preferences(to_text(*preferences));
            fuzz::require(again && *again == *preferences);
        }
        if (const auto diary = parse_play_diary(text)) {
            const auto again = parse_play_diary(to_text(*diary));
            fuzz::require(again && again->days.spans() == diary->days.spans());
        }
        if (const auto run = parse_best_run(text)) fuzz::require(is_finished(run->last_world));
    }
    if (const auto opened = parse_opened(bytes)) {
        fuzz::require(opened->stored.has_value() + opened->recording.has_value() +
                          opened->album.has_value() + opened->challenge.has_value() ==
                      1);
    }
    return 0;
}
