#include "app/plain/state_panel.hpp"

#include <cmath>

#include "app/catalog/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/probe.hpp"
#include "app/screens/chrome.hpp"

namespace menagerie::app {
namespace {

constexpr Vec2 kPadding{12, 9};
constexpr float kGap = 5;
constexpr float kSectionGap = 9;
constexpr float kGlowSeconds = 0.8F;
// A machine has its name above its state, or in a lower cell its state alone.
constexpr Vec2 kNamedCell{92, 42};
constexpr Vec2 kBareCell{62, 20};
// Room for the latest transition with its reason, and for the latest message.
constexpr float kNewsPoints = 3 * kSmallLinePoints + 4;

// Columns and rows for so many cells of at least this width.
std::pair<int, int> grid_of(size_t count, float width, float least) {
    const int cells = std::max(static_cast<int>(count), 1);
    const int most = std::max(static_cast<int>((width + kGap) / (least + kGap)), 1);
    const int rows = (cells + most - 1) / most;
    return {(cells + rows - 1) / rows, rows};
}

float machines_height(const AnyWorld& world, float width, Vec2 cell) {
    const int rows = grid_of(host::machines_of(world).size(), width, cell.x).second;
    return static_cast<float>(rows) * (cell.y + kGap) - kGap;
}

TextStyle help_style(float width) {
    return {.font = width >= 340 ? Font::Body : Font::Small, .wrap = width};
}

float help_height(GameId game, float width) {
    const std::string& help = front_end_of(game).help;
    return help.empty() ? 0 : measure(help, help_style(width)).y + kSectionGap;
}

void draw_news(Rect place, const std::string& message, const std::string& transition) {
    fill(Rect(place).cut_top(1.5F).moved({0, -kSectionGap / 2}), kPaperShade);
    if (!message.empty())
        text(message, place.cut_top(kSmallLinePoints + 2).min,
             {.font = Font::Small, .fit = place.width()});
    const std::string& words =
        transition.empty() ? "Each change of state is told here." : transition;
    TextStyle style{.font = Font::Small, .colour = kSoftInk, .wrap = place.width()};
    if (measure(words, style).y > place.height()) std::swap(style.wrap, style.fit);
    text(words, place.min, style);
}

}  // namespace

void StatePanel::follow(const Session& session, float seconds) {
    if (std::exchange(generation_, session.generation()) != session.generation()) {
        message_.clear();
        transition_.clear();
        glows_.assign(host::catalog(session.game()).machines.size(), 0);
        seen_ = 0;
    }
    for (float& glow : glows_)
        glow = seconds > 0 ? std::max(glow - seconds / kGlowSeconds, 0.F) : 0;
    for (const Happening& happening : session.happenings_after(seen_)) {
        const Event event = happening.event;
        if (!host::is_traced(event)) continue;
        (is_row(event) ? transition_ : message_) =
            host::describe(session.game(), event, &happening.world);
        if (is_row(event) && seconds > 0) glows_[event.source] = 1;
    }
    seen_ = session.happening_count();
}

float StatePanel::full_height(const Session& session, float width) const {
    width -= 2 * kPadding.x;
    return help_height(session.game(), width) +
           machines_height(session.world(), width, kNamedCell) + kSectionGap + kNewsPoints +
           2 * kPadding.y;
}

void StatePanel::draw(const Session& session, Rect place) {
    targets_.clear();
    Rect inside = place.inset(kPadding);
    if (inside.height() < kBareCell.y || inside.width() < kBareCell.x) return;
    draw_panel(place);
    if (place.height() + 1 >= full_height(session, place.width())) {
        text(front_end_of(session.game()).help, inside.min, help_style(inside.width()));
        inside.cut_top(help_height(session.game(), inside.width()));
    }
    const float spare =
        inside.height() - machines_height(session.world(), inside.width(), kBareCell);
    if (spare >= kNewsPoints + kSectionGap) {
        draw_news(inside.cut_bottom(kNewsPoints), message_, transition_);
        inside.cut_bottom(kSectionGap);
    }
    draw_machines(session.world(), inside);
}

void StatePanel::draw_machines(const AnyWorld& world, Rect place) {
    const auto machines = host::machines_of(world);
    const bool is_named = place.height() + 1 >= machines_height(world, place.width(), kNamedCell);
    const Vec2 least = is_named ? kNamedCell : kBareCell;
    const auto [columns, rows] = grid_of(machines.size(), place.width(), least.x);
    // Cells grow a little into spare room. Those that find none are left to the inspector.
    Rect grid = place;
    const auto height_of = [count = static_cast<float>(rows)](float cell) {
        return count * (cell + kGap) - kGap;
    };
    grid.max.y =
        grid.min.y + std::clamp(place.height(), height_of(least.y), height_of(least.y * 1.4F));
    int index = 0;
    for (const host::MachineInfo& machine : machines) {
        const Rect cell = grid.cell(index++, columns, rows, kGap);
        if (cell.max.y > place.max.y + 1) return;
        const uint8_t state = host::state_of(world, machine);
        const float radius = std::min(cell.height() / 2, 11.F);
        plate(cell, inspector::state_colour(world, machine), radius, 1.5F);
        fill(cell.inset(1.5F), faded(kWhite, 0.7F * glows_[machine.id]), radius - 1);
        TextStyle style{.font = Font::Small, .align = kCentred, .fit = cell.width() - 6};
        if (is_named) {
            text(host::capitalised(machine.name), cell.centre() - Vec2{0, 10}, style);
            style.font = Font::Body;
        }
        text(machine.states[state], cell.centre() + Vec2{0, is_named ? 8 : 0}, style);
        targets_.emplace_back(cell, machine.id);
        probe::note_place("state of " + machine.name, cell);
    }
}

std::optional<uint8_t> StatePanel::machine_at(Vec2 point) const {
    for (const auto& [place, machine] : targets_) {
        if (place.contains(point)) return machine;
    }
    return std::nullopt;
}

}  // namespace menagerie::app
