// Rules grow by addition. A field, machine, row or constant says which version added it, and a
// world carries the version that it is played under. In an older world the additions stand still
// and are left out of its bytes, so one copy of the rules plays every version.
//
//     struct World {
//         static constexpr uint8_t kNewestRules = rules_up_to("kettle", 2);
//         Basics base;
//     };
//     if (has_rules<2>(world)) ...
#pragma once

#include "core/base/constant_list.hpp"
#include "core/base/named_enum.hpp"

// A build leaves later versions out by defining this, as in "kettle=1 other=2".
#ifndef MENAGERIE_RULES_LIMITS
#define MENAGERIE_RULES_LIMITS ""
#endif

namespace menagerie {

constexpr uint8_t kMaxRulesVersion = 8;

// `newest`, or less if this build leaves the game's later versions out.
constexpr uint8_t rules_up_to(const char* game, uint8_t newest,
                              const char* limits = MENAGERIE_RULES_LIMITS) {
    const unsigned letters = constant_text::length(game);
    for (unsigned at = 0; at + letters + 1 < constant_text::length(limits); ++at) {
        if ((at == 0 || limits[at - 1] == ' ') && limits[at + letters] == '=' &&
            constant_text::begin_alike(limits + at, game, letters)) {
            const auto limit = static_cast<uint8_t>(limits[at + letters + 1] - '0');
            return limit < newest ? limit : newest;
        }
    }
    return newest;
}

// World::kNewestRules, or 1 if it has none.
template <class World, class = void>
struct NewestRules {
    static constexpr uint8_t kValue = 1;
};

template <class World>
struct NewestRules<World, decltype(static_cast<void>(World::kNewestRules))> {
    static constexpr uint8_t kValue = World::kNewestRules;
};

namespace rules_versions {

template <bool IsBuilt, uint8_t Version>
struct Test {
    template <class World>
    static constexpr bool passes(const World& world) {
        return world.base.later_rules >= Version - 1;
    }
};

template <uint8_t Version>
struct Test<false, Version> {
    template <class World>
    static constexpr bool passes(const World& /*world*/) {
        return false;
    }
};

template <>
struct Test<true, 1> {
    template <class World>
    static constexpr bool passes(const World& /*world*/) {
        return true;
    }
};

}  // namespace rules_versions

// Whether the world is played under this version or a later one.
template <uint8_t Version, class World>
constexpr bool has_rules(const World& world) {
    return rules_versions::Test<(Version <= NewestRules<World>::kValue), Version>::passes(world);
}

// The top of a range in the versions before it was raised.
struct EarlierTops {
    uint32_t top[kMaxRulesVersion] = {};
    bool is_set[kMaxRulesVersion] = {};

    constexpr void set(uint8_t version, uint32_t value) {
        top[version - 1] = value;
        is_set[version - 1] = true;
    }

    constexpr uint32_t in(uint8_t version, uint32_t newest) const {
        for (unsigned at = version - 1U; at < kMaxRulesVersion; ++at) {
            if (is_set[at]) return top[at];
        }
        return newest;
    }
};

}  // namespace menagerie
