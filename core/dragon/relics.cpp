#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = RelicsState;
using Machine = fsm::Machine<S, World>;

template <Boon Kind>
bool took(const World& world) {
    return world.relics.taken != Pick::None && boon_taken(world.relics) == Kind;
}
bool pair_due(const World& world) { return world.relics.timer == 0; }

MENAGERIE_ONE_COPY void promote(World& world, uint8_t& rank, Cue cue) {
    raise(rank, 1, kTopRank);
    world.relics.timer = kRelicPauseTicks;
    sound(world, cue);
}
void bless(World& world) { promote(world, world.ranks.healing, Cue::Blessing); }
void kindle(World& world) { promote(world, world.ranks.fire, Cue::Kindling); }
void harden(World& world) { promote(world, world.ranks.hide, Cue::Hardening); }

void during(World& world) { world.relics.taken = Pick::None; }

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Offered, took<Boon::Healing>, S::Waiting, bless,    "the owner took the chalice, which strengthens the healing"},
    {S::Offered, took<Boon::Fire>,    S::Waiting, kindle,   "the owner took the ember, which strengthens the fire"},
    {S::Offered, took<Boon::Hide>,    S::Waiting, harden,   "the owner took the scale, which strengthens the dragon's hide"},
    {S::Waiting, pair_due,            S::Offered, lay_pair, "a new pair appears"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Offered, fsm::kNone, nullptr, during};

}  // namespace

const fsm::Table kRelicsTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY Pick relic_in_reach(const World& world) {
    if (world.relics.state != S::Offered) return Pick::None;
    // One lies in each half, so only the nearer needs measuring.
    const bool is_above = world.owner.at.y < kOwnerStart.y;
    if (distance(world.owner.at, is_above ? world.relic : world.relics.second) > kRelicPixels)
        return Pick::None;
    return is_above ? Pick::First : Pick::Second;
}

// Both lie a walk away, one high and one low, so that the player has to choose.
MENAGERIE_ONE_COPY void lay_pair(World& world) {
    DicePair dice = draw_dice(world.base.random);
    const uint8_t from_edge = kPairMarginPixels + dice.first.roll(kPairStripPixels);
    const uint8_t from_top = kPairMarginPixels + dice.first.roll(kPairBandPixels);
    const bool goes_right = world.owner.at.x < kOwnerStart.x;
    world.relic.x = pixels(goes_right ? kFieldWidthPixels - from_edge : from_edge);
    world.relic.y = pixels(from_top);
    world.relics.second.x = world.relic.x;
    world.relics.second.y = pixels(kFieldHeightPixels - from_top);
    world.relics.first_boon = static_cast<Boon>(dice.second.roll(count_of<Boon>()));
}

MENAGERIE_EVERY_TICK void step_relics(World& world, Sink& sink) {
    count_down(world.relics.timer);
    Machine::step<kMachine>(world.relics.state, kRelics, sink, world);
}

}  // namespace dragon
}  // namespace menagerie
