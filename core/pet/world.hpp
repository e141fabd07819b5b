// Eva: six machines side by side, and everything that they remember. docs/rules.md has the rules
// (E1 to E23), fields.hpp the public names and ranges, and tuning.hpp the numbers.
//
// She runs on deadlines: every timed guard compares a clock with a stored value, and nothing is
// drawn or counted per tick. That is what lets quiet_ticks() skip time exactly.
#pragma once

#include "core/base/basics.hpp"
#include "core/base/table.hpp"

namespace menagerie {
namespace pet {

// From best to worst. Naughty stands apart.
MENAGERIE_ENUM(Mood, Excited, Happy, Content, Bored, Lonely, Sad, Angry, Naughty);
MENAGERIE_ENUM(Hunger, Full, Hungry, Starving);
MENAGERIE_ENUM(Toilet, Fine, Urgent, Messy);
MENAGERIE_ENUM(Sickness, Well, Sick);
MENAGERIE_ENUM(Growth, Baby, Child, Adult);
MENAGERIE_ENUM(Life, Awake, Fainted, Gone);

MENAGERIE_ENUM(Pace, Lively, Daily);
MENAGERIE_ENUM(Form, None, Radiant, Cosy, Scruffy);
// What a need that went bad asks of her mood. Offended is an undeserved spank.
MENAGERIE_ENUM(Upset, None, Sad, Angry, Offended);

// What the player can do for her.
MENAGERIE_ENUM(Care, None, Play, Tickle, Spank, Feed, Toilet, Medicine, Clean);
static_assert(index_of(Care::Clean) == index_of(Action::Clean), "Action has the same numbers");

// The machines, in the order of their fields.
enum MachineId : uint8_t { kHunger, kToilet, kSickness, kGrowth, kMood, kLife, kMachineCount };

extern const fsm::Table kHungerTable, kToiletTable, kSicknessTable, kGrowthTable, kMoodTable,
    kLifeTable;

using Seconds = uint32_t;

// Bytes come first: the chip reaches the first 64 bytes of a struct with shorter instructions.
struct World {
    Basics base;

    Hunger hunger;
    Toilet toilet;
    Sickness sickness;
    Growth growth;
    Mood mood;
    Life life;

    Pace pace;
    bool mortal;
    uint8_t health;
    uint8_t happiness;
    uint8_t discipline;
    uint8_t health_upgrade_points;
    uint8_t corrections;
    uint8_t neglect;  // needs gone bad and undeserved spanks, which decide her form
    Form form;

    uint8_t hunger_level;
    bool hurt_by_sickness;
    Upset upset;

    // Drawn on entering a mood.
    Mood improved_mood;
    uint8_t attention_needed;
    uint8_t spanks_needed;
    uint8_t play_points;
    uint8_t tickle_points;
    uint8_t useless_limit;

    // Counted within a mood.
    uint8_t attention;
    uint8_t spanks;
    uint8_t useless_actions;
    bool was_glad;

    // The latest action, which the scene shows her answering until `time_to_settle`.
    Action answer;
    bool answer_useless;

    uint16_t millisecond;
    Seconds clock;
    Seconds mood_clock;
    Seconds last_glad;

    // Values of `mood_clock`.
    Seconds time_to_naughty;
    Seconds time_to_degenerate;
    Seconds time_to_period;

    // Values of `clock`.
    Seconds time_to_hungry;
    Seconds time_to_starve;
    Seconds time_to_weaken;
    Seconds time_to_toilet;
    Seconds time_to_release;
    Seconds time_to_slacken;
    Seconds time_to_sick;
    Seconds time_to_worsen;
    Seconds time_to_grow;
    Seconds time_to_settle;
};

// Each steps one machine, and returns whether it took a row.
bool step_hunger(World& eva, Sink& sink);
bool step_toilet(World& eva, Sink& sink);
bool step_sickness(World& eva, Sink& sink);
bool step_growth(World& eva, Sink& sink);
bool step_mood(World& eva, Sink& sink);
bool step_life(World& eva, Sink& sink);

// She can need the toilet while the last mess still lies there (E14).
inline bool is_urgent(const World& eva) {
    return eva.toilet == Toilet::Urgent ||
           (eva.toilet == Toilet::Messy && eva.clock >= eva.time_to_toilet);
}

// Expects a world that is all zero but for its generator, pace and `mortal`.
void start(World& eva);
// Returns whether nothing happened, in which case quiet_ticks() may be asked.
bool step(World& eva, Sink& sink);
// Runs on_enter for the state that a machine is in.
void enter(World& eva, uint8_t machine);

// No deadline of `clock` that her rules have drawn lies beyond this.
Seconds furthest_deadline(const World& eva);

// After a step in which nothing happened: how many more ticks, up to a few weeks' worth, will pass
// the same way without input. kLongMax means all of them.
uint32_t quiet_ticks(const World& eva);
// Moves her clocks on, as that many quiet steps would.
void pass_quietly(World& eva, uint32_t ticks);

}  // namespace pet
}  // namespace menagerie
