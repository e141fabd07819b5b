// Eva: eight machines, and everything that they remember. docs/rules.md has the rules (E1 to E28),
// fields.hpp the public names and ranges, and tuning.hpp the numbers.
//
// She runs on deadlines: every timed guard compares a clock with a stored value, and nothing is
// drawn or counted per tick. That is what lets quiet_ticks() skip time exactly.
#pragma once

#include <stddef.h>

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
MENAGERIE_ENUM(Sleep, Up, Drowsy, Asleep);
MENAGERIE_ENUM(Egg, Unlaid, Offered);

MENAGERIE_ENUM(Pace, Lively, Daily);
MENAGERIE_ENUM(Form, None, Radiant, Cosy, Scruffy, Sporty, Giggly, Proper, Dreamy, Fancy);
// Each is handed down by the Form in the same place. The first of a family is Even.
MENAGERIE_ENUM(Temperament, Even, Serene, Patient, Wary, Restless, Impish, Polite, Placid,
               Demanding);
// What her presents hold, in the order in which she unwraps them. Every later one holds Flowers.
MENAGERIE_ENUM(Thing, Gem, Flag, Shield, Pearl, Dragon, Clock, Candle, Stars, Doll, MusicBox,
               Cushion, Lightning, Flowers);
// What the other machines ask of her mood. Offended is an undeserved spank, Woken a broken sleep,
// and Unrested the morning after a lit night.
MENAGERIE_ENUM(Upset, None, Sad, Angry, Offended, Woken, Unrested);

// What the player can do for her.
MENAGERIE_ENUM(Care, None, Play, Tickle, Spank, Feed, Toilet, Medicine, Clean, Lights, Gift, Egg);
static_assert(index_of(Care::Clean) == index_of(Action::Clean), "Action has the same numbers");
// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): games add actions
constexpr Action action_of(Care care) { return static_cast<Action>(care); }

// The machines, in the order of their fields.
// clang-format off
enum MachineId : uint8_t {
    kHunger, kToilet, kSickness, kGrowth, kMood, kLife, kSleep, kEgg,
    kMachineCount = kSleep  // of version 1
};
// clang-format on

extern const fsm::Table kHungerTable, kToiletTable, kSicknessTable, kGrowthTable, kMoodTable,
    kLifeTable, kSleepTable, kEggTable;

using Seconds = uint32_t;

// Bytes come first: the chip reaches the first 64 bytes of a struct with shorter instructions.
struct World {
    static constexpr uint8_t kNewestRules = rules_up_to("pet", 2);

    Basics base;

    // These pass from mother to daughter, and so do those from `time_to_hour` on.
    Pace pace;
    bool mortal;
    uint16_t millisecond;

    Hunger hunger;
    Toilet toilet;
    Sickness sickness;
    Growth growth;
    Mood mood;
    Life life;
    Sleep sleep;
    Egg egg;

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

    bool lights_on;
    bool has_drawn;  // a deadline, in this tick. It is not stored

    Seconds clock;
    Seconds mood_clock;
    Seconds last_glad;

    // Values of `mood_clock`.
    Seconds time_to_naughty;
    Seconds time_to_degenerate;
    Seconds time_to_period;

    // Values of `clock`. Sleep puts off the first eight.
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
    Seconds time_to_stir;  // her sleep changes no sooner by itself

    bool slept_lit;
    Temperament temperament;

    // With `neglect` and her scores, these decide her form.
    uint8_t plays;
    uint8_t tickles;
    uint8_t good_sleeps;
    uint8_t gifts;

    Seconds time_to_hour;  // the next full one
    uint8_t hour;          // of the day
    uint8_t bedtime;
    uint8_t generation;
    uint8_t presents;  // won, and not yet given
    uint8_t things;    // how many stand in her room
};

// The part of a World that is one Eva's own.
constexpr uint8_t kOwnBegin = offsetof(World, hunger);
constexpr uint8_t kOwnEnd = offsetof(World, time_to_hour);

// Each steps one machine, and returns whether it took a row.
bool step_hunger(World& eva, Sink& sink);
bool step_toilet(World& eva, Sink& sink);
bool step_sickness(World& eva, Sink& sink);
bool step_growth(World& eva, Sink& sink);
bool step_mood(World& eva, Sink& sink);
bool step_life(World& eva, Sink& sink);
bool step_sleep(World& eva, Sink& sink);
bool step_egg(World& eva, Sink& sink);

constexpr bool is_asleep(const World& eva) {
    return World::kNewestRules >= 2 && eva.sleep == Sleep::Asleep;
}

// She can need the toilet while the last mess still lies there (E14).
bool is_urgent(const World& eva);

// The form that she would take if she grew up now (E20, E26).
Form leaning(const World& eva);
// The temperament that her daughter would have, if her egg were taken now (E27).
Temperament legacy(const World& eva);

// The time of day, in seconds from midnight. It is right even while she is Fainted, and `hour`
// stands still.
Seconds second_of_day(const World& eva);

// Expects a world that is all zero but for its generator, version and options.
void start(World& eva);
// Takes an Eva of version 1 to version 2.
void upgrade(World& eva, uint8_t version);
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
