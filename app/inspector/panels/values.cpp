#include <cmath>

#include "app/catalog/words.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kRowPoints = 32;
constexpr float kTimePoints = 76;
constexpr int kColumns = 3;
constexpr size_t kMostDigits = 10;

bool button_in_grid(std::string_view label, int index, Colour colour, std::string_view id) {
    if (index % kColumns != 0) ImGui::SameLine();
    return ui::button(label, {.colour = colour,
                              .width = ui::shared_width(kColumns - index % kColumns),
                              .height = kSmallButtonPoints,
                              .id = id});
}

void draw_countdowns(const Control& control) {
    const std::vector<Countdown> countdowns = countdowns_of(control.world());
    if (countdowns.empty()) return;
    heading("What comes first");
    const auto longest = static_cast<float>(countdowns.back().ticks);
    for (const Countdown& countdown : countdowns) {
        const bool awaited = !countdown.outcome.empty();
        const Colour ink = awaited ? kInk : kSoftInk;
        std::string name = control.catalog().fields[countdown.field].name;
        if (awaited) name += ": " + countdown.outcome;
        const TextStyle style{.font = Font::Small,
                              .colour = ink,
                              .wrap = ImGui::GetContentRegionAvail().x - kTimePoints};
        Rect row = ui::reserve(measure(name, style).y + 8);
        const Rect words = row.cut_top(row.height() - 8);
        text(host::duration_text(countdown.ticks), words.at({1, 0}),
             {.font = Font::Small, .colour = ink, .align = {1, 0}});
        text(name, words.min, style);
        // By the square root, near deadlines can still be told apart beside one that is days away.
        ui::bar(row, std::sqrt(static_cast<float>(countdown.ticks) / longest),
                awaited ? kAccent : kStone);
    }
}

void draw_actions(Control& control) {
    int shown = 0;
    for (const auto& [action, name] : host::actions_of(control.world())) {
        if (button_in_grid(name, shown++, kPeach, "act " + name)) control.act(action);
    }
}

// Returns the value once it is settled, so that an edit is one line of the recording.
std::optional<uint32_t> draw_choices(const Field& field, uint32_t now) {
    std::optional<uint32_t> chosen;
    for (uint32_t value = field.least; value <= field.most; ++value) {
        const std::string name = host::show_value(field, value);
        if (button_in_grid(name, static_cast<int>(value - field.least),
                           value == now ? kGold : kWhite, "choose " + name)) {
            chosen = value;
        }
    }
    return chosen;
}

std::optional<uint32_t> draw_number(const Field& field, std::string& typed) {
    if (field.most <= kWordMax) {
        const host::Result<uint32_t> before = parse_number(field, typed);
        double value = before ? *before : field.least;
        const double step = std::ceil((field.most - field.least) / 100.0);
        if (ui::slider("Slide the value", value, field.least, field.most, step)) {
            typed = std::to_string(std::lround(value));
        }
    }
    const bool submitted =
        ui::text_field("New value", typed, kMostDigits, ui::shared_width(2)).submitted;
    ImGui::SameLine();
    const host::Result<uint32_t> value = parse_number(field, typed);
    const bool settled = ui::button(
        "Set", {.colour = kAccent, .width = ui::kFullWidth, .enabled = static_cast<bool>(value)});
    // The range always has its line, so that the editor keeps its height.
    ui::paragraph(value ? "From " + range_text(field) + '.' : value.error(),
                  {.font = Font::Small, .colour = value ? kSoftInk : kBad});
    return (settled || submitted) && value ? std::optional(*value) : std::nullopt;
}

void draw_field(Control& control, uint8_t index, Draft& draft) {
    const Field& field = control.catalog().fields[index];
    const uint32_t now = host::value_of(control.world(), index);
    const bool settable = host::is_settable(field);
    const bool open = draft.field == &field;
    const ListRow row = list_row(std::string("field ") + field.name, field.name, kRowPoints,
                                 open       ? kGold
                                 : settable ? kWhite
                                            : faded(kPaperShade, 0.5F));
    if (row.visible) {
        Rect inside = row.place.inset({8, 0});
        const Vec2 corner = inside.cut_right(22).at({0.7F, 0.5F});
        icon(settable ? "pencil" : "lock", corner, 16);
        text(field.name, inside.at({0, 0.5F}), {.font = Font::Small, .align = kLeftMiddle});
        text(host::show_value(field, now), inside.at({1, 0.5F}),
             {.font = Font::Small, .align = kRightMiddle});
    }
    if (row.pressed && settable) draft = {open ? nullptr : &field, std::to_string(now)};
    if (!open) return;
    const bool has_names = field.kind == FieldKind::Named || field.kind == FieldKind::Flag;
    const Field ranged = as_in(control.world(), field);
    const auto value = has_names ? draw_choices(ranged, now) : draw_number(ranged, draft.typed);
    if (value) control.set_field(index, *value);
    // Under the last row in view, the editor would open unseen.
    if (std::exchange(draft.is_new, false)) reveal({row.place.min, ImGui::GetCursorScreenPos()});
}

}  // namespace

void draw_values(Control& control, Draft& draft) {
    draw_standstills(control);
    draw_countdowns(control);
    heading("What if…");
    draw_actions(control);
    const auto fields = control.catalog().fields;
    const std::string prefix = control.machine().name + '.';
    // The chosen machine's fields come first.
    for (const bool chosen : {true, false}) {
        for (size_t index = 0; index < fields.size(); ++index) {
            if (!host::is_listed(fields[index], control.world())) continue;
            if (std::string_view(fields[index].name).starts_with(prefix) != chosen) continue;
            draw_field(control, static_cast<uint8_t>(index), draft);
        }
    }
}

}  // namespace menagerie::app::inspector
