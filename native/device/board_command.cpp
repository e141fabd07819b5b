#include "native/device/device.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {
namespace {

// Only the board parses its arguments, so only it knows whether the built image is needed.
std::string offer_of_built_image() {
    try {
        return "--built-image=" + firmware_image().string();
    } catch (const Unavailable& missing) {
        return std::string("--why-no-built-image=") + missing.what();
    }
}

}  // namespace

int run_board(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{board_program().string(), offer_of_built_image()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    hand_over_to(std::move(command));
}

}  // namespace menagerie::native
