// What this program is called. The build defines it, from the arguments of menagerie_program().
#pragma once

#include <string>
#include <vector>

namespace menagerie::host {

struct Program {
    std::string name;     // "menagerie": the command, and the folder or key prefix of its saves
    std::string title;    // "Menagerie"
    std::string version;  // "1.0.0"
    std::string summary;  // one sentence
    // A board's other image, if there is one, and the games whose newest rules it holds.
    std::string second_image{};
    std::vector<std::string> second_image_games{};
};

const Program& program();

}  // namespace menagerie::host
