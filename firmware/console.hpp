// The console's front end: which screen shows, what the buttons do there, and which worlds run.
#pragma once

#include "firmware/games.hpp"

namespace menagerie {
namespace console {

enum class Screen : uint8_t {
    Home,    // choose a game
    Menu,    // a game's start screen, pause and ending in one
    Play,    // the open game runs
    Driven,  // a host steps `arcade`; the display is off and the kept world waits
};

// In the order of their icons. For a kept game with an option, kSpeed starts it anew with that
// at 1.
enum MenuItem : uint8_t { kResume, kRestart, kSpeed, kSound, kLeave };

// What the middle of a menu shows. Only the kept game has more than its help.
enum class Panel : uint8_t { Help, Name, Replace, Dials };

// The rows of Panel::Replace, from the lowest, on which it opens.
constexpr uint8_t kKeepRow = 0;
constexpr uint8_t kReplaceRow = games::kKeptHasSecondOption ? 2 : 1;

struct View {
    Screen screen;
    GameId game;
    uint8_t cursor;  // a MenuItem, or in the game's menu of actions
    Panel panel;
    uint8_t place;       // in the panel: a letter, a row or a dial
    bool second_option;  // of the world that Panel::Replace would start
};

extern View view;
// Shared by the games that are not kept and by a driving host, so none can harm the kept world.
extern AnyWorld arcade;
extern uint16_t uptime_ticks;

void start();
void tick();
void pass_moment();
void read_buttons();

// The world that is being played: the kept one, unless another game is open.
AnyWorld& played_world();
bool display_is_wanted();
bool kept_world_lives_on();
// Whether the open game has a sequel, and its menu is set to that.
bool chooses_sequel();
// Whether `arcade` is of the version of the open game that its menu is set to.
bool arcade_is_chosen();
// Of the open game, in that version. 0 if it has none.
uint16_t best_score();

// Whether this item of the open game's menu would start a new kept world.
MENAGERIE_INLINE bool replaces_kept_world(uint8_t item) {
    return games::is_kept(view.game) &&
           (item == kRestart || (games::kKeptHasOption && item == kSpeed));
}

// Whether the menu's cursor is on the kept game's heir, who takes the place of kRestart.
bool chooses_heir();

void begin_driven();
void end_driven();

}  // namespace console
}  // namespace menagerie
