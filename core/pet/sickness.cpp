// Eva's sickness (E15).
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Sickness;
using Machine = fsm::Machine<S, World>;

bool falls_ill(const World& eva) { return is_due(eva, eva.time_to_sick); }
bool treated(const World& eva) { return given(eva, Care::Medicine); }
bool treated_in_time(const World& eva) { return treated(eva) && !eva.hurt_by_sickness; }
bool sick_long(const World& eva) { return is_due(eva, eva.time_to_worsen); }

MENAGERIE_INLINE void worsen(World& eva) {
    lower(eva.health, 1);
    raise(eva.neglect, 1);
    eva.hurt_by_sickness = true;
    schedule(eva, Until::Worsen);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,    is_waking,       S::Well, nullptr,     "medicine woke her"},
    {S::Well, falls_ill,       S::Sick, nullptr,     "clock {clock} reached her sick time {time_to_sick}"},
    {S::Sick, treated_in_time, S::Well, reward_care, "she had her medicine in time"},
    {S::Sick, treated,         S::Well, nullptr,     "she had her medicine"},
    {S::Sick, sick_long,       kStay,   worsen,      "sickness costs health at clock {time_to_worsen}"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Well, fsm::kNone, enter_sickness};

}  // namespace

const fsm::Table kSicknessTable = Machine::describe<kMachine>();

void draw_sickness_clock(World& eva) { schedule(eva, Until::Sick); }

void enter_sickness(World& eva) {
    eva.hurt_by_sickness = false;
    if (eva.sickness == S::Well) {
        if (!is_drawn_in_vain(eva)) draw_sickness_clock(eva);
    } else {
        schedule(eva, Until::Worsen, complain(eva));
    }
}

MENAGERIE_EVERY_TICK bool step_sickness(World& eva, Sink& sink) {
    return Machine::step<kMachine>(eva.sickness, kSickness, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
