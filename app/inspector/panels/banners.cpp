#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/ui/containers.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kButtonPoints = 88;
constexpr float kButtonRowPoints = 36;

// Returns whether its button was pressed.
bool banner(Rect& area, std::string_view id, std::string_view words, Colour colour,
            std::string_view button) {
    const TextStyle style{.font = Font::Small,
                          .align = kLeftMiddle,
                          .wrap = area.width() - (button.empty() ? 0 : kButtonPoints) - 16};
    Rect row = area.cut_bottom(
        std::max(measure(words, style).y + 8, button.empty() ? 0 : kButtonRowPoints));
    ui::begin_region(id, row, colour, 0);
    fill({row.min, {row.max.x, row.min.y + 1}}, faded(kInk, 0.4F));
    text(words, row.at({0, 0.5F}) + Vec2{8, 0}, style);
    const Rect place =
        Rect::around(row.cut_right(kButtonPoints + 4).centre(), {kButtonPoints - 4, 30});
    const bool pressed = !button.empty() && ui::button_at(place, button);
    ui::end_region();
    return pressed;
}

}  // namespace

bool draw_banners(Control& control, const Lesson* lesson, Rect& area) {
    const Transport::Source source = control.transport().source();
    bool leaves = false;
    if (lesson != nullptr) {
        leaves = banner(area, "copy", lesson->explanation, kLeaf, "Leave");
    } else if (source == Transport::Source::Copy && control.catalog().is_kept) {
        leaves = banner(area, "copy", "This is a copy. Your own pet is safe.", kMint, "Go back");
    }
    const host::Recording* film = control.session().watched();
    // A lesson's own line takes room enough until it ends.
    const bool can_take_over = film != nullptr && !is_finished(control.world()) &&
                               (lesson == nullptr || control.session().tick() == film->end);
    std::string words = control.notice();
    if (words.empty() && can_take_over) {
        words = control.session().tick() == film->end ? "The recording ends here."
                : source == Transport::Source::Copy ? "You are only looking. Your game stays whole."
                                                    : "Running replays what came next.";
    }
    if (!words.empty() && banner(area, "notice", words, control.notice().empty() ? kSky : kPeach,
                                 can_take_over ? "Take over" : "")) {
        control.take_over();
        control.transport().run();
    }
    return leaves;
}

}  // namespace menagerie::app::inspector
