#include <algorithm>

#include "native/device/device.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {

int run_board(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{board_program().string()};
    const auto needs_no_image = [](const std::string& word) {
        return word.ends_with(".hex") || word == "--help" || word == "-h";
    };
    if (std::ranges::none_of(arguments, needs_no_image)) {
        command.push_back(firmware_image().string());
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    hand_over_to(std::move(command));
}

}  // namespace menagerie::native
