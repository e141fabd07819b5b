#include "app/kept/wording.hpp"

#include <cctype>

#include "app/catalog/words.hpp"
#include "app/profile.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

std::string time_run(const AnyWorld& world) {
    return host::span_in_words(to_count(basics_of(world).tick)) + " old";
}

}  // namespace

std::string worded(std::string_view sentence, const Pronouns& pronouns) {
    const std::pair<std::string, std::string_view> blanks[] = {
        {"she", pronouns.subject},  {"her", pronouns.object},   {"its", pronouns.possessive},
        {"who", pronouns.relative}, {"pet", pronouns.noun},     {"shelf", pronouns.shelf},
        {"on", pronouns.on},        {"reward", pronouns.reward}};
    std::string text(sentence);
    const auto fill = [&](const std::string& name, const std::string& word) {
        const std::string blank = '{' + name + '}';
        for (size_t at = text.find(blank); at != std::string::npos;
             at = text.find(blank, at + word.size()))
            text.replace(at, blank.size(), word);
    };
    for (const auto& [name, word] : blanks) {
        fill(name, std::string(word));
        fill(host::capitalised(name), host::capitalised(std::string(word)));
    }
    return text;
}

std::string pet_name(const host::Save& save) {
    return save.name.empty() ? default_pet_name() : save.name;
}

std::string introduce(const host::Save& save) {
    const auto own = keeping().introduction_of;
    return pet_name(save) + " (" + (own != nullptr ? own : time_run)(save.world) + ')';
}

std::string shelf_line_of(const AnyWorld& world) {
    const auto own = keeping().shelf_line_of;
    const bool is_older = rules_of(world) < host::catalog(world.game).newest_rules;
    return (own != nullptr ? own : time_run)(world) + (is_older ? ". Earlier rules" : "");
}

std::string file_stem(std::string_view words) {
    std::string stem;
    for (const char letter : words) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 0x80 || std::isalnum(byte) != 0) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? default_pet_name() : stem;
}

}  // namespace menagerie::app
