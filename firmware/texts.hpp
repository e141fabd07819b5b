// The menus' words, put together from the descriptions at compile time. Each constant is several
// texts, one after another, for mono::nth_text().
#pragma once

#include "firmware/games.hpp"

namespace menagerie {
namespace texts {

// How many narrow letters fit across the screen, beside the menu's icons, and on a card.
constexpr uint8_t kLineLetters = 31;
constexpr uint8_t kCaptionLetters = 15;
constexpr uint8_t kCardLetters = 9;

struct Draft {
    char letters[128 + games::kCount * kHighestAction * (kLineLetters + 1)];
    unsigned size;
    unsigned begun_at;

    // The font has only capitals, and nothing beyond 'Z'.
    constexpr Draft& add(char letter) {
        if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
        const bool is_known = letter == '\n' || (letter >= ' ' && letter <= 'Z');
        const bool continues_utf8 = (letter & 0xC0) == 0x80;
        if (!continues_utf8) letters[size++] = is_known ? letter : letter == '_' ? ' ' : '?';
        return *this;
    }

    constexpr Draft& add(const char* text) {
        for (; *text != '\0'; ++text) add(*text);
        return *this;
    }

    // One of an enum's names, as words.
    constexpr Draft& add_name(const char* names, uint8_t index) {
        while (index != 0) index -= *names++ == ',';
        for (char before = ' '; *names != ',' && *names != '\0'; before = *names++) {
            if (before >= 'a' && *names >= 'A' && *names <= 'Z') add(' ');
            if (*names != ' ') add(*names);
        }
        return *this;
    }

    constexpr unsigned length() const { return size - begun_at; }

    constexpr void end(unsigned most_letters = kWordMax) {
        if (length() > most_letters) size = begun_at + most_letters;
        letters[size++] = '\0';
        begun_at = size;
    }
};

template <unsigned Size>
struct Texts {
    char letters[Size == 0 ? 1 : Size];
};

template <Draft (*Write)()>
constexpr Texts<Write().size> finished() {
    const Draft draft = Write();
    Texts<Write().size> texts{};
    for (unsigned at = 0; at < draft.size; ++at) texts.letters[at] = draft.letters[at];
    return texts;
}

// One for each game, and then for each way of ending.
constexpr Draft titles() {
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place)
        draft.add(listed::facts_at(place).title).end(kLineLetters);
    draft.add("You win!").end();
    draft.add("Game over").end();
    return draft;
}

constexpr Draft card_names() {
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place)
        draft.add(listed::facts_at(place).name).end(kCardLetters);
    return draft;
}

constexpr Draft help() {
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place)
        draft.add(listed::facts_at(place).help).end();
    return draft;
}

// The first five are in the order of console::MenuItem.
enum Caption : uint8_t { kSlowCaption = 5, kMutedCaption, kNewCaption, kConfirmCaption = 9 };

constexpr Draft captions() {
    Draft draft{};
    const char* const fixed[] = {"Play",      "Restart",     "Speed: full", "Sound: on",
                                 "All games", "Speed: slow", "Sound: off"};
    for (const char* caption : fixed) draft.add(caption).end();
    if (!games::kKeepsAGame) return draft;

    const GameFacts kept = listed::kept_facts();
    for (uint8_t value = 0; value < 2; ++value) {
        draft.add("New");
        if (games::kKeptHasOption) {
            const Field option = kept.fields[kept.index_of_role(FieldRole::Option)];
            if (option.kind == FieldKind::Named) {
                draft.add(' ').add_name(option.names, value);
            } else if (value != 0) {
                draft.add(' ').add(option.name);
            }
        }
        if (draft.length() + constant_text::length(kept.title) < kCaptionLetters)
            draft.add(' ').add(kept.title);
        draft.end(kCaptionLetters);
    }
    draft.add("Replace ").add(kept.pronoun).add('?').end(kCaptionLetters);
    return draft;
}

// A game that draws from a summary draws its own menu too.
constexpr uint8_t listed_actions(uint8_t place) {
    return listed::facts_at(place).scene_bytes != 0 ? 0 : games::menu_length(place);
}

constexpr uint8_t actions_before(uint8_t place) {
    uint8_t count = 0;
    for (uint8_t other = 0; other < place; ++other) count += listed_actions(other);
    return count;
}

constexpr Draft actions() {
    constexpr uint8_t kArrowLetters = 4;
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place) {
        const Vocabulary all = listed::facts_at(place).actions;
        for (uint8_t at = 0; at < listed_actions(place); ++at)
            draft.add_name(all.names, all.first + at).end(kLineLetters - kArrowLetters);
    }
    return draft;
}

}  // namespace texts
}  // namespace menagerie
