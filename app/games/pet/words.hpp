// What Eva says, and what is said about her.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace menagerie::app {

struct Need {
    std::string_view icon;
    std::string_view label;  // "Hungry"
    std::string_view told;   // "is hungry"
    std::string_view plea;   // in her own words
    Action remedy;
    bool harmful;  // it is costing her points
};

struct ThingWords {
    std::string_view name;    // "a pirate flag"
    std::string_view thanks;  // in her own words, which name it too
};

constexpr std::string_view kHowToWinPresents =
    "To win a present, win Pirate and Ghosts or score well in Cleric and Dragon.";

// Both are false while she is Fainted or Gone, whatever state her sleep was left in.
bool sleeps(const pet::World& eva);
bool is_drowsy(const pet::World& eva);

// The worst first. A fainted Eva has that one need, and one who is gone has none.
std::vector<Need> needs_in_words(const pet::World& eva);
// The one that she calls about: none while she sleeps.
std::optional<Need> worst_need(const pet::World& eva);
// Whether she is in a bad mood from which this action leads out.
bool lifts_mood(const pet::World& eva, Action action);
// How many of Care have a numbered button under her rules.
int care_count(const pet::World& eva);
// Whether this would help her now, so that its button is lit.
bool is_called_for(const pet::World& eva, pet::Care care);
// "Eva is hungry".
std::string tell_need(const Need& need, const std::string& name);
// Her mood and every need, in sentences.
std::string describe_eva(const pet::World& eva, const std::string& name);
// "Baby, 4 min old" or "Radiant adult, 9 days old".
std::string describe_age(const pet::World& eva);
// One word: her mood, or "Asleep", "Fainted" or "Gone".
const std::string& describe_state(const pet::World& eva);
// "Serene, generation 2". Empty under version 1.
std::string describe_nature(const pet::World& eva);
// The form that a Child is growing towards. None at any other age, and under version 1.
pet::Form shown_leaning(const pet::World& eva);
// "Leaning Sporty", or empty.
std::string describe_leaning(const pet::World& eva);

// What her next present holds.
pet::Thing next_thing(const pet::World& eva);
const ThingWords& words_of(pet::Thing thing);

std::span<const std::string_view> lines_of(pet::Mood mood);
// What she says in turn when she needs nothing: her mood's lines, and between them those of her
// form, her leaning, her temperament, her egg and her presents.
std::vector<std::string_view> small_talk(const pet::World& eva);
std::string_view answer_to(Action action, bool useless, pet::Mood mood_before);

}  // namespace menagerie::app
