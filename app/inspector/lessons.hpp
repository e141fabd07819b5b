// Short recorded scenes that each show one idea. A lesson is an ordinary recording in
// public/lessons, which opens with comments:
//
//     # The title
//     # The explanation, on as many lines as it needs.
//     # watch: MACHINE
//
// Its `expect` lines check what it claims. They are for tests, so a Lesson has none.
#pragma once

#include "app/recording/recording.hpp"

namespace menagerie::app::inspector {

struct Lesson {
    std::string title;
    std::string explanation;
    uint8_t machine = 0;  // the one to show
    host::Recording recording;
};

host::Result<Lesson> parse_lesson(std::string_view text);

// The built-in ones. One that cannot be read has the cause as its explanation, and no ticks.
const std::vector<Lesson>& lessons();

}  // namespace menagerie::app::inspector
