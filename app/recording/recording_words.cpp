#include "app/recording/recording_words.hpp"

#include <algorithm>

#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

void add_once(Words& words, const std::string& word) {
    if (std::find(words.begin(), words.end(), word) == words.end()) words.push_back(word);
}

}  // namespace

const Words& header_words() {
    static const Words kWords = [] {
        Words words = {"game", "seed", "world", "rules"};
        for (const GameId game : games()) {
            for (const uint8_t field : catalog(game).options)
                add_once(words, catalog(game).fields[field].name);
        }
        return words;
    }();
    return kWords;
}

Words input_words() {
    Words words;
    for (const std::string& button : names<Button>()) words.push_back(lower_case(button));
    for (const GameId game : games()) {
        const Words& actions = catalog(game).actions;
        for (size_t number = 0; number < actions.size(); ++number) {
            if (has_action(game, static_cast<Action>(number)))
                add_once(words, lower_case(actions[number]));
        }
    }
    return words;
}

std::optional<Action> find_action(GameId game, std::string_view name) {
    const Words& actions = catalog(game).actions;
    for (size_t number = 0; number < actions.size(); ++number) {
        const auto action = static_cast<Action>(number);
        if (has_action(game, action) && same_word(name, actions[number])) return action;
    }
    return std::nullopt;
}

std::optional<uint8_t> find_option(GameId game, std::string_view name) {
    const Catalog& names = catalog(game);
    for (size_t place = 0; place < names.options.size(); ++place) {
        if (name == names.fields[names.options[place]].name) return static_cast<uint8_t>(place);
    }
    return std::nullopt;
}

std::string game_line() {
    std::string line;
    for (const std::string& name : game_names()) line += (line.empty() ? "'game " : "|") + name;
    return line + '\'';
}

}  // namespace menagerie::host
