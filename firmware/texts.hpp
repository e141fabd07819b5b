// The menus' words, put together from the descriptions at compile time. Each constant is several
// texts, one after another, for mono::nth_text().
#pragma once

#include "firmware/games.hpp"

namespace menagerie {
namespace texts {

// In pixels: across the screen, beside the menu's icons, on a card, and between two arrows.
constexpr uint8_t kLineWidth = 128;
constexpr uint8_t kCaptionWidth = 62;
constexpr uint8_t kCardWidth = 36;
constexpr uint8_t kActionWidth = 112;
constexpr uint8_t kLetterWidth = 4;

struct Draft {
    char letters[128 + games::kCount * kHighestAction * (kLineWidth / kLetterWidth)];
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

    // Of the text that has not been ended.
    constexpr unsigned width() const {
        unsigned sum = 0;
        for (unsigned at = begun_at; at < size; ++at) {
            const bool is_wide = letters[at] == 'M' || letters[at] == 'V' || letters[at] == 'W';
            sum += is_wide ? kLetterWidth + 2 : kLetterWidth;
        }
        return sum;
    }

    // Cuts it to a width.
    constexpr void end(unsigned most = 0) {
        while (most != 0 && width() > most) --size;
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
        draft.add(listed::facts_at(place).title).end(kLineWidth);
    draft.add("You win!").end();
    draft.add("Game over").end();
    return draft;
}

constexpr Draft card_names() {
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place)
        draft.add(listed::facts_at(place).name).end(kCardWidth);
    return draft;
}

constexpr Draft help() {
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place)
        draft.add(listed::facts_at(place).help).end();
    return draft;
}

// For each game: the name of its sequel, and then that one's help.
constexpr Draft sequels() {
    Draft draft{};
    for (uint8_t place = 0; games::kHaveSequels && place < games::kCount; ++place) {
        draft.add(listed::facts_at(place).sequel).end(kCardWidth);
        draft.add(listed::facts_at(place).sequel_help).end();
    }
    return draft;
}

// The first five are in the order of console::MenuItem.
enum Caption : uint8_t {
    kSlowCaption = 5,
    kMutedCaption,
    kNewCaption,
    kHeirCaption = kNewCaption + 2
};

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
        const unsigned without_title = draft.size;
        if (draft.add(' ').add(kept.title).width() > kCaptionWidth) draft.size = without_title;
        draft.end(kCaptionWidth);
    }
    if (games::kKeptHasHeirs) draft.add(kept.heir_offer).end(kCaptionWidth);
    return draft;
}

// The first is the hint under the kept game's help. The rest are the rows of Panel::Replace.
enum KeptText : uint8_t { kNameHint, kKeepText, kReplaceText, kOptionText };

constexpr Draft kept_texts() {
    Draft draft{};
    if (!games::kKeepsAGame) return draft;
    const GameFacts kept = listed::kept_facts();
    draft.add("Up: name ").add(kept.pronoun);
    if (games::kDials != 0) draft.add("   Down: ").add(games::dial(0).name);
    draft.end(kLineWidth);
    draft.add("Keep ").add(kept.pronoun).end(kActionWidth);
    draft.add("Replace ").add(kept.pronoun).end(kActionWidth);
    for (uint8_t value = 0; games::kKeptHasSecondOption && value < 2; ++value) {
        const Field option = kept.fields[kept.index_of_role(FieldRole::Option, 1)];
        draft.add(option.name).add(": ");
        if (option.kind == FieldKind::Named) {
            draft.add_name(option.names, value);
        } else {
            draft.add(value != 0 ? "yes" : "no");
        }
        draft.end(kActionWidth);
    }
    return draft;
}

// The question for each dial.
constexpr Draft dial_texts() {
    Draft draft{};
    for (uint8_t nth = 0; nth != games::kDials; ++nth)
        draft.add(games::dial(nth).name).add('?').end();
    return draft;
}

constexpr Draft news() {
    Draft draft{};
    draft.add(listed::kept_facts().news).end(kLineWidth);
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
    Draft draft{};
    for (uint8_t place = 0; place < games::kCount; ++place) {
        const Vocabulary all = listed::facts_at(place).actions;
        for (uint8_t at = 0; at < listed_actions(place); ++at)
            draft.add_name(all.names, all.first + at).end(kActionWidth);
    }
    return draft;
}

}  // namespace texts
}  // namespace menagerie
