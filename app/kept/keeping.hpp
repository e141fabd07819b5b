// What a kept game may add to being saved: a history, an account of time away, a chart and its own
// words. It hangs on FrontEnd::keeping, and a game without one gets the values here.
#pragma once

#include <string>
#include <string_view>

#include "app/feature.hpp"
#include "app/kept/account.hpp"
#include "app/kept/chronicle.hpp"

namespace menagerie::app {

class Session;
struct Desk;

// What stands for {she}, {her}, {its}, {who}, {pet}, {shelf}, {on} and {reward} in worded().
struct Pronouns {
    std::string_view subject = "it";
    std::string_view object = "it";
    std::string_view possessive = "its";
    std::string_view relative = "that";
    std::string_view noun = "game";
    std::string_view shelf = "shelf";
    std::string_view on = "on";  // the shelf
    std::string_view reward = "reward";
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

    // What the player reads, once, after it has been migrated.
    Account (*news)(const AnyWorld& world, const std::string& name) = nullptr;
    // Sets its time of day, if that is wrong, to so many seconds from the local midnight.
    void (*keep_time)(Session& session, uint32_t second_of_day) = nullptr;

    // Whether it takes none of the shelf's room, and so never falls off.
    bool (*is_treasured)(const AnyWorld& world) = nullptr;
    std::string_view shelf_icon = "rewind";
    // The dialog that has this name in a route, or none. It may replace one of dialogs.hpp.
    Dialog (*make_dialog)(Desk desk, std::string_view name) = nullptr;

    // The content of the Chart dialog. `choice` is its own, and is 0 when the dialog opens.
    void (*draw_chart)(const Diary& diary, const AnyWorld& world, int& choice) = nullptr;
    std::string_view chart_title = "Chart";
};

// That of host::kept_game().
const Keeping& keeping();

inline bool is_treasured(const AnyWorld& world) {
    return keeping().is_treasured != nullptr && keeping().is_treasured(world);
}

}  // namespace menagerie::app
