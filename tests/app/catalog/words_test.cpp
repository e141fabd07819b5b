#include "app/catalog/words.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "app/recording/replay.hpp"

namespace menagerie::host {
namespace {

AnyWorld fresh(GameId game) { return first_world(recording_from(Setup{game, 1})); }

TEST_CASE("a transition is told with the values that decided it") {
    AnyWorld world = fresh(GameId::Dragon);
    world.dragon.dragon.health = 76;
    std::string told;
    Listener tell([&](Event event) { told = describe(world.game, event, &world); });
    step(world, {}, tell);
    CHECK(told == "Owner: Move → Heal, dragon health 76 is below 80");
}

TEST_CASE("every field that a reason quotes exists") {
    for (const GameId game : games()) {
        const AnyWorld world = fresh(game);
        for (const MachineInfo& machine : catalog(game).machines) {
            for (uint8_t row = 0; row < machine.table->row_count; ++row) {
                const std::string reason = reason_of(game, machine.id, row, &world);
                CHECK_MESSAGE(reason.find_first_of("{}") == std::string::npos, reason);
            }
        }
    }
}

TEST_CASE("trace lines have the documented form") {
    CHECK(event_json(GameId::Pirate, 301, {pirate::kBullet, 0, 0, 1}, nullptr) ==
          R"({"tick":301,"machine":"bullet","from":"Ready","to":"Flying","why":"fire pressed"})");
    CHECK(event_json(GameId::Dragon, 812, {kMessageSource, 1, dragon::kOwner, dragon::kDragon},
                     nullptr) ==
          R"({"tick":812,"message":"MonsterSeen","sender":"owner","receiver":"dragon"})");
    CHECK(event_json(GameId::Pet, 0, {pet::kMood, kSetRow, 2, 2}, nullptr) ==
          R"({"tick":0,"machine":"mood","from":"Content","to":"Content","why":"set"})");
}

TEST_CASE("an event from a faulty target is shown by its numbers") {
    CHECK(describe(GameId::Pet, {77, 99, 1, 2}, nullptr) == "77: 1 → 2, row 99");
}

TEST_CASE("the world's JSON is flat and has every public field") {
    const std::pair<GameId, const char*> kPublic[] = {
        {GameId::Pet,
         "mood.state,hunger.state,toilet.state,sickness.state,growth.state,life.state,health,"
         "happiness,discipline,clock,mood_clock,time_to_hungry,time_to_starve,time_to_toilet,"
         "time_to_release,time_to_sick,attention_needed,spanks_needed,time_to_naughty,"
         "improved_mood,play_points,tickle_points,time_to_degenerate,useless_limit,attention,"
         "useless_actions,hunger_level,health_upgrade_points,corrections,form,mortal"},
        {GameId::Dragon,
         "game.state,owner.state,dragon.state,monster3.state,owner.health,owner.x,owner.y,"
         "dragon.health,dragon.hunger,dragon.x,dragon.y,monster0.health,monster3.x,monster3.y,"
         "score"},
        {GameId::Pirate,
         "game.state,bullet.state,spawner.state,ghost3.state,protector.state,pirate.health,"
         "pirate.x,pirate.y,pirate.in_healing_area,bullet.x,bullet.y,ghost0.health,ghost3.x,"
         "ghost3.y,protector.x,protector.y,healing_area.x,healing_area.y,kills"}};
    for (const auto& [game, fields] : kPublic) {
        const auto json = nlohmann::json::parse(world_json(5, fresh(game)));
        CHECK(json["tick"] == 5);
        CHECK(json["fingerprint"].get<std::string>().size() == 8);
        const auto all = catalog(game).fields;
        const auto is_first = [](const Field& field) { return field.first_version == 1; };
        CHECK(std::ssize(json["world"]) == std::count_if(all.begin(), all.end(), is_first) - 2);
        for (const std::string& name : split_names(fields)) {
            CHECK_MESSAGE(json["world"].contains(name), name);
        }
    }
}

}  // namespace
}  // namespace menagerie::host
