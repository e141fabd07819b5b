// The cards of races and of today's challenge, in each mode of each game that has them.
#include "app/race/commands.hpp"
#include "app/race/races.hpp"
#include "app/recording/bot.hpp"
#include "tests/app/gallery.hpp"

namespace menagerie::test {
namespace {

// Makes the player's game the recording as far as `tick`, with the marks that it has.
void play_as(app::App& app, const host::Recording& recording, uint64_t tick) {
    app::Session& session = app.session(recording.game());
    const app::Session::Marks marks = session.marks;
    session.restart(host::cut_at(recording, tick));
    session.marks = marks;
}

void tour_race(Gallery& gallery, const Setup& setup) {
    Studio& studio = gallery.studio();
    app::App& app = studio.app();
    const std::string name =
        "race-" + host::catalog(setup.game).name + std::to_string(setup.rules) + '-';
    const auto theirs = host::make_challenge(host::let_bot_play(setup), true);
    const host::Recording shooting{
        setup, {}, {{0, host::Verb::Press, index_of(Button::Fire), 0}}, host::kLongestRunTicks};
    const auto ours = host::make_challenge(shooting, false);
    if (!theirs || !ours) return gallery.complain(name, theirs.error() + ours.error());

    app.races().open(app, *theirs);
    gallery.check(name + "start", "You are challenged!");
    app.restart_game(setup);
    studio.film(0);
    play_as(app, ours->recording, ours->recording.end * 2 / 3);
    gallery.check(name + "playing", "");
    if (!last_frame()["rival"].is_object()) gallery.complain(name, "the rival is gone");
    app.lose_focus();
    gallery.check(name + "paused", "Paused");
    play_as(app, ours->recording, ours->recording.end);
    studio.film(1700);
    gallery.check(name + "ending", "Challenge back");
    app.open_dialog("menu");
    gallery.check(name + "menu", "Open a link");
    app.show_game(app::route_to(setup));
    gallery.check(name + "alone", "Race your best");
}

}  // namespace

void tour_races(Gallery& gallery) {
    app::App& app = gallery.studio().app();
    for (const GameId game : host::games()) {
        if (!host::can_be_raced(game)) continue;
        for (uint8_t rules = 1; rules <= newest_rules(game); ++rules)
            tour_race(gallery, {.game = game, .seed = 2, .rules = rules});
    }
    const Setup daily = app::daily_setup(GameId::Dragon, app::today(app));
    app.show_game(app::route_to(daily));
    gallery.check("daily-start", "Another seed");
    app.session(daily.game).run(host::kLongestRunTicks);
    gallery.studio().film(1700);
    gallery.check("daily-ending", "Share the result");
    app.go_home();
    gallery.check("daily-home", "");
    app.open_dialog("daily");
    gallery.check("daily-dialog", "Today's challenge");
    app.open_dialog("link");
    gallery.check("link-dialog", "Open a link");
}

}  // namespace menagerie::test
