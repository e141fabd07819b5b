// An Eva for one rule at a time: nothing happens to her until the test brings it on.
#pragma once

#include <set>

#include "core/pet/tuning.hpp"
#include "tests/support/story.hpp"

namespace menagerie::test {

using namespace pet;

constexpr uint32_t kSeeds = 200;
constexpr Seconds kNever = 1'000'000'000;
constexpr Mood kMoods[] = {Mood::Excited, Mood::Happy, Mood::Content, Mood::Bored,
                           Mood::Lonely,  Mood::Sad,   Mood::Angry,   Mood::Naughty};

constexpr uint64_t kHour = 3600;
constexpr uint64_t kDay = 24 * kHour;
constexpr Action kLights = action_of(Care::Lights);
constexpr Action kGift = action_of(Care::Gift);
constexpr Action kTakeEgg = action_of(Care::Egg);

// Under version 2.
inline Setup born_at(uint8_t hour, Pace pace = Pace::Daily, uint32_t seed = 1) {
    const host::Catalog& names = host::catalog(GameId::Pet);
    Setup setup{.game = GameId::Pet, .seed = seed, .pace = pace, .rules = 2};
    set_option(setup, 2, names.fields[names.options[2]].option_for(hour));
    return setup;
}

struct Eva : Story {
    explicit Eva(uint32_t seed = 1, Mood mood = Mood::Content) : Eva({GameId::Pet, seed}, mood) {}
    explicit Eva(const Setup& setup, Mood mood = Mood::Content) : Story(setup) {
        World& her = world.pet;
        her.time_to_hungry = her.time_to_toilet = her.time_to_sick = her.time_to_grow = kNever;
        her.time_to_starve = her.time_to_release = kNever;
        set("mood.state", mood);
    }

    World* operator->() { return &world.pet; }

    // Keeps her in this mood until an input moves her.
    void hold_mood() { world.pet.time_to_naughty = world.pet.time_to_degenerate = kNever; }

    // Waits until the tick before `clock` reaches this value.
    void wait_to_brink_of(Seconds deadline) {
        wait((deadline - world.pet.clock) * uint64_t{kTicksPerSecond} - world.pet.millisecond - 1);
    }

    // Gives an action until her mood changes, and returns how often.
    int repeat(Action action) {
        const int before = changes(kMood);
        int given = 0;
        for (; changes(kMood) == before && given < 100; ++given) tap(action);
        return given;
    }
};

// The values that something takes over many seeds.
template <class Look>
auto over_seeds(Mood mood, Look look) {
    std::multiset<decltype(look(std::declval<Eva&>()))> values;
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        Eva eva(seed, mood);
        values.insert(look(eva));
    }
    return values;
}

template <class T>
std::set<T> distinct(const std::multiset<T>& values) {
    return {values.begin(), values.end()};
}

template <class T>
double mean(const std::multiset<T>& values) {
    double sum = 0;
    for (const T value : values) sum += value;
    return sum / static_cast<double>(values.size());
}

}  // namespace menagerie::test
