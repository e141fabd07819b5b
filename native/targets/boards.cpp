#include "native/targets/boards.hpp"

#include <algorithm>

#include "app/catalog/program.hpp"
#include "app/text/text_file.hpp"
#include "app/text/word_list.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {

const std::vector<std::string>& board_names() {
    static const std::vector<std::string> kNames{kReferenceBoard, "uno", "uno-i2c", "arduboy"};
    return kNames;
}

std::string board_called(const std::string& word) {
    for (const std::string& name : board_names()) {
        if (host::same_word(word, name)) return name;
    }
    const bool is_nano = host::lower_case(word).starts_with("nano");
    throw BadInput(
        "unknown board " + host::in_quotes(word) +
        (is_nano ? "; a Nano is uno or uno-i2c" : host::suggestion(word, board_names())));
}

std::string linked_board_called(const std::string& word) {
    std::string name = board_called(word);
    if (name == "arduboy") {
        throw BadInput(
            "the Arduboy's firmware has no serial link to play a recording through; "
            "`board --board arduboy` runs it");
    }
    return name;
}

ImageId image_called(const std::string& word) {
    const std::string& second = host::program().second_image;
    if (host::same_word(word, "usual")) return ImageId::Usual;
    if (!second.empty() && host::same_word(word, second)) return ImageId::Second;
    throw BadInput("there is no image " + host::in_quotes(word) + "; --image takes usual" +
                   (second.empty() ? "" : " or " + second));
}

bool second_image_holds(const std::string& game) {
    const auto& held = host::program().second_image_games;
    return std::find(held.begin(), held.end(), game) != held.end();
}

}  // namespace menagerie::native
