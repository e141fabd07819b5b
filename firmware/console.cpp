#include "firmware/console.hpp"

#include <string.h>

#include "core/sound/tunes.hpp"
#include "firmware/drivers/chip.hpp"
#include "firmware/drivers/ticker.hpp"
#include "firmware/moments.hpp"
#include "firmware/name.hpp"
#include "firmware/serial.hpp"
#include "firmware/storage.hpp"

namespace menagerie {
namespace console {

View view;
AnyWorld arcade;
uint16_t uptime_ticks;

namespace {

using games::is_kept;
using games::kHaveHome;
using games::kKeepsAGame;
using games::look_up;
using storage::kept;
using storage::preferences;

constexpr uint8_t kLitAfterButtonMoments = moments_in(60);
constexpr uint8_t kLitAfterCallMoments = moments_in(15);
constexpr uint8_t kEndingMoments = moments_in(2);
constexpr uint8_t kSlowSpeed = 160;  // in 256ths
constexpr uint8_t kMenuItems = kHaveHome ? kLeave + 1 : kLeave;
constexpr Screen kFirstScreen = kHaveHome ? Screen::Home : Screen::Menu;
constexpr uint8_t kHeirAction = listed::kept_facts().heir_action;
constexpr uint8_t kFire = bit_of(Button::Fire);
constexpr uint8_t kUp = bit_of(Button::Up);
constexpr uint8_t kDown = bit_of(Button::Down);
constexpr uint8_t kLeft = bit_of(Button::Left);
constexpr uint8_t kRight = bit_of(Button::Right);

tunes::Player player;
uint16_t power_on_noise;
uint16_t kept_owed_ticks;
uint8_t lit_moments;
uint8_t ending_moments;
uint8_t slow_phase;
uint8_t held_before;
uint8_t ignored;  // buttons that were down when the screen changed, until they come up
Input input;
Cue cue_of_tick;
// The player does not resume a host's world. A host that was only slow still finds it there.
bool arcade_is_hosts;

constexpr bool is_call(Cue cue) { return cue >= Cue::Call && cue <= Cue::Faint; }

MENAGERIE_INLINE bool has_sequel() {
    return games::kHaveSequels && look_up<games::has_sequel>(view.game) != 0;
}

MENAGERIE_INLINE uint8_t best_index() {
    return chooses_sequel() ? look_up<games::sequel_best_index>(view.game)
                            : look_up<games::best_index>(view.game);
}

// A call lights the screen. Other cues are heard only while their game shows.
MENAGERIE_ONE_COPY void hear(Cue cue) {
    if (is_call(cue)) {
        if (lit_moments < kLitAfterCallMoments) lit_moments = kLitAfterCallMoments;
    } else if (lit_moments == 0 || view.screen != Screen::Play) {
        return;
    }
    player.play(cue);
}

// Hears the kept world while it lives on behind something else: only its calls get through.
class CallListener : public Sink {
  public:
    void report(Event event) override {
        const auto cue = static_cast<Cue>(event.what);
        if (event.source == kCueSource && is_call(cue)) hear(cue);
    }
} call_listener;

// Hears the world that is being played.
class Listener : public Sink {
  public:
    void report(Event event) override {
        if (event.source == kCueSource) cue_of_tick = static_cast<Cue>(event.what);
    }
} listener;

// The same, while a host watches.
class WatchedListener : public Listener {
  public:
    void report(Event event) override {
        Listener::report(event);
        serial::report(event);
    }
} watched_listener;

// Behind another game it takes its ticks a moment's worth at a time. Skipping gives the very world
// that stepping would, and leaves nearly all of each tick to the game in front.
MENAGERIE_ONE_COPY void let_kept_world_catch_up() {
    if (!kKeepsAGame || !kHaveHome) return;
    advance(kept, {}, {kept_owed_ticks, 0}, call_listener);
    kept_owed_ticks = 0;
}

MENAGERIE_ONE_COPY void show_panel(Panel panel) {
    if (!kKeepsAGame) return;
    view.panel = panel;
    view.place = 0;
    view.second_option = false;
    name::spell();
}

MENAGERIE_ONE_COPY void show(Screen screen) {
    let_kept_world_catch_up();
    view.screen = screen;
    view.cursor = 0;
    show_panel(Panel::Help);
    ignored = held_before;
    input = {};
    ending_moments = 0;
    lit_moments = kLitAfterButtonMoments;
}

// If it `asks`, the player sets the kept game's dials first.
MENAGERIE_ONE_COPY void play_or_ask(bool asks) {
    show(games::kDials != 0 && asks ? Screen::Menu : Screen::Play);
    if (games::kDials != 0 && asks) show_panel(Panel::Dials);
}

MENAGERIE_ONE_COPY void begin_game(uint8_t first_option) {
    // A static takes less code than one on the stack, and no flash for its value while that is
    // zero.
    static Setup setup{{}, 0, {}, false, 0, {}};
    const uint16_t seed[] = {static_cast<uint16_t>(power_on_noise + uptime_ticks),
                             storage::save_number()};
    memcpy(&setup.seed, seed, sizeof seed);
    setup.game = view.game;
    setup.rules = listed::kNewestRules;  // or the nearest that this game has
    if (has_sequel() && !chooses_sequel()) setup.rules = 1;
    setup.options[0] = first_option;
    if (games::kKeptHasSecondOption) setup.options[1] = view.second_option;
    menagerie::start(is_kept(view.game) ? kept : arcade, setup);
    serial::note_other_world();
    if (!is_kept(view.game)) {
        arcade_is_hosts = false;
        return;
    }
    storage::keepsake.name_bytes = 0;
    storage::keepsake.time_away = games::lives_on(kept) ? TimeAway::LivesOn : TimeAway::Waits;
}

// Whether the open game, if it is not kept, cannot go on from where it is.
MENAGERIE_ONE_COPY bool must_begin_anew() {
    return !is_kept(view.game) && (arcade_is_hosts || arcade.game != view.game ||
                                   !arcade_is_chosen() || is_finished(arcade));
}

void note_ending() {
    if (kKeepsAGame && did_well(arcade)) games::reward(kept);
    storage::save_soon();
    const uint8_t index = best_index();
    if (index == storage::kBestScores) return;
    const uint16_t score = score_of(arcade);
    const uint16_t best = preferences.best[index];
    // With no best yet, the subtraction wraps to the longest time.
    const bool is_better =
        look_up<games::is_timed>(view.game) != 0
            ? outcome_of(arcade) == Outcome::Won && score <= static_cast<uint16_t>(best - 1)
            : score > best;
    if (is_better) preferences.best[index] = score;
}

// Left and up go back one of `count` places, and right and down go on. It wraps at both ends.
MENAGERIE_ONE_COPY uint8_t moved(uint8_t place, uint8_t pressed, uint8_t count) {
    if ((pressed & (kLeft | kUp)) != 0) place += count - 1;
    if ((pressed & (kRight | kDown)) != 0) ++place;
    return place >= count ? place - count : place;
}

void press_at_home(uint8_t pressed) {
    view.game = listed::game_at(moved(listed::place_of(view.game), pressed, games::kCount));
    if (pressed != kFire) return;
    if (must_begin_anew()) begin_game(0);
    serial::note_other_world();
    show(Screen::Menu);
}

void choose_menu_item() {
    const uint8_t item = view.cursor;
    if (kHaveHome && item == kLeave) {
        serial::note_other_world();
        return show(Screen::Home);
    }
    if (replaces_kept_world(item)) return show_panel(Panel::Replace);
    if (item >= kSpeed) {
        preferences.flags ^= item == kSound ? storage::kMuted : storage::kSlow;
        player.play(Cue::Relic);
        return storage::save_soon();
    }
    if (item != kResume || must_begin_anew()) begin_game(0);
    show(Screen::Play);
}

// Reaching "Replace" takes Up, which caring never needs, so stray presses cannot replace the kept
// world.
void press_in_replace(uint8_t pressed) {
    if (pressed == kUp) {
        view.place = chooses_heir() || view.place == kReplaceRow ? kReplaceRow : view.place + 1;
    } else if (pressed == kDown) {
        view.place = chooses_heir() || view.place == kKeepRow ? kKeepRow : view.place - 1;
    } else if (pressed != kFire || view.place == kKeepRow) {
        show_panel(Panel::Help);
    } else if (view.place != kReplaceRow) {
        view.second_option = !view.second_option;
    } else if (chooses_heir()) {
        storage::keepsake.name_bytes = 0;
        storage::save_soon();
        show(Screen::Play);
        // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): games add actions
        input.action = static_cast<Action>(kHeirAction);
    } else {
        storage::locked = false;
        storage::save_soon();
        begin_game(view.cursor == kSpeed);
        play_or_ask(kept_world_lives_on());
    }
}

void press_in_dials(uint8_t pressed) {
    if (pressed == kFire) {
        storage::was_migrated = false;  // the news has been read
        return show(Screen::Play);
    }
    if (pressed != kUp && pressed != kDown) {
        view.place = moved(view.place, pressed, games::kDials);
        return;
    }
    uint8_t& value = games::dial_in(kept, view.place);
    // On a dial, up goes on and down goes back.
    value = moved(value, pressed ^ (kUp | kDown), games::values_of_dial(view.place));
    serial::note_other_world();
    storage::save_soon();
}

bool holds_pause() { return (held_before & (kLeft | kRight)) == (kLeft | kRight); }

void press_in_name(uint8_t pressed) {
    if (pressed == kFire) name::keep();
    if (pressed == kFire || holds_pause()) return show_panel(Panel::Help);
    if (pressed == kUp || pressed == kDown) return name::turn(view.place, pressed == kDown);
    view.place = moved(view.place, pressed, name::kLetters);
}

void press_in_menu(uint8_t pressed) {
    if (is_kept(view.game)) {
        if (view.panel == Panel::Replace) return press_in_replace(pressed);
        if (view.panel == Panel::Name) return press_in_name(pressed);
        if (games::kDials != 0 && view.panel == Panel::Dials) return press_in_dials(pressed);
        if (pressed == kUp) return show_panel(Panel::Name);
        if (games::kDials != 0 && pressed == kDown) return show_panel(Panel::Dials);
    }
    if (has_sequel() && (pressed == kUp || pressed == kDown)) {
        // A paused game is still there if the player turns back to its version.
        preferences.flags ^= storage::kClassic;
        return storage::save_soon();
    }
    if (pressed == kFire) return choose_menu_item();
    view.cursor = moved(view.cursor, pressed, kMenuItems);
}

void press_in_play(uint8_t pressed) {
    const uint8_t length = look_up<games::menu_length>(view.game);
    if (length != 0) view.cursor = moved(view.cursor, pressed, length);
    if ((pressed & kFire) == 0) return;
    input.action = static_cast<Action>(look_up<games::first_action>(view.game) + view.cursor);
    if (is_kept(view.game)) storage::save_soon();
}

bool plays_arcade() { return view.screen == Screen::Play && !is_kept(view.game); }

// It does nothing under a menu, or in the ticks that the slow speed leaves out.
void step_played_world(AnyWorld& world) {
    if (view.screen == Screen::Menu || (view.screen == Screen::Home && !kept_world_lives_on()))
        return;
    const bool has_speeds = !games::kKeptHasOption || &world == &arcade;
    if (has_speeds && (preferences.flags & storage::kSlow) != 0) {
        slow_phase += kSlowSpeed;
        if (slow_phase >= kSlowSpeed) return;
    }
    if (serial::is_watched()) {
        step(world, input, watched_listener);
        serial::end_tick(input, static_cast<uint16_t>(basics_of(world).tick.low));
    } else {
        step(world, input, listener);
    }
    input.action = Action::None;
}

}  // namespace

void start() {
    power_on_noise = chip::noise();
    view.game = games::kFirst;
    arcade.game = games::kFirst;
    const bool found = storage::load();
    if (!found) begin_game(0);
    // A lone game opens at once, unless it needs its player's hands from the first moment.
    const bool plays = kHaveHome ? found : look_up<games::is_steered>(games::kFirst) == 0;
    if (plays && !storage::is_locked()) {
        // Without power it has waited, so one that lives by the day must be told the hour.
        play_or_ask(storage::was_migrated || (kept_world_lives_on() && !storage::was_running));
    } else {
        show(kFirstScreen);
    }
    storage::save_soon();
}

MENAGERIE_ONE_COPY AnyWorld& played_world() {
    return is_kept(view.game) || (kKeepsAGame && view.screen == Screen::Home) ? kept : arcade;
}

MENAGERIE_ONE_COPY bool chooses_heir() {
    return is_kept(view.game) && view.cursor == kRestart && games::offers_heir(kept);
}

bool display_is_wanted() { return lit_moments != 0; }

bool kept_world_lives_on() {
    return kKeepsAGame && storage::keepsake.time_away == TimeAway::LivesOn;
}

bool chooses_sequel() { return has_sequel() && (preferences.flags & storage::kClassic) == 0; }

bool arcade_is_chosen() { return !has_sequel() || (rules_of(arcade) != 1) == chooses_sequel(); }

uint16_t best_score() {
    const uint8_t index = best_index();
    return index == storage::kBestScores ? 0 : preferences.best[index];
}

void tick() {
    if (view.screen == Screen::Driven) return;
    chip::raise_tick_pin();
    AnyWorld& world = played_world();
    if (kept_world_lives_on() && &world != &kept) ++kept_owed_ticks;
    step_played_world(world);
    // The ticks that sound a cue are the longest, so the next note waits for the tick after.
    if (cue_of_tick != Cue::None) {
        hear(cue_of_tick);
        cue_of_tick = Cue::None;
    } else if (player.tick()) {
        chip::sound_piezo((preferences.flags & storage::kMuted) != 0 ? 0 : player.half_period_us());
    }
    chip::lower_tick_pin();
}

void pass_moment() {
    let_kept_world_catch_up();
    // No question stays open behind a dark screen.
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): && orders the two
    if (lit_moments != 0 && --lit_moments == 0) {
        if (games::kDials != 0 && view.panel == Panel::Dials) view.screen = Screen::Play;
        show_panel(Panel::Help);
    }
    if (!plays_arcade()) return;
    if (is_finished(arcade)) {
        if (ending_moments == 0) note_ending();
        if (++ending_moments == kEndingMoments) show(Screen::Menu);
    } else if (look_up<games::plays_itself>(view.game) != 0) {
        lit_moments = kLitAfterButtonMoments;
    } else if (lit_moments == 0) {
        show(Screen::Menu);  // nobody is playing, so pause
        lit_moments = 0;
    }
}

MENAGERIE_ONE_COPY void read_buttons() {
    const uint8_t held = ticker::buttons();
    const uint8_t pressed = held & ~held_before;
    held_before = held;
    if (view.screen == Screen::Driven) return;
    if (lit_moments == 0) ignored = held;  // a press on a dark screen only wakes it
    if (held != 0) lit_moments = kLitAfterButtonMoments;
    ignored &= held;
    const bool steers = view.screen == Screen::Play && look_up<games::is_steered>(view.game) != 0;
    input.buttons = steers ? held & ~ignored : 0;
    if ((pressed & ~ignored) == 0) return;

    if (kHaveHome && view.screen == Screen::Home) return press_at_home(pressed);
    if (view.screen == Screen::Menu) return press_in_menu(pressed);
    // An ending opens the menu by itself, after noting the score.
    if (holds_pause() && !(plays_arcade() && is_finished(arcade))) return show(Screen::Menu);
    press_in_play(pressed);
}

void begin_driven() {
    if (view.screen == Screen::Driven) return;
    show(Screen::Driven);
    arcade_is_hosts = true;
    lit_moments = 0;
    player = {};
    chip::sound_piezo(0);
    storage::save_soon();
}

void end_driven() {
    if (view.screen != Screen::Driven) return;
    view.game = games::kFirst;
    if (!kKeepsAGame) return show(kFirstScreen);
    play_or_ask(storage::was_migrated);  // the host may have pushed a world of older rules
}

}  // namespace console
}  // namespace menagerie
