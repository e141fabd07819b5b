#include "app/race/standing.hpp"

#include <cstdlib>

#include "app/front_end.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// "0.025 s", and from a second on "12 s".
std::string gap_text(uint64_t ticks) {
    if (ticks >= host::kSecondMs) return host::duration_text(ticks - ticks % host::kSecondMs);
    return "0." + std::to_string(host::kSecondMs + ticks).substr(1) + " s";
}

}  // namespace

Standing standing_of(const AnyWorld& world) {
    const uint64_t tick = to_count(basics_of(world).tick);
    const bool by_time = host::catalog(world.game).facts->ranking == ScoreRanking::QuickestWin;
    if (by_time && outcome_of(world) == Outcome::Won)
        return {"a win in " + host::clock_text(tick / host::kSecondMs), {}, tick};
    if (const auto own = front_end_of(world.game).standing_of) return own(world);
    if (by_time) return {"no win"};
    return {host::counted(score_of(world), "point"), {{score_of(world), "point"}}};
}

Lead lead_of(const AnyWorld& world, const AnyWorld& other) {
    const Standing ours = standing_of(world);
    const Standing theirs = standing_of(other);
    if (ours.won_at_tick.has_value() != theirs.won_at_tick.has_value())
        return {ours.won_at_tick ? 1 : -1};
    if (ours.won_at_tick != theirs.won_at_tick) {
        const auto [sooner, later] = std::minmax(*ours.won_at_tick, *theirs.won_at_tick);
        return {sooner == ours.won_at_tick ? 1 : -1, gap_text(later - sooner)};
    }
    for (size_t at = 0; at < std::min(ours.measures.size(), theirs.measures.size()); ++at) {
        const int more = ours.measures[at].value - theirs.measures[at].value;
        if (more != 0)
            return {more > 0 ? 1 : -1, host::counted(std::abs(more), ours.measures[at].noun)};
    }
    return {};
}

}  // namespace menagerie::app
