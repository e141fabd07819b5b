#include "app/front_end.hpp"

#include "app/plain/defaults.hpp"

namespace menagerie::app {
namespace {

std::vector<FrontEnd> gather() {
    std::vector<FrontEnd> all;
    for (const GameId game : host::games()) all.push_back({.game = game});
    for (FrontEnd& listed : listed_front_ends())
        all[host::place_of(listed.game)] = std::move(listed);
    for (FrontEnd& front_end : all) fill_in_plainly(front_end);
    return all;
}

}  // namespace

const FrontEnd& front_end_of(GameId game) {
    static const std::vector<FrontEnd> kAll = gather();
    return kAll[host::place_of(game)];
}

uint8_t mode_count(GameId game) {
    return std::min(static_cast<uint8_t>(front_end_of(game).modes.size()), newest_rules(game));
}

const Mode& mode_of(GameId game, uint8_t rules) {
    return front_end_of(game).modes[std::clamp<uint8_t>(rules, 1, mode_count(game)) - 1];
}

}  // namespace menagerie::app
