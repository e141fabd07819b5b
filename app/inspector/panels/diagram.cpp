#include "app/catalog/graph.hpp"
#include "app/inspector/packed.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kFlashSeconds = 1.2F;
constexpr float kMargin = 5;
// The text keeps its size, so a diagram can be squeezed only so far.
constexpr float kLeastSqueeze = 0.8F;
constexpr float kMostStretch = 1.2F;
constexpr float kLaterOpacity = 0.25F;
constexpr Colour kAnyFill = rgb(0xece3fa);

struct Canvas {
    Vec2 corner;
    Vec2 scale;

    Vec2 size_of(Spot spot) const { return Vec2(spot.x, spot.y) * scale; }
    Vec2 at(Spot spot) const { return corner + size_of(spot); }
};

const Layout* layout_of(GameId game, const host::MachineInfo& machine) {
    for (const Layout& layout : packed_layouts()) {
        if (layout.game == game && layout.kind == machine.kind) return &layout;
    }
    return nullptr;
}

bool carries(const host::Arrow& arrow, Event event) {
    return (arrow.from == host::kAnyState || arrow.from == event.from) &&
           std::count(arrow.rows.begin(), arrow.rows.end(), event.what) != 0;
}

void stroke(const Canvas& canvas, const ArrowShape& shape, Colour colour, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto curve = shape.curve;
    list.PathLineTo(canvas.at(curve[0]));
    for (size_t index = 1; index + 2 < curve.size(); index += 3) {
        list.PathBezierCubicCurveTo(canvas.at(curve[index]), canvas.at(curve[index + 1]),
                                    canvas.at(curve[index + 2]), 12);
    }
    list.PathStroke(colour, 0, width);
    arrow_head(canvas.at(curve.back()), canvas.at(shape.tip), colour, 5 + 1.5F * width);
}

// What only a later version of the rules has is faint.
bool is_later(const Control& control, const host::Arrow& arrow) {
    return std::all_of(arrow.rows.begin(), arrow.rows.end(), [&](uint8_t row) {
        return control.machine().table->row(row).since > rules_of(control.world());
    });
}

bool is_later(const Control& control, uint8_t state) {
    const Field& field = control.catalog().fields[control.machine().field];
    return state > field.most_in(rules_of(control.world()));
}

// The arrow taken last stays bold, and glows while it is fresh.
void draw_arrow(const Control& control, const Canvas& canvas, const host::Arrow& arrow,
                const ArrowShape& shape, bool reduced_motion) {
    if (is_later(control, arrow)) return stroke(canvas, shape, faded(kSoftInk, kLaterOpacity), 1);
    const std::optional<Recent>& last = control.last_row();
    const bool taken = last && carries(arrow, last->event);
    if (taken && last->age_seconds < kFlashSeconds && !reduced_motion) {
        stroke(canvas, shape, faded(kGold, 2 * (1 - last->age_seconds / kFlashSeconds)), 10);
    }
    stroke(canvas, shape, taken ? kBad : kSoftInk, taken ? 3.5F : 1.5F);
    if (shape.has_label) {
        text(host::row_numbers(arrow), canvas.at(shape.label) + Vec2{1.5F, -1},
             {.font = Font::Small, .colour = taken ? kBad : kSoftInk, .align = kCentred});
    }
    for (const uint8_t row : arrow.rows) {
        if (!control.has({control.machine().table, Breakpoint::On::Row, row})) continue;
        const size_t middle = shape.curve.size() / 2;
        const size_t before = (shape.curve.size() - 1) / 2;
        const Vec2 half_way =
            (canvas.at(shape.curve[before]) + canvas.at(shape.curve[middle])) / 2.F;
        // A loop is so small that a mark on it would hide its label.
        breakpoint_mark(arrow.from == arrow.to ? canvas.at(shape.tip) + Vec2{3, 12} : half_way);
    }
}

void draw_node(Control& control, const Canvas& canvas, const NodeShape& node) {
    const Rect place = Rect::around(canvas.at(node.centre), canvas.size_of(node.size));
    if (node.state == host::kAnyState) {
        fill(place, kAnyFill, 12);
        outline(place, kLilac, 12, 1.5F);
        text(node.words, place.centre(), kSmallCentred);
        return;
    }
    const host::MachineInfo& machine = control.machine();
    const std::string& name = machine.states[node.state];
    if (is_later(control, node.state)) {
        outline(place, faded(kSoftInk, kLaterOpacity), 10, 1);
        text(
            name, place.centre(),
            {.font = Font::Small, .colour = faded(kSoftInk, 2 * kLaterOpacity), .align = kCentred});
        return;
    }
    const bool lit = host::state_of(control.world(), machine) == node.state;
    const Breakpoint breakpoint{machine.table, Breakpoint::On::State, node.state};
    const bool breaks = control.has(breakpoint);
    if (lit) fill(place.inset(-4), faded(state_colour(control.world(), machine), 0.6F), 14);
    const std::string id = "state " + name;
    if (ui::button_at(place, breakpoint_verb(breaks) + name,
                      {.look = ui::Look::Bare,
                       .colour = lit ? state_colour(control.world(), machine) : kWhite,
                       .id = id})) {
        control.flip_breakpoint(breakpoint);
    }
    const Rect face{place.min, place.max - Vec2{0, 2}};
    if (lit) outline(face, kInk, 10, 3.5F);
    if (host::is_final(machine, node.state, rules_of(control.world())))
        outline(face.inset(4.5F), kInk, 7, 1);
    text(name, face.centre(),
         {.font = Font::Small, .colour = lit ? kInk : kSoftInk, .align = kCentred});
    if (breaks) breakpoint_mark(place.at({1, 0}) + Vec2{-3, 3});
}

}  // namespace

void draw_diagram(Control& control, float room_points, bool reduced_motion,
                  const std::string*& revealed) {
    const Layout* layout = layout_of(control.session().game(), control.machine());
    if (layout == nullptr) return;
    const Vec2 natural(layout->size.x, layout->size.y);
    const Vec2 room = Vec2{ImGui::GetContentRegionAvail().x, room_points} - 2 * kMargin;
    const Vec2 scale{std::min(room.x / natural.x, kMostStretch),
                     std::clamp(room.y / natural.y, kLeastSqueeze, 1.F)};
    const Rect place = ui::reserve(natural.y * scale.y + 2 * kMargin);
    const Vec2 next_line = ImGui::GetCursorScreenPos();
    const Canvas canvas{place.centre() - natural * scale / 2.F, scale};

    for (const NodeShape& node : layout->nodes) draw_node(control, canvas, node);
    const auto state = host::state_of(control.world(), control.machine());
    const std::string* lit = &control.machine().states[state];
    for (const NodeShape& node : layout->nodes) {
        // It waits for a finger to lift, so that nothing moves away from under it.
        if (node.state != state || lit == revealed || ImGui::IsAnyMouseDown()) continue;
        const Rect box = Rect::around(canvas.at(node.centre), canvas.size_of(node.size));
        if (reveal(box.inset(-kMargin))) revealed = lit;
    }
    const std::vector<host::Arrow> arrows = host::arrows_of(control.machine());
    for (size_t index = 0; index < arrows.size(); ++index) {
        draw_arrow(control, canvas, arrows[index], layout->arrows[index], reduced_motion);
    }
    ImGui::SetCursorScreenPos(next_line);
}

}  // namespace menagerie::app::inspector
