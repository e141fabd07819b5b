// What the front end and the page's chips script (web/chips/) say to each other. The script loads
// when the first letter is sent, and answers whenever it has something to say.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace menagerie::app {

struct Letter {
    // Up to any '/', the part of the script that gets it. Answers have the same topic.
    std::string topic;
    // Any letter may be answered by one of kind "failed", whose text is a sentence for the player.
    std::string kind;
    std::string text{};
    std::vector<double> numbers{};
    std::vector<uint8_t> bytes{};
};

}  // namespace menagerie::app
