#include <cmath>

#include "app/inspector/findings.hpp"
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

// Whether it stands still at a tick that has an expectation about a field.
bool is_at_expectation(const Control& control) {
    const host::Timeline& timeline = control.timeline();
    const uint64_t tick = control.session().tick();
    if (control.is_running() || timeline.ticks_read() < tick) return false;
    const auto& all = timeline.recording().expectations;
    return std::any_of(all.begin(), all.end(),
                       [&](const auto& one) { return one.field && one.tick == tick; });
}

}  // namespace

void draw_findings(Transport& transport, Rect& area, bool is_large) {
    constexpr float kIconPoints = 34;
    constexpr Colour kColours[] = {kLeaf, kAlarm, kStone};
    constexpr const char* kIcons[] = {"check", "close", "skip"};
    if (transport.source() != Transport::Source::Recording) return;
    const std::vector<Finding> findings =
        transport.is_checking()
            ? std::vector<Finding>{{Finding::Kind::Open, "Checking its expectations…"}}
            : findings_at(transport.timeline(), transport.own()->tick());
    const TextStyle style{.font = is_large ? Font::Body : Font::Small,
                          .align = kLeftMiddle,
                          .wrap = area.width() - kIconPoints - 8};
    for (auto finding = findings.rbegin(); finding != findings.rend(); ++finding) {
        const auto kind = static_cast<size_t>(finding->kind);
        Rect row = area.cut_bottom(std::ceil(measure(finding->words, style).y) + 10);
        fill(row, kColours[kind]);
        fill({row.min, {row.max.x, row.min.y + 1}}, faded(kInk, 0.4F));
        icon(kIcons[kind], row.cut_left(kIconPoints).centre(), 20);
        text(finding->words, row.at({0, 0.5F}), style);
    }
}

bool draw_banners(Control& control, const Lesson* lesson, Rect& area) {
    const Transport::Source source = control.transport().source();
    bool leaves = false;
    if (lesson != nullptr) {
        leaves = banner(area, "copy", lesson->explanation, kLeaf, "Leave");
    } else if (source == Transport::Source::Copy && control.catalog().is_kept) {
        leaves = banner(area, "copy", "This is a copy. Your own pet is safe.", kMint, "Go back");
    }
    const host::Recording* film = control.session().watched();
    // A lesson has a banner already, so it offers no taking over until it ends.
    const bool is_live = lesson == nullptr && control.transport().is_live();
    const bool can_take_over = film != nullptr && !is_live && !is_finished(control.world()) &&
                               (lesson == nullptr || control.session().tick() == film->end);
    std::string words = control.notice();
    if (words.empty() && is_at_expectation(control))
        words = transitions_text(control.log(), control.session().tick(), control.machine().id);
    if (words.empty() && is_live) words = "From the chip, which plays on if you pause or rewind.";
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
    draw_findings(control.transport(), area, false);
    return leaves;
}

}  // namespace menagerie::app::inspector
