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

// The worst first. A fainted Eva has that one need, and one who is gone has none.
std::vector<Need> needs_in_words(const pet::World& eva);
std::optional<Need> worst_need(const pet::World& eva);
// Whether she is in a bad mood from which this action leads out.
bool lifts_mood(const pet::World& eva, Action action);
// "Eva is hungry".
std::string tell_need(const Need& need, const std::string& name);
// Her mood and every need, in sentences.
std::string describe_eva(const pet::World& eva, const std::string& name);
// "Baby, 4 min old" or "Radiant adult, 9 days old".
std::string describe_age(const pet::World& eva);

std::span<const std::string_view> lines_of(pet::Mood mood);
std::string_view answer_to(Action action, bool useless, pet::Mood mood_before);

}  // namespace menagerie::app
