#include "app/inspector/readings.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "app/catalog/graph.hpp"
#include "app/inspector/packed.hpp"
#include "app/recording/replay.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

AnyWorld world_after(const std::string& text) {
    const auto recording = host::parse_recording("menagerie 1\n" + text);
    REQUIRE_MESSAGE(recording, recording.error());
    return last_world(*recording);
}

TEST_CASE("a way out quotes the present values and says whether its guard holds") {
    const auto heal_row = [](int health) {
        const AnyWorld world = world_after("game dragon\nseed 1\n0 set dragon.health " +
                                           std::to_string(health) + "\n0 end\n");
        const auto ways = ways_of(world, host::catalog(world.game).machines[dragon::kOwner]);
        return *std::find_if(ways.begin(), ways.end(),
                             [](const Way& way) { return way.target == "→ Heal"; });
    };
    CHECK(heal_row(76).reason == "dragon health 76 is below 80");
    CHECK(heal_row(76).verdict == Verdict::Wins);
    CHECK(heal_row(80).verdict == Verdict::Fails);
}

TEST_CASE("the first countdown that a state waits for is Eva's next transition, to the tick") {
    for (uint32_t seed = 0; seed < 20; ++seed) {
        AnyWorld world = world_after("game pet\nseed " + std::to_string(seed) + "\n1234 end\n");
        const auto countdowns = countdowns_of(world);
        const auto first = std::find_if(countdowns.begin(), countdowns.end(),
                                        [](const Countdown& one) { return !one.outcome.empty(); });
        REQUIRE(first != countdowns.end());
        int transitions = 0;
        host::Listener listener([&](Event event) { transitions += is_transition(event) ? 1 : 0; });
        advance(world, {}, to_ticks(first->ticks - 1), listener);
        CHECK(transitions == 0);
        step(world, {}, listener);
        CHECK(transitions > 0);
    }
}

TEST_CASE("a typed value must be a whole number in the field's range") {
    const host::Catalog& names = host::catalog(GameId::Pet);
    const Field& points = names.fields[names.find_field("play_points").value_or(0)];
    CHECK(*parse_number(points, "2") == 2);
    for (const char* typed : {"", "0", "3", "-1", "1.0", "x", "18446744073709551617"}) {
        CHECK(parse_number(points, typed).error() == "Give a whole number from 1 to 2.");
    }
}

TEST_CASE("times read as a clock, and waits round up") {
    CHECK(host::ticks_text(65'025) == "1:05.025");
    CHECK(host::ticks_text(7'265'000) == "2:01:05");
    CHECK(host::ticks_text(266'460'000) == "3 d 2:01");
    CHECK(host::duration_text(1) == "1 s");
    CHECK(host::duration_text(185'000) == "3 min 5 s");
    CHECK(host::duration_text(90'000'000) == "1 d 1 h");
}

// An arrow ends on its target's box, give or take a rounded corner.
bool touches(Spot tip, const NodeShape& node) {
    constexpr int kSlackPoints = 6;
    return std::abs(tip.x - node.centre.x) <= node.size.x / 2 + kSlackPoints &&
           std::abs(tip.y - node.centre.y) <= node.size.y / 2 + kSlackPoints;
}

TEST_CASE("every table has a layout, with every row on an arrow that ends at its target") {
    CHECK(packed_layouts().size() == host::diagram_names().size());
    for (const Layout& layout : packed_layouts()) {
        const std::string name = host::catalog(layout.game).name + '.' + std::string(layout.kind);
        CAPTURE(name);
        const host::MachineInfo& machine = *host::find_machine(name)->machine;
        const std::vector<host::Arrow> arrows = host::arrows_of(machine);
        REQUIRE(layout.arrows.size() == arrows.size());
        std::vector<bool> drawn(machine.table->row_count);
        for (size_t index = 0; index < arrows.size(); ++index) {
            for (const uint8_t row : arrows[index].rows) drawn[row] = true;
            CHECK(std::any_of(layout.nodes.begin(), layout.nodes.end(), [&](const NodeShape& node) {
                return node.state == arrows[index].to && touches(layout.arrows[index].tip, node);
            }));
        }
        CHECK(std::count(drawn.begin(), drawn.end(), false) == 0);
    }
}

TEST_CASE(
    "a fainted Eva's machines are shown to stand still, with no countdown and no row that holds") {
    // Her meal time passes while she lies there, so a guard of her hunger holds.
    const std::string faints = "game pet\nseed 1\n0 set health 0\n";
    const AnyWorld fainted = world_after(faints + "50000 end\n");
    const auto& machines = host::catalog(GameId::Pet).machines;
    REQUIRE(host::guard_holds(fainted, machines[pet::kHunger], 1));
    REQUIRE(fainted.pet.time_to_sick > fainted.pet.clock);

    CHECK(standstills_of(fainted) ==
          std::vector<std::string>{
              "Hunger, toilet, sickness, growth and mood stand still until life is Awake."});
    CHECK(countdowns_of(fainted).empty());
    for (const host::MachineInfo& machine : machines) {
        CHECK(stands_still(fainted, machine) == (machine.id != pet::kLife));
        if (machine.id == pet::kLife) continue;
        CHECK(nesting_of(fainted, machine) == "It stands still until life is Awake.");
        for (const Way& way : ways_of(fainted, machine)) {
            CHECK((way.verdict == Verdict::Waits || way.verdict == Verdict::NotTried));
            CHECK_FALSE(way.due_ticks);
        }
    }

    const AnyWorld woken = world_after(faints + "50000 tap medicine\n50001 end\n");
    CHECK(standstills_of(woken).empty());
    CHECK_FALSE(countdowns_of(woken).empty());
    CHECK(nesting_of(woken, machines[pet::kMood]) == "It runs only while life is Awake.");
}

}  // namespace
}  // namespace menagerie::app::inspector
