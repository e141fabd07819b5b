// The part of the App that turns its route into a screen, a recording and a dialog.
#include "app/app.hpp"
#include "app/race/races.hpp"
#include "app/screens/dialogs.hpp"
#include "app/screens/screen.hpp"
#include "core/facts.hpp"

namespace menagerie::app {
namespace {

// The route must have a game and a seed.
Setup setup_of(const Route& route) {
    return {.game = route.game.value(), .seed = route.seed.value(), .rules = route.rules};
}

Route route_of(const Session& session) {
    Route route = route_to(session.recording().setup);
    route.rival = session.marks.rival;
    return route;
}

}  // namespace

std::unique_ptr<Screen> Feature::make_screen(App& /*app*/) { return nullptr; }

void App::go(Route route) {
    route_ = std::move(route);
    wants_restart_ = wants_unfinished_ = false;
    keep_drawing();
}

void App::follow_history(Route route) {
    // A prompt has a step of its own in the history, with the address of what lies beneath it.
    if (is_prompting_ && route == route_) ui::press_back();
    // A challenge pasted after the '#' keeps the rest of the old address, which was about another
    // game.
    if (!route.rival.empty() && route.rival != route_.rival) route = route.bare();
    go(std::move(route));
    trail_.clear();
}

void App::keep_route() {
    trail_.clear();
    keep_drawing();
}

void App::go_home() { go({}); }

void App::open_game(GameId game, std::optional<uint32_t> seed) {
    go(route_to(game, seed));
    wants_new_screen_ = true;
}

void App::begin_new_game(GameId game) {
    if (game == host::kept_game()) return open_game(game, platform_.random_seed());
    Setup setup = host::newest_setup(game, platform_.random_seed());
    if (const Session* shown = shown_session(); mode_count(game) > 1) {
        const bool is_shown = shown != nullptr && shown->game() == game;
        setup.rules = is_shown ? rules_of(shown->world()) : races_->usual_rules(game);
    }
    restart_game(setup);
}

void App::show_game(Route route) {
    go(std::move(route));
    wants_new_screen_ = wants_unfinished_ = true;
}

void App::restart_game(const Setup& setup) {
    Route route = route_to(setup);
    route.rival = route_.rival;
    go(route == route_.bare() ? route : route_to(setup));
    wants_new_screen_ = wants_restart_ = true;
}

void App::watch(host::Recording recording) {
    past_games_.watched = std::move(recording);
    go(route_.bare());
    route_.watching = true;
    wants_new_recording_ = true;
}

void App::stop_watching() { go(route_.bare()); }

void App::show_console(bool is_shown) {
    go(route_.bare());
    route_.console = is_shown;
}

void App::show_lesson(uint32_t number) {
    route_.lesson = number;
    keep_drawing();
}

void App::open_dialog(std::string name) {
    route_.dialog = std::move(name);
    keep_drawing();
}

void App::prompt(Dialog dialog) {
    prompts_.push_front(std::move(dialog));
    keep_drawing();
}

// Gives a seed to a route that needs one, so that its address always opens the same game.
void App::complete_route() {
    if (route_.console && !platform_.has_chips()) {
        route_.console = false;
        toast("This page was built without the pocket console.");
    }
    if (!has_home() && !route_.game) {
        route_.game = host::games().front();
        route_.rules = route_to(*route_.game, std::nullopt).rules;
    }
    if (!route_.game || route_.seed) return;
    const bool is_kept = route_.game == host::kept_game();
    if (is_kept && profile_.kept.born) return;
    const Session& players = transport_.latest_of(session(*route_.game));
    const Route own = route_of(players);
    const bool takes_any = route_.rules == kUsualRules || mode_count(*route_.game) == 1;
    if (takes_any) route_.rules = races_->usual_rules(*route_.game);
    // A start that was only looked at does not hold the player to its mode or its rival.
    const bool goes_on = players.tick() == 0 ? own.rules == route_.rules && own.rival.empty()
                                             : takes_any || own.rules == route_.rules;
    if (is_kept || is_finished(players.world()) || !goes_on) {
        route_.seed = platform_.random_seed();
        return;
    }
    route_.seed = own.seed;
    route_.rules = own.rules;
    route_.rival = own.rival;
}

// A kept game with no form stays on the screen while the new one is offered.
void App::begin_without_form() {
    if (!route_.game || !route_.seed || route_.game != host::kept_game()) return;
    if (front_end_of(*route_.game).make_form != nullptr) return;
    Route rest = route_;
    rest.seed.reset();
    rest.rules = 1;
    const Setup setup = setup_of(route_);
    const bool lives_on = lives_on_by_default(host::first_world(host::recording_from(setup)));
    offer_newborn(setup,
                  {.born = true, .time_away = lives_on ? TimeAway::LivesOn : TimeAway::Waits});
    go(std::move(rest));
}

void App::make_screen() {
    const bool plays_at_once = wants_restart_ && transport_.own() == nullptr;
    transport_.set_players(nullptr);
    enter_scores();
    // The pet's recording needs no copy: it goes on, and its own screen offers it.
    if (Session* left = screen_ ? screen_->session() : nullptr; left && left != kept_session())
        past_games_.add(*left);

    std::unique_ptr<Screen> features_own;
    for (const auto& feature : features_) {
        if (!features_own) features_own = feature->make_screen(*this);
    }
    if (features_own) {
        screen_ = std::move(features_own);
    } else if (!route_.game) {
        screen_ = make_home_screen(platform_.random_seed());
    } else if (route_.game == host::kept_game() && route_.seed) {
        screen_ = front_end_of(*route_.game).make_form(setup_of(route_));
    } else {
        Session& players = session(*route_.game);
        if (!races_->enter(*route_.game, route_.rules, route_.rival)) route_.rival.clear();
        if (route_.seed && (wants_restart_ || route_.bare() != route_of(players) ||
                            (wants_unfinished_ && is_finished(players.world())))) {
            past_games_.add(players);
            players.restart(host::recording_from(setup_of(route_)));
            players.marks.rival = route_.rival;
        }
        screen_ = front_end_of(*route_.game).make_screen(players, Ownership::Players);
        if (plays_at_once) screen_->play();
    }
    transport_.set_players(screen_->session());
    ++screens_made_;
    if (!plays_at_once) inputs_.release_game_buttons();
    wants_restart_ = wants_unfinished_ = false;
}

void App::change_recording() {
    const bool is_new = std::exchange(wants_new_recording_, false) || !transport_.is_watching();
    if (route_.watching && !past_games_.watched && !route_.rival.empty())
        past_games_.watched = races_->rival_of(session(route_.game.value()))->challenge().recording;
    if (route_.watching && !past_games_.watched) {
        route_.watching = false;
        toast("An address cannot hold a recording. Open its file to watch it.");
    }
    if (!route_.watching) {
        transport_.stop_watching();
    } else if (is_new) {
        transport_.watch(*past_games_.watched);
        ++screens_made_;
    }
    if (route_.lesson == 0) transport_.end_lesson();
}

void App::change_override() {
    Session* wanted = transport_.own();
    const Session* current = override_screen_ ? override_screen_->session() : nullptr;
    if (wanted == current && (wanted == nullptr || wanted->game() == override_game_)) return;
    screen_->interrupt();
    override_screen_ = wanted != nullptr
                           ? front_end_of(wanted->game()).make_screen(*wanted, Ownership::Borrowed)
                           : nullptr;
    if (wanted != nullptr) override_game_ = wanted->game();
    keep_drawing();
}

void App::change_dialog() {
    tried_volume_percent_.reset();
    dialog_ = make_app_dialog(*this, route_.dialog, [this]() -> Screen& { return screen(); });
    for (const auto& feature : features_) {
        if (!dialog_) dialog_ = feature->make_dialog(*this, route_.dialog);
    }
    if (!dialog_) route_.dialog.clear();
}

void App::change_screens() {
    complete_route();
    begin_without_form();
    if (std::exchange(wants_new_screen_, false) || route_.bare() != shown_route_.bare())
        make_screen();
    change_recording();
    change_override();
    if (route_.dialog != shown_route_.dialog) change_dialog();
    shown_route_ = route_;
}

// One at a time: two stacked dialogs would take the focus from each other.
void App::draw_dialogs() {
    is_prompting_ = std::any_of(features_.begin(), features_.end(), [this](const auto& feature) {
        return feature->draw_prompt(*this);
    });
    if (is_prompting_) return;
    is_prompting_ = has_prompt();
    if (is_prompting_) {
        const auto top = prompts_.begin();
        if (!(*top)()) prompts_.erase(top);
    } else if (dialog_ && !dialog_()) {
        // It may have opened the next one in its place.
        if (route_.dialog == shown_route_.dialog) close_dialog();
    }
}

void App::show_trail() {
    if (route_ != shown_route_) return ui::note_unsettled();
    std::vector<std::string> trail = trail_to(route_);
    if (is_prompting_) trail.push_back(trail.back());
    if (trail == trail_) return;
    trail_ = std::move(trail);
    platform_.show_trail(trail_);
}

}  // namespace menagerie::app
