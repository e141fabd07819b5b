// How long a link is, for three minutes of five presses a second. `race_tests -tc='three*' -s`
// prints the figures of docs/performance.md.
#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "app/challenge/challenge.hpp"
#include "app/screens/steering.hpp"

namespace menagerie::app {
namespace {

constexpr uint64_t kRunTicks = 180'000;
constexpr size_t kChanges = 1800;
constexpr char kSite[] = "https://a-rather-long-name.example.org/games/menagerie/index.html";

struct Toggle {
    uint64_t ms;
    uint8_t button;
};
using Hands = std::vector<Toggle>;

// Each press is of any free button at any moment, and lasts from 30 to 330 ms.
Hands hurried_hands(uint32_t seed) {
    std::mt19937 random(seed);
    std::vector<uint64_t> starts(kChanges / 2);
    for (uint64_t& start : starts) start = random() % (kRunTicks - 1000);
    std::sort(starts.begin(), starts.end());
    Hands hands;
    uint64_t free_at[count_of<Button>()] = {};
    for (uint64_t start : starts) {
        auto button = static_cast<uint8_t>(random() % count_of<Button>());
        for (; free_at[button] > start; ++start) button = random() % count_of<Button>();
        const uint64_t end = start + 30 + random() % 300;
        hands.insert(hands.end(), {{start, button}, {end, button}});
        free_at[button] = end + 60;
    }
    std::stable_sort(hands.begin(), hands.end(), [](Toggle a, Toggle b) { return a.ms < b.ms; });
    return hands;
}

// The hardest to foretell: any button goes down or up at any moment.
Hands random_hands(uint32_t seed) {
    std::mt19937 random(seed);
    Hands hands(kChanges);
    for (Toggle& toggle : hands)
        toggle = {random() % kRunTicks, static_cast<uint8_t>(random() % count_of<Button>())};
    std::stable_sort(hands.begin(), hands.end(), [](Toggle a, Toggle b) { return a.ms < b.ms; });
    return hands;
}

// As a screen gives them to its session, frame by frame. The pirate is kept alive by edits, which
// are then left out, so that no seed ends the run early.
host::Recording played_live(const Hands& hands, double hertz) {
    Session session(host::recording_from(Setup{GameId::Pirate, 4'000'000'000}));
    const uint8_t health = host::catalog(GameId::Pirate).find_field("pirate.health").value();
    const uint8_t kills = host::catalog(GameId::Pirate).find_field("kills").value();
    auto next = hands.begin();
    uint8_t held = 0;
    for (double now_ms = 0; session.tick() < kRunTicks; now_ms += 1000 / hertz) {
        uint8_t pressed = 0;
        for (; next != hands.end() && static_cast<double>(next->ms) <= now_ms; ++next) {
            held ^= 1U << next->button;
            pressed |= held & 1U << next->button;
        }
        steer(session, held, pressed);
        session.pass_time(1000 / hertz);
        session.set_field(health, pirate::kFullHealth);
        session.set_field(kills, 0);
    }
    host::Recording recording = session.recording();
    std::erase_if(recording.lines, [](host::Line line) { return line.verb == host::Verb::Set; });
    return recording;
}

host::Recording written_down(const Hands& hands) {
    host::Recorder recorder(host::recording_from(Setup{GameId::Pirate, 4'000'000'000}));
    Input input{};
    for (const Toggle toggle : hands) {
        recorder.played(input, toggle.ms - recorder.recording().end);
        input.buttons ^= 1U << toggle.button;
    }
    recorder.played(input, kRunTicks - recorder.recording().end);
    return recorder.recording();
}

size_t link_length(const host::Recording& recording) {
    const std::string letters = host::pack_run({recording});
    const auto again = host::unpack_run(letters);
    REQUIRE(again);
    REQUIRE(again->recording.lines == recording.lines);
    return host::address_of({.recording = recording, .code = host::sealed_code(letters)}, kSite)
        .size();
}

TEST_CASE("three minutes of five presses a second make a link of under 2,000 characters") {
    for (const double hertz : {30.0, 60.0, 144.0}) {
        size_t hurried = 0;
        size_t random = 0;
        for (uint32_t seed = 1; seed <= 10; ++seed) {
            const host::Recording recording = played_live(hurried_hands(seed), hertz);
            // Not one press was lost to the grid. A slower screen merges a few by itself.
            if (hertz >= 60) REQUIRE(recording.lines.size() == kChanges);
            hurried = std::max(hurried, link_length(recording));
            random = std::max(random, link_length(played_live(random_hands(seed), hertz)));
        }
        CAPTURE(hertz);
        CHECK(hurried < 2000);
        CHECK(random < 2000);
    }
}

TEST_CASE("three minutes of presses that keep to no grid still pack exactly") {
    size_t longest = 0;
    for (uint32_t seed = 1; seed <= 10; ++seed)
        longest = std::max(longest, link_length(written_down(hurried_hands(seed))));
    CHECK(longest < 3400);
}

}  // namespace
}  // namespace menagerie::app
