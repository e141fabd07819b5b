#include "app/race/races.hpp"

#include "app/catalog/program.hpp"
#include "app/catalog/words.hpp"
#include "app/dialog_parts.hpp"
#include "app/probe.hpp"
#include "app/race/commands.hpp"
#include "app/race/dialogs.hpp"

namespace menagerie::app {

void refuse_link(App& app, const host::Failure& failure) {
    tell(app, "Cannot open the link", host::capitalised(failure.cause) + '.');
}

host::Result<host::Challenge> challenge_of(const Session& session) {
    if (const std::string_view why = unfairness_of(session); !why.empty()) {
        return host::Failure{"this run " + std::string(why) +
                             ", so it cannot be offered as a challenge"};
    }
    return host::make_challenge(session.recording(), session.marks.was_slowed);
}

bool Races::enter(GameId game, uint8_t rules, const std::string& code) {
    if (!host::can_be_raced(game)) return code.empty();
    store_.read_diary();
    store_.read_best_run(game, rules);
    if (code.empty() || (rival_ && rival_->challenge().code == code)) return true;
    auto challenge = host::parse_challenge(std::string(host::kChallengeKey) + code);
    if (!challenge) return false;
    const host::Challenge* best = store_.best_run(game, rules);
    rival_ = std::make_unique<Rival>(std::move(*challenge), best != nullptr && best->code == code);
    return true;
}

uint8_t Races::usual_rules(GameId game) const {
    const auto& modes = store_.diary().modes;
    const auto chosen = modes.find(host::catalog(game).name);
    const bool is_known =
        chosen != modes.end() && chosen->second >= 1 && chosen->second <= mode_count(game);
    return is_known && mode_count(game) > 1 ? chosen->second : newest_rules(game);
}

void Races::choose_mode(App& app, const Setup& setup) {
    // A choice that cannot be stored is not worth a warning.
    store_.choose_mode(setup.game, setup.rules);
    app.show_game(route_to(setup));
}

Rival* Races::rival_of(const Session& session) {
    return rival_ && rival_->challenge().code == session.marks.rival ? rival_.get() : nullptr;
}

void Races::open(App& app, const host::Challenge& challenge) {
    const Setup& setup = challenge.recording.setup;
    const host::Challenge* best = best_run(setup);
    app.show_game(route_to(challenge));
    rival_ = std::make_unique<Rival>(challenge, best != nullptr && best->code == challenge.code);
}

void Races::open_link(App& app, std::string_view text) {
    const auto challenge = host::parse_challenge(text);
    if (!challenge) return refuse_link(app, challenge.failure());
    open(app, *challenge);
}

void Races::offer(App& app, const Session& session) {
    const auto challenge = challenge_of(session);
    if (!challenge)
        return tell(app, "No link for this run", host::capitalised(challenge.error()) + '.');
    std::string site = app.platform().site_address();
    // An answer goes to the page that the challenge came from.
    if (const Rival* rival = rival_of(session); rival != nullptr && site.empty())
        site = rival->challenge().site;
    std::string claim = site.empty() ? "Copied the challenge. Your friend pastes it into " +
                                           host::program().title + '.'
                                     : "Copied the link. Send it to a friend!";
    if (challenge->was_slowed) claim += " It says that the game was slowed.";
    app.copy(host::address_of(*challenge, site), claim);
}

void Races::start(App& /*app*/) { store_.read_diary(); }

void Races::note_trouble(App& app, const Trouble& trouble) {
    if (!trouble.empty() && !std::exchange(has_told_of_trouble_, true))
        app.toast("Your best runs and streak last only for this visit: " + trouble + '.');
}

void Races::note_ending(App& app, const Session& session) {
    if (!is_fairly_played(session)) return;
    if (session.marks.daily) note_trouble(app, store_.add_day(*session.marks.daily));
    if (const auto run = challenge_of(session)) note_trouble(app, store_.offer_run(*run));
}

void Races::update(App& app) {
    const Day today = day_at(app.platform().wall_clock_ms());
    for (const GameId game : host::games()) {
        if (!host::can_be_raced(game)) continue;
        Session& session = app.transport().latest_of(app.session(game));
        Session::Marks& marks = session.marks;
        if (marks.was_entered || session.watched() != nullptr) continue;
        // A game that begins before midnight stays that day's, and one that only waited does not.
        if (session.tick() == 0) marks.daily.reset();
        if (is_daily(session.recording().setup, today)) marks.daily = today;
        marks.was_entered = is_finished(session.world());
        if (marks.was_entered) note_ending(app, session);
    }
    tell_about_saves(app, store_.take_notices());
}

Dialog Races::make_dialog(App& app, std::string_view name) {
    if (!has_races()) return {};
    if (name == kLinkDialog) return make_link_dialog(app);
    if (name != kDailyDialog) return {};
    store_.read_diary();
    return make_daily_dialog(app);
}

void Races::add_menu_entries(App& app, std::vector<Command>& entries) {
    const Session* shown = app.shown_session();
    if (has_races() && (shown == nullptr || host::can_be_raced(shown->game())))
        entries.push_back(opener(app, "Open a link", "flag", kLinkDialog));
}

void Races::report(App& app) {
    const Session* shown = app.shown_session();
    Rival* rival = shown != nullptr ? rival_of(*shown) : nullptr;
    std::string world = "null";
    if (rival != nullptr) {
        const uint64_t tick = std::min(shown->tick(), rival->challenge().recording.end);
        world = host::world_json(tick, rival->world_at(tick));
    }
    probe::note_value("rival", world);
}

}  // namespace menagerie::app
