#include "app/race/commands.hpp"

#include "app/catalog/program.hpp"
#include "app/race/races.hpp"
#include "app/screens/steering.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// " by 3 points", or empty.
std::string by(const Lead& lead) { return lead.gap.empty() ? "" : " by " + lead.gap; }

}  // namespace

bool has_races() {
    return std::any_of(host::games().begin(), host::games().end(), host::can_be_raced);
}

Day today(App& app) { return day_at(app.platform().wall_clock_ms()); }

std::string title_with_mode(const Setup& setup) {
    const std::string& title = host::catalog(setup.game).title;
    return mode_count(setup.game) > 1 ? title + ", " + mode_of(setup.game, setup.rules).name
                                      : title;
}

std::string target_in_words(const Rival& rival) {
    const host::Challenge& challenge = rival.challenge();
    std::string words = "To beat: " + standing_of(challenge.last_world).words + '.';
    if (challenge.was_slowed) words += " It was played at a slower speed.";
    if (host::catalog(challenge.recording.game()).is_steered &&
        host::input_period_of(challenge.recording) % kInputPeriodTicks != 0) {
        words += " It was not played by hand.";
    }
    return words;
}

std::string lead_in_words(Rival& rival, const Session& session) {
    const AnyWorld& theirs = rival.world_at(session.tick());
    const Lead lead = lead_of(session.world(), theirs);
    if (lead.sign < 0 && standing_of(theirs).won_at_tick)
        return rival.is_own() ? "Your best run has won" : "Your rival has won";
    return lead.sign == 0 ? "Level" : (lead.sign > 0 ? "Ahead" : "Behind") + by(lead);
}

std::string verdict_in_words(const Rival& rival, const Session& session) {
    if (const std::string_view why = unfairness_of(session); !why.empty())
        return "The race does not count: this run " + std::string(why) + '.';
    const host::Challenge& challenge = rival.challenge();
    const Lead lead = lead_of(session.world(), challenge.last_world);
    const std::string who = rival.is_own() ? "best run" : "rival";
    std::string words = "A draw with your " + who + '.';
    if (lead.sign > 0) words = "You beat your " + who + by(lead) + '!';
    if (lead.sign < 0) words = "Your " + who + " wins" + by(lead) + '.';
    if (lead.sign < 0 && lead.gap.empty())
        words = "Your " + who + " beat you, with " + standing_of(challenge.last_world).words + '.';
    if (challenge.was_slowed == session.marks.was_slowed) return words;
    return words + (challenge.was_slowed ? " That run was slowed." : " This run was slowed.");
}

std::string streak_in_words(App& app, Day day) {
    const uint32_t streak = app.races().days().streak_on(day);
    return streak == 0 ? "" : "Streak: " + host::counted(streak, "day");
}

std::string daily_text(App& app, const Session& session) {
    const Setup& setup = session.recording().setup;
    const Day day = session.marks.daily.value_or(0);
    const std::string site = app.platform().site_address();
    return host::program().title + " challenge of " + date_text(day) + '\n' +
           title_with_mode(setup) + ": " + standing_of(session.world()).words +
           (session.marks.was_slowed ? " (slowed)\n" : "\n") + streak_in_words(app, day) +
           (site.empty() ? "" : '\n' + site + '?' + query_of(route_to(setup)));
}

void show_new_start(App& app, const Session& session) {
    app.show_game({.game = session.game(),
                   .seed = app.platform().random_seed(),
                   .rules = rules_of(session.world())});
}

std::vector<Command> start_commands(App& app, const Session& session) {
    const Setup setup = session.recording().setup;
    if (!host::can_be_raced(setup.game)) return {};
    const auto another_seed = [&app, &session] { show_new_start(app, session); };
    if (const Rival* rival = app.races().rival_of(session)) {
        return {{"Watch it", "record", [&app, rival] { app.watch(rival->challenge().recording); }},
                {"Play alone", "relic", another_seed}};
    }
    std::vector<Command> commands;
    if (is_daily(setup, today(app))) {
        commands.push_back({"Another seed", "relic", another_seed});
    } else {
        commands.push_back({"Today's challenge", "calendar", [&app, setup] {
                                app.show_game(route_to(daily_setup(setup.game, today(app))));
                            }});
    }
    if (const host::Challenge* best = app.races().best_run(setup))
        commands.push_back(
            {"Race your best", "flag", [&app, best] { app.races().open(app, *best); }});
    return commands;
}

std::vector<Command> ending_commands(App& app, const Session& session) {
    if (!host::can_be_raced(session.game()) || !is_finished(session.world())) return {};
    const Rival* rival = app.races().rival_of(session);
    std::vector<Command> commands{
        {rival != nullptr && !rival->is_own() ? "Challenge back" : "Challenge a friend", "flag",
         [&app, &session] { app.races().offer(app, session); }}};
    if (session.marks.daily && is_fairly_played(session)) {
        commands.push_back({"Share the result", "calendar", [&app, &session] {
                                app.copy(daily_text(app, session), "Copied your result.");
                            }});
    }
    return commands;
}

}  // namespace menagerie::app
