// What her needs have in common: random deadlines, and going bad.
#include <stddef.h>

#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

template <size_t Count>
constexpr uint32_t longest_beats(const Wait (&waits)[Count][2]) {
    uint32_t longest = 0;
    for (size_t until = 0; until < Count; ++until) {
        for (uint8_t pace = 0; pace < count_of<Pace>(); ++pace) {
            const uint32_t beats = waits[until][pace].least + waits[until][pace].choices;
            if (beats > longest) longest = beats;
        }
    }
    return longest;
}
// Starving and a mess each lie two waits ahead when they are drawn.
static_assert(2 * longest_beats(kWaits) <= kFurthestBeats &&
                  2 * longest_beats(kSleeperWaits) <= kFurthestBeats,
              "raise kFurthestBeats for so long a wait");

// Where the deadline of each Until lies in her, and what it is counted from.
struct Span {
    uint8_t from;
    uint8_t deadline;
};
#define SPAN(from, deadline) {offsetof(World, from), offsetof(World, deadline)}
// clang-format off
constexpr Span kSpans[] = {
    SPAN(clock,          time_to_hungry),   // FirstHungry
    SPAN(clock,          time_to_hungry),
    SPAN(time_to_hungry, time_to_starve),
    SPAN(clock,          time_to_weaken),
    SPAN(clock,          time_to_toilet),
    SPAN(time_to_toilet, time_to_release),
    SPAN(clock,          time_to_slacken),
    SPAN(clock,          time_to_sick),
    SPAN(clock,          time_to_worsen),
    SPAN(clock,          time_to_grow),     // Child
    SPAN(clock,          time_to_grow),     // Adult
    SPAN(clock,          time_to_grow),     // Egg
    SPAN(clock,          time_to_stir),     // Drowsy
    SPAN(clock,          time_to_stir),     // Doze
};
// clang-format on
#undef SPAN
constexpr uint8_t kUntils = sizeof kSpans / sizeof kSpans[0];
static_assert(kUntils == index_of(Until::Doze) + 1, "one span for each Until");

constexpr uint8_t kTables = World::kNewestRules < 2 ? 1 : 2;

// All that is known of an Until lies together, which is the quickest for the chip to read.
struct Plan {
    Span span;
    Wait waits[kTables][count_of<Pace>()];
};
struct Plans {
    Plan of[kUntils];
};

constexpr Plans make_plans() {
    Plans plans{};
    for (uint8_t until = 0; until < kUntils; ++until) {
        plans.of[until].span = kSpans[until];
        for (uint8_t pace = 0; pace < count_of<Pace>(); ++pace) {
            plans.of[until].waits[kTables - 1][pace] = kSleeperWaits[until][pace];
            if (until <= index_of(Until::Adult))
                plans.of[until].waits[0][pace] = kWaits[until][pace];
        }
    }
    return plans;
}
constexpr Plans kPlans MENAGERIE_FLASH = make_plans();

MENAGERIE_INLINE Seconds roll_wait(const World& eva, const Plan& plan, Dice dice) {
    const bool is_daily = eva.pace == Pace::Daily;
    const Wait* wait = plan.waits[0];
    if (has_rules<2>(eva)) wait = plan.waits[kTables - 1];
    if (is_daily) ++wait;
    const uint16_t least = from_flash(wait->least);
    const uint16_t beats = least + dice.roll(from_flash(wait->choices));
    return is_daily ? Seconds{beats} << kDailyBeatShift : beats;
}

MENAGERIE_INLINE const Plan& plan_of(Until until) {
    const void* found =
        reinterpret_cast<const char*>(&kPlans) + product_of(index_of(until), sizeof(Plan));
    return *static_cast<const Plan*>(found);
}

}  // namespace

Seconds roll_wait(const World& eva, Until until, Dice dice) {
    return roll_wait(eva, plan_of(until), dice);
}

MENAGERIE_BY_POINTER void schedule(World& eva, Until until, Dice dice) {
    eva.has_drawn = true;
    const Plan& plan = plan_of(until);
    const Span span = from_flash(plan.span);
    const Seconds wait = roll_wait(eva, plan, dice);
    put_sum(game_steps::at<Seconds>(eva, span.deadline), game_steps::at<Seconds>(eva, span.from),
            wait);
}

MENAGERIE_BY_POINTER void schedule(World& eva, Until until) {
    schedule(eva, until, draw_dice(eva.base.random).first);
}

MENAGERIE_ONE_COPY bool is_drawn_in_vain(World& eva) {
    if (!has_rules<2>(eva) || !is_waking(eva)) return false;
    eva.has_drawn = true;
    return true;
}

// While she sleeps her deadlines have not moved yet, so they count from when she fell asleep.
Seconds furthest_deadline(const World& eva) {
    const Seconds fell_asleep = eva.time_to_stir < kNapSeconds ? 0 : fell_asleep_at(eva);
    const bool has_slept = is_asleep(eva) && fell_asleep < eva.clock;
    return (has_slept ? fell_asleep : eva.clock) + seconds_of(eva, kFurthestBeats);
}

MENAGERIE_BY_POINTER bool is_due_at(const World& eva, uint8_t offset) {
    return is_at_least(eva.clock, game_steps::at<Seconds>(eva, offset));
}

MENAGERIE_BY_POINTER Dice complain(World& eva) {
    DicePair dice = draw_dice(eva.base.random);
    const Upset upset = dice.first.roll(2) == 0 ? Upset::Sad : Upset::Angry;
    if (upset > eva.upset) eva.upset = upset;
    sound(eva, Cue::Call);
    return dice.second;
}

}  // namespace pet
}  // namespace menagerie
