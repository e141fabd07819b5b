#include <cmath>

#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kSpeedPoints = 46;

std::string speed_text(double speed) {
    std::string digits = std::to_string(std::lround(speed < 1 ? speed * 100 : speed));
    if (speed < 1 && digits.back() == '0') digits.pop_back();
    return (speed < 1 ? "0." : "") + digits + "×";
}

}  // namespace

int draw_speed(Rect place, double speed) {
    const float width = (place.width() - kSpeedPoints) / 2;
    const bool slower = sign_button(place.cut_left(width), "Slower", "−");
    const bool faster = sign_button(place.cut_right(width), "Faster", "+");
    text(speed_text(speed), place.centre(), kSmallCentred);
    return faster ? 1 : slower ? -1 : 0;
}

void draw_transport(Control& control) {
    constexpr float kSpacing = 4;
    constexpr float kClockPoints = 62;
    Rect row = ui::reserve(ui::kTouchPoints - 2);
    // A recording is there to be studied, so it gets a button for going back, though that makes
    // the others narrower.
    const bool goes_back = control.transport().source() == Transport::Source::Recording;
    const float buttons = goes_back ? 6 : 5;
    const float width = std::min((row.width() - kSpeedPoints - kClockPoints) / buttons - kSpacing,
                                 ui::kTouchPoints);
    const auto key = [&](std::string_view label, ui::ButtonStyle style) {
        const Rect place = row.cut_left(width);
        row.cut_left(kSpacing);
        style.look = style.icon.empty() ? ui::Look::Row : ui::Look::Icon;
        return ui::button_at(place, label, style);
    };
    const bool running = control.is_running();
    const bool can_run = !is_finished(control.world()) || control.session().watched() != nullptr;
    if (key(running ? "Pause (K)" : "Run (K)", {.icon = running ? "pause" : "resume",
                                                .colour = kAccent,
                                                .enabled = can_run,
                                                .id = "run"})) {
        control.run_or_pause();
    }
    if (goes_back && key("One tick back (,)", {.icon = "back", .repeats = true, .id = "back"}))
        control.step_back();
    if (key("One tick (.)", {.icon = "step", .repeats = true, .id = "step"})) control.step_tick();
    if (key("Next transition (N)", {.icon = "skip", .id = "next"})) control.step_to_transition();

    const Rect clock = row.cut_left(std::min(row.width() - 2 * width - kSpeedPoints - 4, 90.F));
    text(host::ticks_text(control.session().tick()), clock.at({0, 0.5F}) + Vec2{2, 0},
         {.font = Font::Small, .align = kLeftMiddle, .fit = clock.width() + kSpacing});
    const int places = draw_speed(row.cut_right(2 * width + kSpeedPoints), control.session().speed);
    if (places != 0) control.change_speed(places);
}

}  // namespace menagerie::app::inspector
