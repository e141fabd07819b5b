// A described game's clocks: winding them, and how far its deadlines let time be skipped.
#pragma once

#include "core/base/field_walk.hpp"

namespace menagerie {
namespace game_steps {

// Adds seconds to a clock, which stops at its last second. That second has `top` as its upper 16
// bits, and all ones as its lower 16.
MENAGERIE_BY_POINTER inline void wind(uint32_t& clock, uint32_t seconds, uint16_t top) {
    const uint32_t later = clock + seconds;
    const bool fits = later >= seconds && static_cast<uint16_t>(later >> 16) <= top;
    clock = fits ? later : uint32_t{top} << 16 | kWordMax;
}

// A job for ForEach: winds the clock at `Index`, unless it stands still.
template <class World, unsigned Index>
struct Wind {
    static MENAGERIE_INLINE void run(World& world, const uint32_t& seconds) {
        constexpr Field kClock = description_of<World>().fields[Index];
        constexpr uint8_t kOffset = kClock.offset;
        constexpr uint16_t kTop = kClock.most >> 16;
        if (is_live<Index>(world)) wind(at<uint32_t>(world, kOffset), seconds, kTop);
    }
};

// The same for one second, which is all that a tick needs.
MENAGERIE_ONE_COPY inline void wind_once(uint32_t& clock, uint32_t last) {
    if (clock < last) ++clock;
}

template <class World, unsigned Index>
struct WindOnce {
    static MENAGERIE_INLINE void run(World& world) {
        constexpr Field kClock = description_of<World>().fields[Index];
        constexpr uint8_t kOffset = kClock.offset;
        constexpr uint32_t kLast = kClock.most;
        if (is_live<Index>(world)) wind_once(at<uint32_t>(world, kOffset), kLast);
    }
};

// Shortens `wait` to the whole seconds between this one and the nearest of some deadlines. One that
// has passed wraps round to a very long wait.
template <class World>
MENAGERIE_ONE_COPY uint32_t watch(uint32_t wait, const World& world, const uint8_t* offsets) {
    const uint32_t clock = at<uint32_t>(world, from_flash(*offsets));
    for (uint8_t offset = from_flash(*++offsets); offset != 0; offset = from_flash(*++offsets)) {
        // Adding ~clock subtracts clock + 1.
        const uint32_t left = at<uint32_t>(world, offset) + ~clock;
        if (left < wait) wait = left;
    }
    return wait;
}

template <unsigned Count>
struct Offsets {
    uint8_t of[Count + 2];  // of a clock, then of its deadlines, then 0
};

// How many deadlines from the one at `index` on have its clock and its gate.
constexpr unsigned deadlines_alike(const GameFacts& game, unsigned index) {
    const Field& first = game.fields[index];
    unsigned count = 1;
    for (; index + count < game.fields.count; ++count) {
        const Field& next = game.fields[index + count];
        if (next.role != FieldRole::Deadline || next.first_version != first.first_version ||
            game.clock_of(next) != game.clock_of(first) ||
            !gate_of(game, next).is(gate_of(game, first)))
            break;
    }
    return count;
}

// Whether the deadline at `index` is the first of a run of deadlines that are alike.
constexpr bool opens_deadlines(const GameFacts& game, unsigned index) {
    return index == 0 || game.fields[index - 1].role != FieldRole::Deadline ||
           deadlines_alike(game, index - 1) == 1;
}

template <unsigned Count>
constexpr Offsets<Count> offsets_from(const GameFacts& game, unsigned index) {
    Offsets<Count> offsets{};
    offsets.of[0] = game.fields[game.clock_of(game.fields[index])].offset;
    for (unsigned next = 0; next < Count; ++next)
        offsets.of[next + 1] = game.fields[index + next].offset;
    return offsets;
}

// The first of several deadlines that are alike watches them all, in one loop.
template <class World, unsigned Index>
struct Watch {
    static MENAGERIE_INLINE void run(const World& world, uint32_t& wait) {
        constexpr GameFacts kGame = description_of<World>();
        constexpr bool kOpens = opens_deadlines(kGame, Index);
        constexpr unsigned kCount = deadlines_alike(kGame, Index);
        constexpr unsigned kClock = kGame.clock_of(kGame.fields[Index]);
        static constexpr Offsets<kCount> kOffsets MENAGERIE_FLASH =
            offsets_from<kCount>(description_of<World>(), Index);
        if (!kOpens || !is_live<Index>(world) || !is_live<kClock>(world)) return;
        wait = watch(wait, world, kOffsets.of);
    }
};

template <class World,
          bool HasClocks = description_of<World>().count_of_role(FieldRole::Clock) != 0>
struct Clocks {
    static constexpr uint8_t offset_of(FieldRole role) {
        return description_of<World>().fields[description_of<World>().index_of_role(role)].offset;
    }
    static constexpr uint32_t last_second() {
        return description_of<World>()
            .fields[description_of<World>().index_of_role(FieldRole::Clock)]
            .most;
    }

    static MENAGERIE_INLINE bool time_runs(const World& world) {
        constexpr auto kOutcome = description_of<World>().outcome;
        constexpr uint8_t kClock = offset_of(FieldRole::Clock);
        constexpr uint32_t kLast = last_second();
        return kOutcome(world) == Outcome::Playing && at<uint32_t>(world, kClock) < kLast;
    }

    static void pass_seconds(World& world, uint32_t seconds) {
        ForEach<Wind, World, FieldRole::Clock>::run(world, seconds);
    }

    static MENAGERIE_INLINE void tick(World& world) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        uint16_t& millisecond = at<uint16_t>(world, kMillisecond);
        if (!time_runs(world) || ++millisecond != kTicksPerSecond) return;
        millisecond = 0;
        ForEach<WindOnce, World, FieldRole::Clock>::run(world);
    }

    static uint32_t quiet_ticks(const World& world) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        constexpr uint8_t kClock = offset_of(FieldRole::Clock);
        constexpr uint32_t kLast = last_second();
        if (!time_runs(world)) return kLongMax;
        constexpr uint32_t kLongestWait = kLongMax / kTicksPerSecond - 2;
        uint32_t wait = kLast - 1 - at<uint32_t>(world, kClock);
        if (wait > kLongestWait) wait = kLongestWait;
        ForEach<Watch, World, FieldRole::Deadline>::run(world, wait);
        // The tick that reaches the deadline is not a quiet one.
        const uint16_t rest_of_second = kTicksPerSecond - 1 - at<uint16_t>(world, kMillisecond);
        return wait * kTicksPerSecond + rest_of_second;
    }

    static void pass_quietly(World& world, uint32_t ticks) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        uint16_t& millisecond = at<uint16_t>(world, kMillisecond);
        ticks += millisecond;
        millisecond = static_cast<uint16_t>(ticks % kTicksPerSecond);
        pass_seconds(world, ticks / kTicksPerSecond);
    }
};

template <class World>
struct Clocks<World, false> {
    static void tick(World& /*world*/) {}
    static uint32_t quiet_ticks(const World& /*world*/) { return kLongMax; }
    static void pass_quietly(World& /*world*/, uint32_t /*ticks*/) {}
};

}  // namespace game_steps

// Moves the game's clocks on by one tick.
template <class World>
MENAGERIE_INLINE void wind_clocks(World& world) {
    game_steps::Clocks<World>::tick(world);
}

}  // namespace menagerie
