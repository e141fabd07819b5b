#include "native/targets/paths.hpp"

#include <cstdlib>
#include <string>
#include <vector>

#include "native/os/channel.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

std::filesystem::path locate(const std::string& what, const char* variable, const char* in_build,
                             const char* installed) {
    const char* chosen = std::getenv(variable);
    std::vector<std::filesystem::path> places;
    if (chosen != nullptr && *chosen != '\0') {
        places = {chosen};
    } else {
        places = {own_folder() / in_build, own_folder() / installed};
    }
    std::string tried;
    for (const auto& place : places) {
        std::error_code ignored;
        if (std::filesystem::is_regular_file(place, ignored)) return place.lexically_normal();
        tried += (tried.empty() ? "" : " or ") + place.lexically_normal().string();
    }
    throw Unavailable(what + " is not at " + tried + "; ./run build makes it");
}

}  // namespace

std::filesystem::path firmware_image() {
    return locate("the firmware image", "MENAGERIE_FIRMWARE", "../firmware/menagerie.hex",
                  "../share/menagerie/firmware/menagerie.hex");
}

std::filesystem::path wasm_link_script() {
    return locate("the WebAssembly core", "MENAGERIE_WASM", "../wasm/menagerie-link.cjs",
                  "../share/menagerie/menagerie-link.cjs");
}

std::filesystem::path board_program() {
    return locate("the virtual board", "MENAGERIE_BOARD", "menagerie-board",
                  "../libexec/menagerie/menagerie-board");
}

}  // namespace menagerie::native
