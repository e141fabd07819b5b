// What a kept game may add to being saved: a history, an account of time away, a chart and its own
// words. It hangs on FrontEnd::keeping, and a game without one gets the values here.
#pragma once

#include <string>
#include <string_view>

#include "app/kept/account.hpp"
#include "app/kept/chronicle.hpp"

namespace menagerie::app {

// What stands for {she}, {her}, {its}, {who} and {pet} in worded().
struct Pronouns {
    std::string_view subject = "it";
    std::string_view object = "it";
    std::string_view possessive = "its";
    std::string_view relative = "that";
    std::string_view noun = "game";
};

struct Keeping {
    Chronicle chronicle{};
    Pronouns pronouns{};
    // After its name, when the player must tell one from another: "a happy child".
    std::string (*introduction_of)(const AnyWorld& world) = nullptr;
    // Under its name on the shelf. Without this, the time for which it has run.
    std::string (*shelf_line_of)(const AnyWorld& world) = nullptr;
    Account (*account_of)(const Absence& absence, const AnyWorld& world,
                          const std::string& name) = plain_account_of;

    // The content of the Chart dialog. `choice` is its own, and is 0 when the dialog opens.
    void (*draw_chart)(const Diary& diary, const AnyWorld& world, int& choice) = nullptr;
    std::string_view chart_title = "Chart";
};

// That of host::kept_game().
const Keeping& keeping();

}  // namespace menagerie::app
