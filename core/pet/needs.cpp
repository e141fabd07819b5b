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

MENAGERIE_INLINE uint16_t roll_beats(const Wait& wait, Dice dice) {
    const uint8_t extra = dice.roll(from_flash(wait.choices));
    return from_flash(wait.least) + extra;
}

}  // namespace

MENAGERIE_BY_POINTER Seconds roll_wait(const World& eva, Until until, Dice dice) {
    const Wait* paces = (has_rules<2>(eva) ? &kSleeperWaits[0] : &kWaits[0])[index_of(until)];
    if (eva.pace == Pace::Daily) return Seconds{roll_beats(paces[1], dice)} << kDailyBeatShift;
    return roll_beats(paces[0], dice);
}

MENAGERIE_ONE_COPY Seconds draw_time(World& eva, Until until) {
    return time_after(eva, until, draw_dice(eva.base.random).first, eva.clock);
}

Seconds furthest_deadline(const World& eva) { return eva.clock + seconds_of(eva, kFurthestBeats); }

bool is_due(const World& eva, const Seconds& deadline) { return eva.clock >= deadline; }

Seconds need_went_bad(World& eva, Until cut_off) {
    DicePair dice = draw_dice(eva.base.random);
    const Upset upset = dice.first.roll(2) == 0 ? Upset::Sad : Upset::Angry;
    if (upset > eva.upset) eva.upset = upset;
    sound(eva, Cue::Call);
    return time_after(eva, cut_off, dice.second, eva.clock);
}

}  // namespace pet
}  // namespace menagerie
