// A game for a test to play: set it up, act, and look at the world and at what happened.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <string>
#include <vector>

#include "app/catalog/words.hpp"

namespace menagerie::test {

class Story : private Sink {
  public:
    explicit Story(const Setup& setup) { start(world, setup); }

    AnyWorld world{};
    uint8_t held = 0;

    struct Happening {
        uint64_t tick;
        Event event;
    };
    std::vector<Happening> log;

    uint64_t now() const { return to_count(basics_of(world).tick); }
    void wait(uint64_t ticks = 1) { advance(world, {held, Action::None}, to_ticks(ticks), *this); }
    void wait_seconds(uint64_t seconds) { wait(seconds * kTicksPerSecond); }
    void tap(Action action) { step(world, {held, action}, *this); }
    void tap(Button button) {
        step(world, {static_cast<uint8_t>(held | bit_of(button)), Action::None}, *this);
    }

    // Steps until the condition holds, and returns how long that took.
    uint64_t until(const std::function<bool()>& condition, uint64_t limit_ticks = 60'000) {
        const uint64_t began = now();
        while (!condition() && now() - began < limit_ticks) wait();
        REQUIRE(condition());
        return now() - began;
    }

    // As a recording's `set` line.
    void set(std::string_view name, uint32_t value) {
        REQUIRE(set_field(world, field(name), value, *this));
    }
    template <class Enum, class = decltype(names_of(Enum{}))>
    void set(std::string_view name, Enum value) {
        set(name, index_of(value));
    }
    uint32_t get(std::string_view name) const { return host::value_of(world, field(name)); }

    // How many times the machine has changed state by its table.
    int changes(uint8_t machine) const {
        return count(
            [&](Event e) { return e.source == machine && e.from != e.to && e.what != kSetRow; });
    }
    int sent(Message message) const {
        return count(
            [&](Event e) { return e.source == kMessageSource && e.what == index_of(message); });
    }
    int heard(Cue cue) const {
        return count([&](Event e) { return e.source == kCueSource && e.what == index_of(cue); });
    }

  private:
    void report(Event event) override { log.push_back({now(), event}); }

    uint8_t field(std::string_view name) const {
        const auto index = host::catalog(world.game).find_field(name);
        REQUIRE_MESSAGE(index.has_value(), name);
        return index.value();
    }

    int count(const std::function<bool(Event)>& matches) const {
        int found = 0;
        for (const Happening& happening : log) found += matches(happening.event) ? 1 : 0;
        return found;
    }
};

// Whether two worlds differ in nothing but their tick.
inline bool same_but_for_tick(AnyWorld a, const AnyWorld& b) {
    basics_of(a).tick = basics_of(b).tick;
    return fingerprint(a) == fingerprint(b);
}

}  // namespace menagerie::test
