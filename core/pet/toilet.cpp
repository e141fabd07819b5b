// Eva's toilet (E13, E14).
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Toilet;
using Machine = fsm::Machine<S, World>;

bool has_urge(const World& eva) { return is_due(eva, eva.time_to_toilet); }
bool cannot_hold(const World& eva) { return is_due(eva, eva.time_to_release); }
bool taken(const World& eva) { return given(eva, Care::Toilet); }
bool taken_in_mess(const World& eva) { return taken(eva) && has_urge(eva); }
bool cleaned(const World& eva) { return given(eva, Care::Clean); }
bool cleaned_in_need(const World& eva) { return cleaned(eva) && has_urge(eva); }
bool mess_lay_long(const World& eva) { return is_due(eva, eva.time_to_slacken); }

MENAGERIE_INLINE void relieve(World& eva) {
    reward_care(eva);
    draw_toilet_clocks(eva);
}

// She makes a mess. Returns dice for drawing when it first costs her discipline.
MENAGERIE_ONE_COPY Dice soil(World& eva) {
    draw_toilet_clocks(eva);
    raise(eva.neglect, 1);
    return complain(eva);
}

// The first mess still lies there, so the deadline at which it costs discipline stays as it is.
void have_accident(World& eva) { soil(eva); }

void slacken(World& eva) {
    lower(eva.discipline, 1);
    schedule(eva, Until::Slacken);
}

// An urge during a mess changes no state, but she calls all the same.
MENAGERIE_INLINE void during(World& eva) {
    if (eva.toilet == S::Messy && eva.millisecond == 0 && eva.clock == eva.time_to_toilet &&
        eva.clock != kLastSecond) {
        sound(eva, Cue::Call);
    }
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,      is_waking,       S::Fine,   nullptr,       "medicine woke her"},
    {S::Fine,   has_urge,        S::Urgent, nullptr,       "clock {clock} reached her toilet time {time_to_toilet}"},
    {S::Urgent, taken,           S::Fine,   relieve,       "she was taken to the toilet in time"},
    {S::Urgent, cannot_hold,     S::Messy,  nullptr,       "she could hold on until clock {time_to_release}"},
    {S::Messy,  cleaned_in_need, S::Urgent, nullptr,       "the mess was cleaned, but she needs to go again"},
    {S::Messy,  cleaned,         S::Fine,   nullptr,       "the mess was cleaned"},
    {S::Messy,  taken_in_mess,   kStay,     relieve,       "she was taken to the toilet, past the mess"},
    {S::Messy,  cannot_hold,     kStay,     have_accident, "another accident comes at clock {time_to_release}"},
    {S::Messy,  mess_lay_long,   kStay,     slacken,       "the mess costs discipline at clock {time_to_slacken}"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Fine, fsm::kNone, enter_toilet, during};

}  // namespace

const fsm::Table kToiletTable = Machine::describe<kMachine>();

bool is_accident_row(uint8_t row) { return kRows[row].action.run == have_accident; }

bool is_urgent(const World& eva) {
    if (eva.toilet != S::Messy) return eva.toilet == S::Urgent;
    return is_asleep(eva) ? fell_asleep_at(eva) >= eva.time_to_toilet : has_urge(eva);
}

void draw_toilet_clocks(World& eva) {
    const DicePair dice = draw_dice(eva.base.random);
    schedule(eva, Until::Toilet, dice.first);
    schedule(eva, Until::Release, dice.second);
}

void enter_toilet(World& eva) {
    if (eva.toilet == S::Fine && has_urge(eva) && !is_drawn_in_vain(eva)) draw_toilet_clocks(eva);
    if (eva.toilet == S::Urgent) sound(eva, Cue::Call);
    if (eva.toilet == S::Messy) schedule(eva, Until::Slacken, soil(eva));
}

MENAGERIE_EVERY_TICK bool step_toilet(World& eva, Sink& sink) {
    return Machine::step<kMachine>(eva.toilet, kToilet, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
