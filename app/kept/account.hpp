// An Absence as the player is told of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/kept/absence.hpp"

namespace menagerie::app {

struct Account {
    struct Item {
        std::string_view icon;  // of public/art/icons
        std::string words;
    };

    std::string title = "Welcome back";
    std::string opening{};
    std::vector<Item> items{};
    std::string closing{};
    // The button that leads to the game. With no icon it is a quiet one, fit for bad news.
    std::string button = "Carry on";
    std::string_view button_icon = "home";
};

// "You were away for 2 hours".
std::string time_away_in_words(const Absence& absence);
// That, and whether `name` lived on or waited.
std::string opening_of(const Absence& absence, const std::string& name);

// For a game with no account of its own: the first few transitions, by their names.
Account plain_account_of(const Absence& absence, const AnyWorld& world, const std::string& name);

}  // namespace menagerie::app
