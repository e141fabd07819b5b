#include "native/targets/paths.hpp"

#include <cstdlib>
#include <string>
#include <vector>

#include "app/catalog/program.hpp"
#include "native/os/system.hpp"
#include "native/targets/boards.hpp"

namespace menagerie::native {
namespace {

// `choices` are relative to `folder`.
std::filesystem::path locate(const std::string& what, const char* variable,
                             std::initializer_list<std::string> choices,
                             const std::filesystem::path& folder = own_folder(),
                             const std::string& command = "./run build") {
    const char* chosen = std::getenv(variable);
    std::vector<std::filesystem::path> places;
    if (chosen != nullptr && *chosen != '\0') {
        places = {chosen};
    } else {
        for (const std::string& choice : choices) places.push_back(folder / choice);
    }
    std::string tried;
    for (const auto& place : places) {
        std::error_code ignored;
        if (std::filesystem::is_regular_file(place, ignored)) return place.lexically_normal();
        tried += (tried.empty() ? "" : " or ") + place.lexically_normal().string();
    }
    throw Unavailable(what + " is not at " + tried + "; " + advice_on_missing_part(command));
}

}  // namespace

std::filesystem::path firmware_image(const std::string& board, const std::filesystem::path& folder,
                                     ImageId image) {
    const std::string& name = host::program().name;
    const std::string stem =
        image == ImageId::Usual ? name : name + '-' + host::program().second_image;
    const bool is_reference = board == kReferenceBoard;
    const std::string file =
        (is_reference ? "firmware" : "firmware-" + board) + '/' + stem + ".hex";
    return locate("the firmware image", "MENAGERIE_FIRMWARE",
                  {"../" + file, "../share/" + name + '/' + file}, folder,
                  is_reference ? "./run build" : "./run firmware --board " + board);
}

bool has_second_image(const std::string& board) try {
    return !host::program().second_image.empty() &&
           firmware_image(board, own_folder(), ImageId::Second) != firmware_image(board);
} catch (const Unavailable&) {
    return false;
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
