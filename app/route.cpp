#include "app/route.hpp"

#include <charconv>

#include "app/catalog/catalog.hpp"
#include "app/recording/pet_code.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {
namespace {

std::optional<uint32_t> number_in(std::string_view digits) {
    uint32_t number = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, number);
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace

host::Result<Route> parse_link(const Link& link) {
    Route route{.seed = number_in(link.seed),
                .watching = link.watch == "1",
                .lesson = number_in(link.lesson).value_or(0),
                .dialog = host::lower_case(link.dialog)};
    for (const GameId game : host::games()) {
        if (host::same_word(link.game, host::catalog(game).name)) route.game = game;
    }
    if (!route.game && !link.game.empty()) {
        return host::Failure{"The link's game must be pet, dragon or pirate, not “" +
                             host::limit_name(link.game) + "”."};
    }
    if (!route.seed && !link.seed.empty()) {
        return host::Failure{"The link's seed must be a number from 0 to 4294967295, not “" +
                             host::limit_name(link.seed) + "”."};
    }
    if (route.seed && !route.game) {
        return host::Failure{"The link has a seed but names no game. It should end like ?" +
                             query_of({GameId::Pirate, route.seed}) + '.'};
    }
    return route;
}

std::string query_of(const Route& route) {
    std::string query;
    if (route.game) query += "&game=" + host::catalog(*route.game).name;
    if (route.seed) query += "&seed=" + std::to_string(*route.seed);
    if (route.watching) query += "&watch=1";
    if (route.lesson != 0) query += "&lesson=" + std::to_string(route.lesson);
    if (!route.dialog.empty()) query += "&dialog=" + route.dialog;
    return query.erase(0, 1);
}

std::vector<std::string> trail_to(const Route& route) {
    std::vector<std::string> trail{""};
    for (const Route& step :
         {Route{route.game, route.seed}, Route{route.game, route.seed, route.watching},
          Route{route.game, route.seed, route.watching, route.lesson}, route}) {
        if (query_of(step) != trail.back()) trail.push_back(query_of(step));
    }
    return trail;
}

}  // namespace menagerie::app
