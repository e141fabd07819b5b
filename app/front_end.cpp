#include "app/front_end.hpp"

#include "app/catalog/catalog.hpp"
#include "app/plain/screen.hpp"

namespace menagerie::app {
namespace {

std::vector<FrontEnd> gather() {
    std::vector<FrontEnd> all;
    for (const GameId game : host::games()) all.push_back({.game = game});
    for (FrontEnd& listed : listed_front_ends())
        all[host::place_of(listed.game)] = std::move(listed);
    for (FrontEnd& front_end : all) {
        if (front_end.help.empty()) front_end.help = host::catalog(front_end.game).help;
        if (front_end.draw_controls == nullptr) front_end.draw_controls = draw_plain_controls;
        if (front_end.make_screen == nullptr) front_end.make_screen = make_plain_screen;
    }
    return all;
}

}  // namespace

const FrontEnd& front_end_of(GameId game) {
    static const std::vector<FrontEnd> kAll = gather();
    return kAll[host::place_of(game)];
}

}  // namespace menagerie::app
