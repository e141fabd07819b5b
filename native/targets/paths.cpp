#include "native/targets/paths.hpp"

#include <cstdlib>
#include <string>
#include <vector>

#include "app/catalog/program.hpp"
#include "native/os/channel.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

// `choices` are relative to this program.
std::filesystem::path locate(const std::string& what, const char* variable,
                             std::initializer_list<std::string> choices) {
    const char* chosen = std::getenv(variable);
    std::vector<std::filesystem::path> places;
    if (chosen != nullptr && *chosen != '\0') {
        places = {chosen};
    } else {
        for (const std::string& choice : choices) places.push_back(own_folder() / choice);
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
    const std::string& name = host::program().name;
    return locate(
        "the firmware image", "MENAGERIE_FIRMWARE",
        {"../firmware/" + name + ".hex", "../share/" + name + "/firmware/" + name + ".hex"});
}

std::filesystem::path wasm_link_script() {
    const std::string& name = host::program().name;
    return locate("the WebAssembly core", "MENAGERIE_WASM",
                  {"../wasm/" + name + "-link.cjs", "../share/" + name + '/' + name + "-link.cjs"});
}

std::filesystem::path board_program() {
    const std::string& name = host::program().name;
    const std::string board = name + "-board";
    return locate("the virtual board", "MENAGERIE_BOARD",
                  {board, "../native/" + board, "../libexec/" + name + '/' + board});
}

}  // namespace menagerie::native
