// Eva's growing up, and the form that her upbringing earns (E20, E26).
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Growth;
using Machine = fsm::Machine<S, World>;

bool old_enough(const World& eva) { return is_due(eva, eva.time_to_grow); }
void celebrate(World& eva) { sound(eva, Cue::Grow); }

// The form that something particular in her upbringing earns, or None.
MENAGERIE_INLINE Form particular_form(const World& eva, bool doted_on) {
    if (eva.gifts >= kFancyLeastGifts) return Form::Fancy;
    if (eva.good_sleeps >= (eva.pace == Pace::Daily ? kDreamyLeastNights : kDreamyLeastNaps))
        return Form::Dreamy;
    if (eva.discipline >= kProperLeastDiscipline) return Form::Proper;
    const bool likes_play = eva.plays > eva.tickles;
    const uint8_t other = likes_play ? eva.tickles : eva.plays;
    const uint8_t lead = (likes_play ? eva.plays : eva.tickles) - other;
    const uint8_t no_lead = doted_on ? other : other >> kFavouriteShift;
    if (lead < no_lead + kFavouriteLead) return Form::None;
    return likes_play ? Form::Sporty : Form::Giggly;
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Baby,  old_enough, S::Child, celebrate, "clock {clock} reached her birthday {time_to_grow}"},
    {S::Child, old_enough, S::Adult, celebrate, "clock {clock} reached her birthday {time_to_grow}"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Baby, S::Adult, enter_growth};

}  // namespace

const fsm::Table kGrowthTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY Form leaning(const World& eva) {
    const bool doted_on =
        eva.neglect <= kRadiantMostNeglect && eva.happiness >= kRadiantLeastHappiness;
    uint8_t scruffy_neglect = kScruffyLeastNeglect;
    if (has_rules<2>(eva)) {
        const Form particular = particular_form(eva, doted_on);
        if (particular != Form::None) return particular;
        scruffy_neglect = kSleeperScruffyLeastNeglect;
    }
    if (eva.neglect >= scruffy_neglect) return Form::Scruffy;
    return doted_on ? Form::Radiant : Form::Cosy;
}

void enter_growth(World& eva) {
    static_assert(index_of(Until::Egg) - index_of(Until::Child) == index_of(S::Adult),
                  "each age waits for what comes next");
    eva.form = eva.growth == S::Adult ? leaning(eva) : Form::None;
    if (eva.growth == S::Adult && !has_rules<2>(eva)) return;
    schedule(eva, static_cast<Until>(index_of(Until::Child) + index_of(eva.growth)));
}

MENAGERIE_EVERY_TICK bool step_growth(World& eva, Sink& sink) {
    if (has_rules<2>(eva) && is_busy(eva)) return true;
    return Machine::step<kMachine>(eva.growth, kGrowth, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
