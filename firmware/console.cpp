#include "firmware/console.hpp"

#include "core/mono/parts.hpp"
#include "core/sound/tunes.hpp"
#include "firmware/drivers/chip.hpp"
#include "firmware/drivers/ticker.hpp"
#include "firmware/moments.hpp"
#include "firmware/serial.hpp"
#include "firmware/storage.hpp"

namespace menagerie {
namespace console {

View view;
AnyWorld arcade;
uint16_t uptime_ticks;

namespace {

using storage::eva;
using storage::preferences;

constexpr uint8_t kLitAfterButton = moments_in(60);
constexpr uint8_t kLitAfterCall = moments_in(15);
constexpr uint8_t kEndingMoments = moments_in(2);
constexpr uint8_t kSlowSpeed = 160;  // in 256ths
constexpr uint8_t kFire = bit_of(Button::Fire);
constexpr uint8_t kLeft = bit_of(Button::Left);
constexpr uint8_t kRight = bit_of(Button::Right);

tunes::Player player;
uint16_t power_on_noise;
uint16_t eva_owed_ticks;
uint8_t lit_moments;
uint8_t ending_moments;
uint8_t slow_phase;
uint8_t held_before;
uint8_t ignored;  // buttons that were down when the screen changed, until they come up
Input input;
// The player does not resume a host's world. A host that was only slow still finds it there.
bool arcade_is_hosts;

// Hears Eva while she lives on behind something else: only her calls get through.
class CallListener : public Sink {
  public:
    void report(Event event) override {
        const auto cue = static_cast<Cue>(event.what);
        if (event.source != kCueSource || cue < Cue::Call || cue > Cue::Faint) return;
        if (lit_moments < kLitAfterCall) lit_moments = kLitAfterCall;
        player.play(cue);
    }
} call_listener;

// Hears the world that is being played.
class Listener : public Sink {
  public:
    void report(Event event) override {
        serial::report(event);
        if (event.source != kCueSource) return;
        if (lit_moments != 0 && view.screen == Screen::Play) {
            player.play(static_cast<Cue>(event.what));
        }
        call_listener.CallListener::report(event);
    }
} listener;

// Behind another game she takes her ticks a moment's worth at a time. Skipping gives the very world
// that stepping would, and leaves nearly all of each tick to the game in front.
MENAGERIE_ONE_COPY void let_eva_catch_up() {
    advance(eva, {}, {eva_owed_ticks, 0}, call_listener);
    eva_owed_ticks = 0;
}

MENAGERIE_ONE_COPY void show(Screen screen) {
    let_eva_catch_up();
    view.screen = screen;
    view.cursor = 0;
    view.confirming = false;
    ignored = held_before;
    input = {};
    ending_moments = 0;
    lit_moments = kLitAfterButton;
}

MENAGERIE_ONE_COPY void begin_game(pet::Pace pace) {
    const uint32_t seed = uint32_t{storage::save_number()} << 16 | (power_on_noise + uptime_ticks);
    menagerie::start(view.game == GameId::Pet ? eva : arcade, {view.game, seed, pace, false});
    serial::note_other_world();
    if (view.game != GameId::Pet) return;
    storage::keepsake.name_bytes = 0;
    storage::keepsake.time_away = pace == pet::Pace::Daily ? TimeAway::LivesOn : TimeAway::Waits;
}

void note_ending() {
    if (arcade.game == GameId::Dragon) {
        if (arcade.dragon.score > preferences.best[0]) {
            preferences.best[0] = arcade.dragon.score;
        }
    } else if (arcade.pirate.game == pirate::GameState::Won) {
        // With no best yet, the subtraction wraps to the longest time.
        if (arcade.pirate.seconds <= static_cast<uint16_t>(preferences.best[1] - 1)) {
            preferences.best[1] = arcade.pirate.seconds;
        }
    }
    storage::save_soon();
}

MENAGERIE_ONE_COPY uint8_t moved(uint8_t place, uint8_t pressed, uint8_t count) {
    if ((pressed & (kLeft | bit_of(Button::Up))) != 0) place += count - 1;
    if ((pressed & (kRight | bit_of(Button::Down))) != 0) ++place;
    return place >= count ? place - count : place;
}

void press_at_home(uint8_t pressed) {
    constexpr uint8_t kGameCount = count_of<GameId>();
    view.game = static_cast<GameId>(moved(index_of(view.game), pressed, kGameCount));
    if (pressed != kFire) return;
    if (view.game != GameId::Pet &&
        (arcade_is_hosts || arcade.game != view.game || is_finished(arcade))) {
        arcade_is_hosts = false;
        begin_game(pet::Pace::Lively);
    }
    serial::note_other_world();
    show(Screen::Menu);
}

void choose_menu_item() {
    const bool pet = view.game == GameId::Pet;
    const uint8_t item = view.cursor;
    if (item == kLeave) {
        serial::note_other_world();
        return show(Screen::Home);
    }
    if (item == kSound || (item == kSpeed && !pet)) {
        preferences.flags ^= item == kSound ? storage::kMuted : storage::kSlow;
        player.play(Cue::Relic);
        return storage::save_soon();
    }
    if (item != kResume && pet) {
        view.confirming = !view.confirming;
        if (view.confirming) return;
        storage::locked = false;
        storage::save_soon();
    }
    if (item != kResume || (!pet && is_finished(arcade))) {
        begin_game(item == kSpeed ? pet::Pace::Daily : pet::Pace::Lively);
    }
    show(Screen::Play);
}

void press_in_menu(uint8_t pressed) {
    if (pressed == kFire) return choose_menu_item();
    view.cursor = moved(view.cursor, pressed, mono::kMenuIcons);
    view.confirming = false;
}

void press_in_play(uint8_t pressed) {
    if (view.game == GameId::Pet) view.cursor = moved(view.cursor, pressed, mono::kCareIcons);
    if ((pressed & kFire) == 0) return;
    if (view.game == GameId::Dragon) input.action = Action::Summon;
    if (view.game == GameId::Pet) {
        input.action = static_cast<Action>(index_of(Action::Play) + view.cursor);
        storage::save_soon();
    }
}

bool plays_action_game() { return view.screen == Screen::Play && view.game != GameId::Pet; }

// Steps the world that is being played, if it moves in this tick.
void step_played_world() {
    AnyWorld& world = played_world();
    if (view.screen == Screen::Menu || (view.screen == Screen::Home && !eva_lives_on())) return;
    if (&world == &arcade && (preferences.flags & storage::kSlow) != 0) {
        slow_phase += kSlowSpeed;
        if (slow_phase >= kSlowSpeed) return;
    }
    step(world, input, listener);
    serial::end_tick(input, static_cast<uint16_t>(basics_of(world).tick.low));
    input.action = Action::None;
}

}  // namespace

void start() {
    power_on_noise = chip::noise();
    const bool found = storage::load();
    if (!found) begin_game(pet::Pace::Lively);
    show(found && !storage::locked ? Screen::Play : Screen::Home);
    storage::save_soon();
}

MENAGERIE_ONE_COPY AnyWorld& played_world() {
    return view.game == GameId::Pet || view.screen == Screen::Home ? eva : arcade;
}

bool display_is_wanted() { return lit_moments != 0; }
bool eva_lives_on() { return storage::keepsake.time_away == TimeAway::LivesOn; }

MENAGERIE_ONE_COPY void tick() {
    if (view.screen == Screen::Driven) return;
    chip::raise_tick_pin();
    step_played_world();
    if (eva_lives_on() && &played_world() != &eva) ++eva_owed_ticks;
    if (player.tick()) {
        chip::sound_piezo((preferences.flags & storage::kMuted) != 0 ? 0 : player.half_period_us());
    }
    chip::lower_tick_pin();
}

void pass_moment() {
    let_eva_catch_up();
    if (lit_moments != 0) --lit_moments;
    if (!plays_action_game()) return;
    if (is_finished(arcade)) {
        if (ending_moments == 0) note_ending();
        if (++ending_moments == kEndingMoments) show(Screen::Menu);
    } else if (view.game == GameId::Dragon) {
        lit_moments = kLitAfterButton;  // it is for watching, and it always ends
    } else if (lit_moments == 0) {
        show(Screen::Menu);  // nobody is playing, so pause
        lit_moments = 0;
    }
}

void read_buttons() {
    const uint8_t held = ticker::buttons();
    const uint8_t pressed = held & ~held_before;
    held_before = held;
    if (view.screen == Screen::Driven) return;
    if (lit_moments == 0) ignored = held;  // a press on a dark screen only wakes it
    if (held != 0) lit_moments = kLitAfterButton;
    ignored &= held;
    input.buttons = plays_action_game() ? held & ~ignored : 0;
    if ((pressed & ~ignored) == 0) return;

    if (view.screen == Screen::Home) return press_at_home(pressed);
    if (view.screen == Screen::Menu) return press_in_menu(pressed);
    // An ending opens the menu by itself, after noting the score.
    if ((held & (kLeft | kRight)) == (kLeft | kRight) &&
        !(plays_action_game() && is_finished(arcade))) {
        return show(Screen::Menu);
    }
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
    view.game = GameId::Pet;
    show(Screen::Play);
}

}  // namespace console
}  // namespace menagerie
