// What any game's screen says and offers about races and today's challenge.
#pragma once

#include "app/app.hpp"
#include "app/race/daily.hpp"

namespace menagerie::app {

class Rival;

// Whether any of the program's games can be raced.
bool has_races();
Day today(App& app);
// "Pirate and Ghosts, Voyage", or the title alone in a game without modes.
std::string title_with_mode(const Setup& setup);

// "To beat: 120 points.", and whatever the player should know of how it was made.
std::string target_in_words(const Rival& rival);
// "Ahead by 3 points", at this session's tick.
std::string lead_in_words(Rival& rival, const Session& session);
// "You beat your rival by 3 points!", for a finished game.
std::string verdict_in_words(const Rival& rival, const Session& session);
// "Streak: 3 days", or empty.
std::string streak_in_words(App& app, Day day);
// What a player posts about a finished game that was a day's challenge.
std::string daily_text(App& app, const Session& session);

// Goes to the start of a game in the same mode, with a new seed.
void show_new_start(App& app, const Session& session);
// Beside Start: today's challenge and the best run; or in a race, watching it and leaving it.
std::vector<Command> start_commands(App& app, const Session& session);
// After the end: the challenge to a friend, and the day's result.
std::vector<Command> ending_commands(App& app, const Session& session);

}  // namespace menagerie::app
