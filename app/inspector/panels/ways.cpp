#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kNumberPoints = 36;

std::string verdict_text(const Way& way) {
    switch (way.verdict) {
        case Verdict::Wins: return "holds";
        case Verdict::Outranked: return "holds, but comes later";
        case Verdict::NotTried: return way.remark.empty() ? "not from this state" : way.remark;
        case Verdict::Waits: return "stands still";
        case Verdict::Fails: break;
    }
    if (!way.remark.empty()) return way.remark;
    return way.due_ticks ? "not yet: in " + host::duration_text(*way.due_ticks) : "does not hold";
}

void draw_way(Control& control, const Way& way) {
    const Breakpoint breakpoint{control.machine().table, Breakpoint::On::Row, way.row};
    const bool holds = way.verdict == Verdict::Wins || way.verdict == Verdict::Outranked;
    const TextStyle reason{.font = Font::Small,
                           .colour = holds ? kInk : kSoftInk,
                           .wrap = ImGui::GetContentRegionAvail().x - kNumberPoints - 8};
    const std::string number = std::to_string(way.row + 1);
    const std::string spoken =
        breakpoint_verb(control.has(breakpoint)) + "row " + number + ' ' + way.target;
    const ListRow row =
        list_row("row " + number, spoken, kSmallLinePoints + measure(way.reason, reason).y + 8,
                 way.verdict == Verdict::Wins       ? kLeaf
                 : way.verdict >= Verdict::NotTried ? faded(kPaperShade, 0.5F)
                                                    : kWhite);
    if (row.pressed) control.flip_breakpoint(breakpoint);
    if (!row.visible) return;
    Rect inside = row.place.inset({0, 4});
    const Vec2 badge = inside.cut_left(kNumberPoints).centre();
    pill(number, badge, kPaper);
    if (control.has(breakpoint)) breakpoint_mark(badge + Vec2{-9, -11});
    text(way.target, inside.min, kSmall);
    const Rect verdict = text(verdict_text(way), inside.at({1, 0}) - Vec2{8, 0},
                              {.font = Font::Small, .colour = reason.colour, .align = {1, 0}});
    if (holds) icon("check", verdict.at({0, 0.5F}) - Vec2{11, 0}, 16);
    text(way.reason, inside.min + Vec2{0, kSmallLinePoints}, reason);
}

}  // namespace

void draw_ways(Control& control, bool& shows_all_rows) {
    const host::MachineInfo& machine = control.machine();
    heading("Ways out of " + machine.states[host::state_of(control.world(), machine)]);
    const std::string nesting = nesting_of(control.world(), machine);
    const bool is_still = stands_still(control.world(), machine);
    if (is_still) ui::paragraph(nesting, kSmall);
    if (const std::string outlook = outlook_of(control.world(), machine); !outlook.empty())
        ui::paragraph(outlook, kSmall);
    bool has_way = false;
    for (const Way& way : ways_of(control.world(), machine)) {
        has_way |= way.verdict != Verdict::NotTried;
        if (shows_all_rows || way.verdict != Verdict::NotTried) draw_way(control, way);
    }
    ui::paragraph(has_way ? "The first row that holds wins. Press a state or a row to stop there."
                          : "None: this state is final.",
                  kAside);
    if (!is_still && !nesting.empty()) ui::paragraph(nesting, kAside);
    ui::toggle("Rows of other states", shows_all_rows);
    const size_t count = control.breakpoints().size();
    if (count != 0 && ui::button("Clear breakpoints (" + std::to_string(count) + ')',
                                 {.width = ui::kFullWidth, .id = "clear breakpoints"})) {
        control.clear_breakpoints();
    }
}

}  // namespace menagerie::app::inspector
