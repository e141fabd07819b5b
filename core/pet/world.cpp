// The start of Eva's life, and one tick of it.
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

bool is_useless(const World& eva) {
    if (given(eva, Care::Feed)) return eva.hunger == Hunger::Full;
    if (given(eva, Care::Toilet)) return !is_urgent(eva);
    if (given(eva, Care::Clean)) return eva.toilet != Toilet::Messy;
    return given(eva, Care::Medicine) && eva.sickness == Sickness::Well && !is_waking(eva);
}

// Both counts are halved before one is full, which keeps their proportion.
MENAGERIE_INLINE void count_game(World& eva, uint8_t& count) {
    if (++count < kByteMax / 2) return;
    eva.plays /= 2;
    eva.tickles /= 2;
}

// E28. Her mood counts it as attention.
MENAGERIE_INLINE void unwrap_present(World& eva) {
    --eva.presents;
    raise(eva.gifts, 1);
    constexpr uint8_t kAllThings = count_of<Thing>();
    raise(eva.things, 1, kAllThings);
}

// What version 2 makes of an action (E25, E26, E28). Returns whether she answers it.
MENAGERIE_INLINE bool heeds_action(World& eva) {
    if (given(eva, Care::Lights)) eva.lights_on = !eva.lights_on;
    const bool is_gift = given(eva, Care::Gift) && eva.presents != 0;
    if (eva.base.input.action > Action::Clean && !is_gift) {
        eva.base.input.action = Action::None;  // so that it does not wake her
        return false;
    }
    if (is_asleep(eva)) return false;
    if (is_gift) unwrap_present(eva);
    if (eva.base.input.action <= Action::Tickle)
        count_game(eva, given(eva, Care::Play) ? eva.plays : eva.tickles);
    return true;
}

// E9. An action is judged by the needs that she showed when it was given.
MENAGERIE_INLINE void answer_action(World& eva) {
    static_assert(index_of(Cue::Clean) == index_of(Action::Clean), "each action has its cue");
    const Action action = eva.base.input.action;
    if (has_rules<2>(eva) ? !heeds_action(eva) : action > Action::Clean) return;
    eva.answer = action;
    eva.answer_useless = is_useless(eva);
    eva.time_to_settle = eva.clock + kAnswerSeconds;
    if (eva.answer_useless) raise(eva.useless_actions, 1);
    const Cue own = given(eva, Care::Gift) ? Cue::Play : static_cast<Cue>(action);
    sound(eva, eva.answer_useless ? Cue::Refuse : own);
}

MENAGERIE_ONE_COPY void found_family(World& eva) {
    eva.generation = 1;
    eva.time_to_hour = eva.clock + kSecondsPerHour;
}

}  // namespace

MENAGERIE_ONE_COPY void begin_life(World& eva) {
    eva.mood = Mood::Content;
    eva.health = eva.happiness = eva.discipline = kScoreAtBirth;
    draw_hunger_clocks(eva, Until::FirstHungry);
    draw_toilet_clocks(eva);
    draw_sickness_clock(eva);
    enter_growth(eva);
    enter_mood(eva);
    if (!has_rules<2>(eva)) return;
    eva.lights_on = true;
    if (eva.pace == Pace::Lively) enter_sleep(eva);  // her first nap is some minutes away
}

void start(World& eva) {
    begin_life(eva);
    if (has_rules<2>(eva)) found_family(eva);
}

// No value of version 1 changes, so nothing is drawn. An Adult's last birthday lies behind her, and
// she offers her egg at once.
MENAGERIE_BY_POINTER void upgrade(World& eva, uint8_t /*version*/) {
    found_family(eva);
    eva.hour = kUsualHour;
    eva.bedtime = kUsualBedtime;
    eva.lights_on = true;
    if (eva.pace == Pace::Lively) schedule(eva, Until::Drowsy, Dice(0));
}

MENAGERIE_ONE_COPY bool step(World& eva, Sink& sink) {
    eva.has_drawn = false;
    wind_clocks(eva);
    if (given(eva, Care::Egg) && offers_egg(eva)) {
        hatch(eva, sink);  // nothing else happens in the tick of a birth
        return false;
    }
    if (!given(eva, Care::None) && (eva.life == Life::Awake || is_waking(eva))) answer_action(eva);
    return !step_machines(eva, sink);
}

void enter(World& eva, uint8_t machine) { run_on_enter(eva, machine); }

uint32_t quiet_ticks(const World& eva) { return game_steps::Clocks<World>::quiet_ticks(eva); }

void pass_quietly(World& eva, uint32_t ticks) {
    game_steps::Clocks<World>::pass_quietly(eva, ticks);
}

}  // namespace pet
}  // namespace menagerie
