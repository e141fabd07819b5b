// The stored texts of racing: a best run, and the diary of days played and modes chosen.
// docs/formats.md describes them.
#pragma once

#include <map>

#include "app/challenge/challenge.hpp"
#include "app/race/daily.hpp"

namespace menagerie::app {

struct PlayDiary {
    PlayedDays days;
    std::map<std::string, uint8_t> modes;  // the rules last chosen, by the game's name
};

std::string to_text(const PlayDiary& diary);
host::Result<PlayDiary> parse_play_diary(std::string_view bytes);

std::string best_run_text(const host::Challenge& run);
host::Result<host::Challenge> parse_best_run(std::string_view bytes);

}  // namespace menagerie::app
