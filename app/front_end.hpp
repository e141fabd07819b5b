// A game's second description: how it looks and reads in a window. All of it is optional. A game
// that wants any defines `FrontEnd menagerie::app::NAME_front_end()` in
// app/games/NAME/front_end.cpp, and whatever that leaves empty comes from the default front end
// (app/plain).
#pragma once

#include <optional>

#include "app/catalog/catalog.hpp"
#include "app/feature.hpp"
#include "app/race/standing.hpp"
#include "app/scores.hpp"

namespace menagerie::app {

namespace inspector {
struct Remarks;
}
struct Keeping;
class Screen;
class View;

// A borrowed session is the transport's own: it has no start card and sets no best score.
enum class Ownership : uint8_t { Players, Borrowed };

// What a kept game wants of the player. It shows on every screen, and in the window's title.
struct Call {
    std::string words;  // "Pip is hungry"
    std::string icon;   // of public/art/icons
    std::string brief;  // under its name on the home card: "She is hungry!"
};

// One version of a game's rules, as a player chooses it on the start card. The members after the
// name are as in FrontEnd.
struct Mode {
    std::string name{};  // "Classic"
    std::string help{};
    std::vector<Record> records{};
    void (*note_scores)(const AnyWorld& world, BestScores& best) = nullptr;
    std::function<std::string(const BestScores& best)> describe_best{};
};

struct FrontEnd {
    GameId game{};

    // The home card and the help. The title is the game's own, and so is the help unless given
    // here.
    std::string tagline{};
    std::string help{};
    std::string invitation = "Play →";
    // The rows of the help that name its keys or buttons.
    void (*draw_controls)(App& app, GameId game) = nullptr;

    // Its picture, wherever it shows. Without one it shows its 1-bit picture.
    std::unique_ptr<View> (*make_view)() = nullptr;
    // All that surrounds the picture while it is played.
    std::unique_ptr<Screen> (*make_screen)(Session& session, Ownership ownership) = nullptr;
    // The shared screens call it in each frame in which the player's own game runs: see
    // Hints::offer().
    void (*offer_hints)(App& app, const Session& session) = nullptr;

    std::vector<Record> records{};
    // Puts into `best` whatever this world has earned. What is no better is dropped afterwards.
    void (*note_scores)(const AnyWorld& world, BestScores& best) = nullptr;
    // "Best: 120 points", or empty.
    std::function<std::string(const BestScores& best)> describe_best{};
    // One for each version of the rules, from the first on. The first needs only a name, since it
    // takes the help and the scores above. Without any, all versions share those.
    std::vector<Mode> modes{};
    // How far a world has come, for races. A win that ranks by its time needs none.
    Standing (*standing_of)(const AnyWorld& world) = nullptr;

    // These five are for a kept game. Without a form, a new one begins at once.
    std::unique_ptr<Screen> (*make_form)(const Setup& setup) = nullptr;
    std::optional<Call> (*call_of)(const AnyWorld& world, const std::string& name) = nullptr;
    // A bit for each Cue that is heard from other screens too.
    uint64_t calling_cues = 0;
    // Sentences that a screen reader says whenever they change.
    std::string (*announcement_of)(const AnyWorld& world, const std::string& name) = nullptr;
    // A few words for the home card: "Baby, 4 min".
    std::string (*status_of)(const AnyWorld& world) = nullptr;

    // The dialog that has this name in a route. Empty if it is not this game's, or cannot open.
    Dialog (*make_dialog)(App& app, std::string_view name) = nullptr;
    std::vector<std::unique_ptr<Feature> (*)()> features{};

    const inspector::Remarks* remarks = nullptr;
    const Keeping* keeping = nullptr;
};

// For any of host::games(). Its draw_controls, make_screen, call_of and modes are never empty.
const FrontEnd& front_end_of(GameId game);
// How many modes a player can choose from.
uint8_t mode_count(GameId game);
// The last mode stands for any later rules.
const Mode& mode_of(GameId game, uint8_t rules);

// Those of this program's games that have one. The build defines it.
std::vector<FrontEnd> listed_front_ends();

}  // namespace menagerie::app
