#include "app/route.hpp"

#include "app/catalog/catalog.hpp"
#include "app/front_end.hpp"
#include "app/text/number.hpp"
#include "app/text/text_file.hpp"
#include "app/text/word_list.hpp"

namespace menagerie::app {
namespace {

host::Result<uint8_t> parse_rules(std::string_view digits, const host::Catalog& game) {
    const uint32_t rules = digits.empty() ? 1 : host::number_in<uint32_t>(digits).value_or(0);
    if (rules == 0) {
        return host::Failure{"The link's rules must be a version, such as 1, not “" +
                             host::limit_name(digits) + "”."};
    }
    if (rules > game.newest_rules) {
        return host::Failure{"The link needs a newer release: it is for version " +
                                 std::to_string(rules) + " of the rules of " + game.title +
                                 ", and the newest here is " + std::to_string(game.newest_rules) +
                                 '.',
                             host::FailureKind::Newer};
    }
    return static_cast<uint8_t>(rules);
}

// A challenge names its own game, seed and rules, whatever the rest of the address says.
host::Result<Route> with_challenge(Route route, std::string_view fragment) {
    const auto challenge = host::parse_challenge(fragment);
    if (!challenge) return challenge.failure();
    const Setup& setup = challenge->recording.setup;
    route.game = setup.game;
    route.seed = setup.seed;
    route.rules = setup.rules;
    route.rival = challenge->code;
    return route;
}

// Refuses an unknown game, and a seed that is no number. A program of one game needs none named.
host::Result<Route> with_game(Route route, const Address& address) {
    route.game = host::find_game(address.game);
    if (!route.game && !address.game.empty()) {
        return host::Failure{"The link's game must be " +
                             host::word_list(host::game_names(), "or") + ", not “" +
                             host::limit_name(address.game) + "”."};
    }
    if (!route.seed && !address.seed.empty()) {
        return host::Failure{"The link's seed must be a number from 0 to 4294967295, not “" +
                             host::limit_name(address.seed) + "”."};
    }
    if (!has_home()) route.game = host::games().front();
    return route;
}

// The rules matter only with a seed, or for a game that has several modes.
host::Result<Route> with_rules(Route route, const Address& address) {
    if (!route.seed && (!route.game || mode_count(*route.game) == 1)) return route;
    if (!route.seed && address.game.empty() && address.rules.empty()) {
        route.rules = kUsualRules;
        return route;
    }
    if (!route.game) {
        return host::Failure{"The link has a seed but names no game. It should end like ?" +
                             query_of({host::games().back(), route.seed}) + '.'};
    }
    const auto rules = parse_rules(address.rules, host::catalog(*route.game));
    if (!rules) return rules.failure();
    route.rules = *rules;
    return route;
}

}  // namespace

bool has_home() { return host::games().size() > 1; }

Route route_to(const Setup& setup) {
    return {.game = setup.game, .seed = setup.seed, .rules = setup.rules};
}

Route route_to(const host::Challenge& challenge) {
    Route route = route_to(challenge.recording.setup);
    route.rival = challenge.code;
    return route;
}

Route route_to(GameId game, std::optional<uint32_t> seed) {
    if (seed) return route_to(host::newest_setup(game, *seed));
    return game == host::kept_game() ? Route{game} : Route{.game = game, .rules = kUsualRules};
}

host::Result<Route> parse_address(const Address& address) {
    const Route route{.seed = host::number_in<uint32_t>(address.seed),
                      .watching = address.watch == "1",
                      .lesson = host::number_in<uint32_t>(address.lesson).value_or(0),
                      .dialog = host::lower_case(address.dialog),
                      .console = address.console == "1"};
    if (host::resembles_challenge(address.fragment)) return with_challenge(route, address.fragment);
    const auto routed = with_game(route, address);
    if (!routed) return routed.failure();
    return with_rules(*routed, address);
}

std::string query_of(const Route& route) {
    std::string query;
    if (route.game) query += "&game=" + host::catalog(*route.game).name;
    if (route.seed) query += "&seed=" + std::to_string(*route.seed);
    if (route.seed && route.rules != 1) query += "&rules=" + std::to_string(route.rules);
    if (route.console) query += "&console=1";
    if (route.watching) query += "&watch=1";
    if (route.lesson != 0) query += "&lesson=" + std::to_string(route.lesson);
    if (!route.dialog.empty()) query += "&dialog=" + route.dialog;
    if (!route.rival.empty()) query += '#' + std::string(host::kChallengeKey) + route.rival;
    return query.erase(0, 1);
}

std::vector<std::string> trail_to(const Route& route) {
    std::vector<std::string> trail;
    const auto add = [&](const Route& step) {
        if (trail.empty() || query_of(step) != trail.back()) trail.push_back(query_of(step));
    };
    if (has_home()) add({});
    Route step = route.bare();
    step.console = false;
    add(step);
    step.console = route.console;
    add(step);
    step.watching = route.watching;
    add(step);
    step.lesson = route.lesson;
    add(step);
    add(route);
    return trail;
}

}  // namespace menagerie::app
