#include "native/device/device.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {

// The board's program may lie elsewhere, so it is told this folder to find the built images from.
int run_board(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{board_program().string(),
                                     "--command-folder=" + own_folder().string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    hand_over_to(std::move(command));
}

}  // namespace menagerie::native
