// The main loop. Interrupts only count ticks, latch buttons and move bytes. Here every owed tick
// runs first, and then one job of under 4 ms, such as a page of the picture; or else the chip
// sleeps.
#include "core/mono/canvas.hpp"
#include "firmware/console.hpp"
#include "firmware/drivers/board.hpp"
#include "firmware/drivers/chip.hpp"
#include "firmware/drivers/display.hpp"
#include "firmware/drivers/ticker.hpp"
#include "firmware/menus.hpp"
#include "firmware/serial.hpp"
#include "firmware/storage.hpp"

namespace menagerie {
namespace {

using console::Screen;
using console::view;

// The frame that is being drawn. The worlds move on between its pages.
Scene scene;
Screen screen;
mono::Overlay overlay;
uint8_t next_top;  // kHeight just after a frame, and while the screen is dark
uint8_t ticks_since_frame;
bool display_is_on;

void run_owed_ticks() {
    while (ticker::take_tick()) {
        chip::feed_watchdog();
        console::tick();
        serial::pass_tick();
        raise(ticks_since_frame, 1);
        if (static_cast<uint8_t>(++console::uptime_ticks) != 0) continue;
        console::pass_moment();
        serial::pass_moment();
        storage::pass_moment();
    }
}

void begin_frame() {
    ticks_since_frame = 0;
    build_scene(scene, console::played_world());
    screen = view.screen;
    overlay = {view.cursor, console::kept_world_lives_on() && games::calls(storage::kept)};
}

// Not inlined, so that the page takes up stack only while it is drawn.
MENAGERIE_ONE_COPY void draw_next_page() {
    mono::Page page;
    page.top = next_top;
    if (screen == Screen::Play) {
        mono::draw_page(page, scene, overlay);
        menus::draw_name(page, scene.game);
        menus::draw_actions(page, scene.game, overlay.cursor);
    } else {
        mono::clear_columns(page, 0);
        const bool home = games::kHaveHome && screen == Screen::Home;
        (home ? menus::draw_home : menus::draw_game_menu)(page, scene);
    }
    display::send(page);
    next_top += mono::kPageHeight;
}

void switch_display(bool on) {
    if (on != display_is_on) display::set_on(on);
    display_is_on = on;
}

// Returns whether there was anything to draw.
bool draw() {
    if (!display::is_ready()) return false;
    if (!console::display_is_wanted()) {
        switch_display(false);
        next_top = mono::kHeight;
        return false;
    }
    next_top %= mono::kHeight;
    if (next_top == 0) {
        if (ticks_since_frame < kBoard.ticks_per_frame) return false;
        begin_frame();
    }
    draw_next_page();
    if (next_top == mono::kHeight) switch_display(true);
    return true;
}

}  // namespace
}  // namespace menagerie

// It never returns, so it need not save registers on the stack.
#ifndef __clang__
__attribute__((OS_main))
#endif
int main() {
    using namespace menagerie;
    chip::start();
    display::start();
    console::start();
    serial::start();
    ticker::start();
    for (;;) {
        run_owed_ticks();
        console::read_buttons();
        // Long jobs go straight after a frame, where there is most time to spare.
        const bool between_frames = next_top == mono::kHeight;
        if (!serial::work(between_frames) && !storage::work(between_frames) && !draw()) {
            ticker::sleep();
        }
    }
}
