// The parts of the front end that need no window.
#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "app/catalog/catalog.hpp"
#include "app/gfx/packed.hpp"
#include "app/gfx/raster.hpp"
#include "app/past_games.hpp"
#include "app/route.hpp"
#include "app/sound/synth.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("every packed picture draws something") {
    for (const PackedArt& art : packed_art()) {
        CAPTURE(std::string(art.name));
        const Bitmap bitmap = rasterise(art.name, 32 / canvas_of(art.name).y, {0, 0}, 32, 32);
        CHECK(std::any_of(bitmap.pixels.begin(), bitmap.pixels.end(),
                          [](Colour pixel) { return pixel >> 24 != 0; }));
    }
}

TEST_CASE("packing a picture takes only its comments and its spaces") {
    const auto bare = [](std::string svg) {
        for (size_t at = svg.find("<!--"); at != std::string::npos; at = svg.find("<!--", at))
            svg.erase(at, svg.find("-->", at) + 3 - at);
        std::erase_if(svg, [](char letter) { return letter == ' ' || letter == '\n'; });
        return svg;
    };
    const auto folder = std::filesystem::path(MENAGERIE_SOURCE_DIR) / "public";
    for (const PackedArt& art : packed_art()) {
        const std::string name(art.name);
        std::ifstream file(folder / (name == "icon" ? "." : "art") / (name + ".svg"));
        CAPTURE(name);
        CHECK(bare(std::string(svg_of(name))) == bare({std::istreambuf_iterator<char>(file), {}}));
    }
}

TEST_CASE("every cue has a sound of its own, which ends without a click") {
    std::set<std::vector<int16_t>> sounds;
    for (uint8_t cue = 1; cue < count_of<Cue>(); ++cue) {
        CAPTURE(host::names<Cue>()[cue]);
        const std::vector<int16_t> samples = synthesise(static_cast<Cue>(cue));
        REQUIRE_FALSE(samples.empty());
        CHECK(*std::max_element(samples.begin(), samples.end()) > 3000);
        CHECK(std::abs(samples.back()) < 50);
        CHECK(sounds.insert(samples).second);
    }
}

TEST_CASE("a link names a game and a seed, or says what is wrong with it") {
    CHECK(*parse_address({}) == Route{});
    CHECK(parse_address({"Pirate"})->game == GameId::Pirate);
    CHECK(parse_address({"pet", "0"})->seed == 0);
    for (const char* seed : {"-1", "1.5", "12x", "4294967296"}) {
        CHECK(parse_address({"pet", seed}).error().find(seed) != std::string::npos);
    }
    CHECK(parse_address({"chess", "1"}).error().find("chess") != std::string::npos);
    CHECK(parse_address({"", "1"}).error().ends_with("?game=pirate&seed=1."));
}

TEST_CASE("an address has the version of the rules, unless that is the first") {
    CHECK(parse_address({.game = "pirate", .seed = "4"})->rules == 1);
    CHECK(query_of(*parse_address({.game = "pirate", .seed = "4", .rules = "1"})) ==
          "game=pirate&seed=4");
    Route later = route_to({.game = GameId::Pirate, .seed = 4, .rules = 2});
    later.dialog = "menu";
    CHECK(trail_to(later) == std::vector<std::string>{"", "game=pirate&seed=4&rules=2",
                                                      "game=pirate&seed=4&rules=2&dialog=menu"});
    for (const char* rules : {"0", "-1", "two", "1.5"}) {
        CHECK(parse_address({.game = "pirate", .seed = "4", .rules = rules}).error().find(rules) !=
              std::string::npos);
    }
    const auto newer = parse_address({.game = "pirate", .seed = "4", .rules = "257"});
    CHECK(newer.failure().kind == host::FailureKind::Newer);
    CHECK(newer.error().find("version 257") != std::string::npos);
}

TEST_CASE("the trail to a route has one step for each thing that lies over Home") {
    using Trail = std::vector<std::string>;
    CHECK(trail_to({}) == Trail{""});
    CHECK(trail_to({.dialog = "menu"}) == Trail{"", "dialog=menu"});
    CHECK(trail_to(*parse_address({"pet", "", "1", "2", "help"})) ==
          Trail{"", "game=pet", "game=pet&watch=1", "game=pet&watch=1&lesson=2",
                "game=pet&watch=1&lesson=2&dialog=help"});
    CHECK(trail_to(*parse_address({.watch = "1", .console = "1"})) ==
          Trail{"", "console=1", "console=1&watch=1"});
    CHECK(trail_to(*parse_address({.game = "pet", .console = "1"})) ==
          Trail{"", "game=pet", "game=pet&console=1"});
}

TEST_CASE("past games keep the longest, and a game that goes on is listed once") {
    const auto game = [](uint32_t seed, uint64_t ticks) {
        return PastGame{host::cut_at(host::recording_from(Setup{GameId::Pirate, seed}), ticks)};
    };
    PastGames past;
    past.add(game(0, 100));
    past.add(game(0, 9000));
    CHECK(past.all().size() == 1);
    for (uint32_t seed = 1; seed < 30; ++seed) past.add(game(seed, 100 - seed));
    CHECK(past.all().size() == PastGames::kMost);
    CHECK(past.all().front().recording.setup.seed == 29);
    CHECK(past.all().back().recording.end == 9000);
}

}  // namespace
}  // namespace menagerie::app
