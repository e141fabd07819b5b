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

}  // namespace menagerie::app
