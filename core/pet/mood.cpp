// Eva's eight moods (E3 to E10, E17 to E19). The order of the rows is the order of precedence: a
// spank, a need gone bad, attention, useless actions, turning Naughty, sinking. The last rows are
// for the tick in which she wakes (E25), when none of the others holds.
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Mood;
using Machine = fsm::Machine<S, World>;

bool is_glad(const World& eva) { return eva.mood <= S::Happy; }
bool is_gloomy(const World& eva) { return eva.mood == S::Sad || eva.mood == S::Angry; }

bool spanked(const World& eva) { return given(eva, Care::Spank); }
bool corrected(const World& eva) { return eva.spanks >= eva.spanks_needed; }
bool angered(const World& eva) { return eva.upset == Upset::Angry; }
bool saddened(const World& eva) { return eva.upset == Upset::Sad; }
bool woken(const World& eva) { return eva.upset == Upset::Woken; }
bool unrested(const World& eva) { return eva.upset == Upset::Unrested; }
bool attended(const World& eva) { return eva.attention >= eva.attention_needed; }
template <Mood Next>
bool cheered(const World& eva) {
    return attended(eva) && eva.improved_mood == Next;
}
bool pestered(const World& eva) { return eva.useless_actions >= eva.useless_limit; }
MENAGERIE_BY_POINTER bool has_lasted(const World& eva, const Seconds& deadline) {
    return eva.upset < Upset::Woken && is_at_least(eva.mood_clock, deadline);
}
bool mischief(const World& eva) { return has_lasted(eva, eva.time_to_naughty); }
bool sinks(const World& eva) { return has_lasted(eva, eva.time_to_degenerate); }
bool period_is_over(const World& eva) { return has_lasted(eva, eva.time_to_period); }

MENAGERIE_INLINE uint8_t in_quarters(uint8_t weight, uint8_t quarters) {
    return low_byte(product_of(weight, quarters)) / 4;
}

// Under version 1 her temperament is Even.
MENAGERIE_ONE_COPY Weights weights(const World& eva) {
    const Weights own = from_flash(kWeights[index_of(eva.mood)]);
    if (World::kNewestRules < 2) return own;
    const Weights by = from_flash(kTemperaments[index_of(eva.temperament)]);
    return {in_quarters(own.points, by.points), in_quarters(own.steadiness, by.steadiness),
            in_quarters(own.stubbornness, by.stubbornness), in_quarters(own.patience, by.patience)};
}

MENAGERIE_INLINE uint16_t roll_times(Dice& dice, Factor factor, uint8_t weight) {
    return product_of(factor.least + dice.roll(factor.choices), weight);
}

// The seconds by which having lately been glad puts off her sinking.
MENAGERIE_INLINE uint16_t afterglow(const World& eva) {
    const Seconds since_glad = eva.clock - eva.last_glad;
    const auto span = static_cast<uint16_t>(seconds_of(eva, kAfterglowBeats));
    const auto recent = static_cast<uint16_t>(since_glad);
    if (since_glad > kWordMax || recent >= span) return 0;
    return shifted_right<kAfterglowShift>(span - recent);
}

struct Decline {
    uint16_t naughty_beats;
    uint16_t sinking_beats;
};

// The dice still have room for two rolls of 2 afterwards, which enter_mood() uses.
MENAGERIE_INLINE Decline roll_decline(Weights weight, Dice& dice) {
    const uint16_t naughty = roll_times(dice, kNaughtyBeats, weight.points);
    return {naughty, roll_times(dice, kSinkingBeats, weight.steadiness)};
}

MENAGERIE_BY_POINTER Seconds wait_of(const World& eva, uint16_t beats) {
    return beats == 0 ? kLongMax : seconds_of(eva, beats);
}

// Moves a deadline to so many beats from now, and in any case to later than it was.
MENAGERIE_ONE_COPY void put_off(const World& eva, Seconds& deadline, uint16_t beats) {
    const Seconds fresh = wait_of(eva, beats) + eva.mood_clock;
    if (fresh > deadline) {
        deadline = fresh;
    } else if (deadline != kLongMax) {
        ++deadline;
    }
}

Mood roll_improved_mood(Mood mood, Dice& dice) {
    // From Naughty she goes where she would from Lonely: to Content or Bored.
    uint8_t rank = index_of(mood == S::Naughty ? S::Lonely : mood);
    lower(rank, 1 + dice.roll(2));
    return static_cast<Mood>(rank);
}

void revel(World& eva) {
    eva.attention = 0;
    Dice dice = draw_dice(eva.base.random).first;
    const Decline decline = roll_decline(weights(eva), dice);
    put_off(eva, eva.time_to_naughty, decline.naughty_beats);
    put_off(eva, eva.time_to_degenerate, decline.sinking_beats);
}

void learn(World& eva) { raise(eva.corrections, 1); }

void take_offence(World& eva) {
    eva.upset = Upset::Offended;
    raise(eva.neglect, 1);
}

void resent(World& eva) {
    raise(eva.attention_needed, kAttentionPerSpank);
    raise(eva.neglect, 1);
}

void forget_upset(World& eva) { eva.upset = Upset::None; }

constexpr fsm::States kBestThree = any_of(S::Excited, S::Happy, S::Content);

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,                       is_waking,           S::Sad,     nullptr,      "medicine woke her"},
    {S::Naughty,                 corrected,           S::Content, learn,        "spanks {spanks} reached {spanks_needed}"},
    {S::Angry,                   spanked,             kStay,      resent,       "another spank makes her harder to win back"},
    {any_but(S::Naughty),        spanked,             S::Angry,   take_offence, "she was spanked for nothing"},
    {any_but(S::Angry),          angered,             S::Angry,   nullptr,      "a need went bad"},
    {any_but(S::Angry, S::Sad),  saddened,            S::Sad,     nullptr,      "a need went bad"},
    {S::Excited,                 attended,            kStay,      revel,        "attention {attention} reached {attention_needed}, which keeps her going"},
    {any_but(S::Excited),        cheered<S::Excited>, S::Excited, nullptr,      "attention {attention} reached {attention_needed}, and she drew Excited"},
    {any_but(S::Happy),          cheered<S::Happy>,   S::Happy,   nullptr,      "attention {attention} reached {attention_needed}, and she drew Happy"},
    {any_but(S::Content),        cheered<S::Content>, S::Content, nullptr,      "attention {attention} reached {attention_needed}, and she drew Content"},
    {any_but(S::Bored),          cheered<S::Bored>,   S::Bored,   nullptr,      "attention {attention} reached {attention_needed}, and she drew Bored"},
    {any_but(S::Lonely),         cheered<S::Lonely>,  S::Lonely,  nullptr,      "attention {attention} reached {attention_needed}, and she drew Lonely"},
    {any_but(S::Sad),            cheered<S::Sad>,     S::Sad,     nullptr,      "attention {attention} reached {attention_needed}, and she drew Sad"},
    {kBestThree,                 pestered,            S::Bored,   nullptr,      "useless actions {useless_actions} reached {useless_limit}"},
    {S::Bored,                   pestered,            S::Lonely,  nullptr,      "useless actions {useless_actions} reached {useless_limit}"},
    {S::Lonely,                  pestered,            S::Sad,     nullptr,      "useless actions {useless_actions} reached {useless_limit}"},
    {any_of(S::Sad, S::Naughty), pestered,            S::Angry,   nullptr,      "useless actions {useless_actions} reached {useless_limit}"},
    {any_but(S::Naughty),        mischief,            S::Naughty, nullptr,      "mood clock {mood_clock} reached her naughty time {time_to_naughty}"},
    {S::Excited,                 sinks,               S::Happy,   nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {S::Happy,                   sinks,               S::Content, nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {S::Content,                 sinks,               S::Bored,   nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {S::Bored,                   sinks,               S::Lonely,  nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {S::Lonely,                  sinks,               S::Sad,     nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {any_of(S::Sad, S::Naughty), sinks,               S::Angry,   nullptr,      "mood clock {mood_clock} reached her sinking time {time_to_degenerate}"},
    {any_but(S::Angry),          woken,               S::Angry,   nullptr,      "she was woken", 2},
    {S::Excited,                 unrested,            S::Happy,   nullptr,      "she slept with the light on", 2},
    {S::Happy,                   unrested,            S::Content, nullptr,      "she slept with the light on", 2},
    {S::Content,                 unrested,            S::Bored,   nullptr,      "she slept with the light on", 2},
    {S::Bored,                   unrested,            S::Lonely,  nullptr,      "she slept with the light on", 2},
    {S::Lonely,                  unrested,            S::Sad,     nullptr,      "she slept with the light on", 2},
    {any_of(S::Sad, S::Naughty), unrested,            S::Angry,   nullptr,      "she slept with the light on", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Content, fsm::kNone, enter_mood, forget_upset};

// Counting comes before the table, so that the action which reaches a limit moves her at once.
MENAGERIE_INLINE void count_attention(World& eva) {
    if (given(eva, Care::Play)) raise(eva.attention, eva.play_points);
    if (given(eva, Care::Tickle)) raise(eva.attention, eva.tickle_points);
    if (World::kNewestRules >= 2 && given(eva, Care::Gift)) raise(eva.attention, kGiftPoints);
    if (spanked(eva) && eva.mood == S::Naughty) raise(eva.spanks, 1);
}

// Scores a period spent in one mood (E10). This is not a row of the table, so a period still counts
// if the mood changes in the same tick.
MENAGERIE_INLINE void score_period(World& eva) {
    if (is_glad(eva)) {
        const bool may_heal = eva.hunger != Hunger::Starving && eva.sickness == Sickness::Well;
        const bool heals = may_heal && eva.health != 0 && eva.health < eva.happiness;
        raise(heals ? eva.health : eva.happiness, 1, kFullScore);
    } else if (is_gloomy(eva) && eva.happiness != 0) {
        --eva.happiness;
    } else {
        return;  // nothing to gain or lose, so no deadline for a skip to stop at
    }
    put_off(eva, eva.time_to_period, kPeriodBeats);
}

}  // namespace

const fsm::Table kMoodTable = Machine::describe<kMachine>();

bool is_upset_row(uint8_t row) {
    return kRows[row].guard == angered || kRows[row].guard == saddened;
}

// Finds out by trying the guard: a cheering row holds when `improved_mood` is its target, and not
// when that is Naughty, which is never drawn.
bool is_cheering_row(uint8_t row) {
    World eva{};
    eva.improved_mood = static_cast<Mood>(kRows[row].to.state);
    const bool holds_for_its_draw = kRows[row].guard(eva);
    eva.improved_mood = S::Naughty;
    return holds_for_its_draw && !kRows[row].guard(eva);
}

void enter_mood(World& eva) {
    if (eva.was_glad || is_glad(eva)) eva.last_glad = eva.clock;
    eva.was_glad = is_glad(eva);
    eva.attention = eva.spanks = eva.useless_actions = 0;
    eva.mood_clock = 0;
    eva.time_to_period = wait_of(eva, kPeriodBeats);

    // All eight draws come from one 16-bit number.
    const DicePair dice = draw_dice(eva.base.random);
    const Weights weight = weights(eva);
    Dice temper = dice.second;
    eva.improved_mood = roll_improved_mood(eva.mood, temper);
    eva.attention_needed = low_byte(roll_times(temper, kQuarters, weight.stubbornness)) / 4;
    if (eva.upset == Upset::Offended) eva.attention_needed += kAttentionForOffence;
    eva.spanks_needed = low_byte(roll_times(temper, kQuarters, weight.stubbornness)) / 8;
    eva.useless_limit = low_byte(roll_times(temper, kQuarters, weight.patience)) / 4;

    Dice taste = dice.first;
    const Decline decline = roll_decline(weight, taste);
    eva.play_points = 1 + taste.roll(2);
    eva.tickle_points = 1 + taste.roll(2);
    eva.time_to_naughty = wait_of(eva, decline.naughty_beats);
    const uint16_t glow = decline.sinking_beats != 0 ? afterglow(eva) : 0;
    eva.time_to_degenerate = wait_of(eva, decline.sinking_beats) + glow;

    sound(eva, static_cast<Cue>(index_of(Cue::Excited) + index_of(eva.mood)));
}

MENAGERIE_EVERY_TICK bool step_mood(World& eva, Sink& sink) {
    if (!given(eva, Care::None)) count_attention(eva);
    if (period_is_over(eva)) score_period(eva);
    return Machine::step<kMachine>(eva.mood, kMood, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
