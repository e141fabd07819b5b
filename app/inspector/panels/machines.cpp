#include "app/catalog/words.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kFlightSeconds = 0.9F;

uint8_t state_of(const Control& control, const host::MachineInfo& machine) {
    return host::state_of(control.world(), machine);
}

void draw_chooser(Control& control) {
    Rect row = ui::reserve(kSmallButtonPoints - 2);
    const size_t count = control.machines().size();
    const size_t id = control.machine().id;
    if (sign_button(row.cut_left(52), "Previous machine", "←")) control.select(id + count - 1);
    if (sign_button(row.cut_right(52), "Next machine", "→")) control.select(id + 1);
    const host::MachineInfo& machine = control.machine();
    const uint8_t state = state_of(control, machine);
    text(host::capitalised(machine.name), row.centre() - Vec2{4, 0}, {.align = kRightMiddle});
    const float half = measure(machine.states[state], kSmall).x / 2 + 11;
    pill(machine.states[state], row.centre() + Vec2{half, 0},
         state_colour(control.world(), machine));
}

}  // namespace

Colour state_colour(const AnyWorld& world, const host::MachineInfo& machine) {
    return stands_still(world, machine) ? kStone : colour_of(host::state_of(world, machine));
}

void draw_standstills(const Control& control) {
    for (const std::string& sentence : standstills_of(control.world()))
        ui::paragraph(sentence, kSmall);
}

void draw_machines(Control& control, bool compact) {
    constexpr int kColumns = 3;
    constexpr float kPitch = 32;
    if (compact) {
        draw_chooser(control);
        return draw_standstills(control);
    }
    const auto machines = control.machines();
    const int rows = (static_cast<int>(machines.size()) + kColumns - 1) / kColumns;
    const Rect grid = ui::reserve(kPitch * static_cast<float>(rows));
    for (const host::MachineInfo& machine : machines) {
        const Rect place = grid.cell(machine.id, kColumns, rows, 4);
        const bool chosen = &machine == &control.machine();
        const uint8_t state = state_of(control, machine);
        const std::string name = host::capitalised(machine.name);
        const std::string id = "machine " + machine.name;
        if (ui::button_at(place, name + ": " + machine.states[state],
                          {.look = ui::Look::Bare, .colour = chosen ? kInk : kWhite, .id = id})) {
            control.select(machine.id);
        }
        Rect face = place.inset({8, 0}).moved({0, -1});
        face.min.x =
            text(name, face.at({0, 0.5F}),
                 {.font = Font::Small, .colour = chosen ? kPaper : kInk, .align = kLeftMiddle})
                .max.x;
        const float width = std::min(measure(machine.states[state], kSmall).x + 8, face.width());
        const Rect badge = face.cut_right(width).inset({0, 6}).moved({3, 0});
        fill(badge, state_colour(control.world(), machine), 6);
        text(machine.states[state], badge.centre(),
             {.font = Font::Small, .align = kCentred, .fit = width});
    }
    draw_standstills(control);
}

void draw_message(const Control& control, bool reduced_motion) {
    const std::optional<Recent>& message = control.last_message();
    if (!message) return;
    const Event event = message->event;
    const auto& machines = control.catalog().machines;
    Rect row = ui::reserve(24);
    // Each party keeps its side, so an answer is seen to go the other way.
    const auto party = [&](uint8_t id, float side) {
        return text(host::capitalised(machines[id].name), row.at({side, 0.5F}),
                    {.font = Font::Small, .align = {side, 0.5F}});
    };
    const float left = party(std::min(event.from, event.to), 0).max.x + 6;
    const float right = party(std::max(event.from, event.to), 1).min.x - 6;
    const float way = event.from < event.to ? 1 : -1;
    const Vec2 from{way > 0 ? left : right, row.centre().y};
    const Vec2 to{way > 0 ? right : left, from.y};
    fill({{left + 4, from.y - 1}, {right - 4, from.y + 1}}, kSoftInk);
    disc(from + Vec2{3 * way, 0}, 3.5F, kSoftInk);
    arrow_head(to - Vec2{9 * way, 0}, to, kSoftInk, 10);

    const std::string& words = control.catalog().messages[event.what];
    const float half = measure(words, kSmall).x / 2 + 18;
    const float flown = std::min(message->age_seconds / kFlightSeconds, 1.F);
    const float share = reduced_motion ? 1 : flown * (2 - flown);
    pill(words, from + Vec2{way * (half + share * (right - left - 2 * half)), 0},
         flown < 1 ? kGold : kWhite);
}

}  // namespace menagerie::app::inspector
