#include "app/chips/twin/panel.hpp"

#include <imgui.h>

#include <cmath>
#include <glm/common.hpp>

#include "app/catalog/words.hpp"
#include "app/chips/grouped.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"
#include "app/view/device_view.hpp"
#include "core/base/crc.hpp"

namespace menagerie::app::twin {
namespace {

constexpr float kPadding = 6;
constexpr float kBorder = 3;
constexpr float kButtonPoints = 32;
constexpr float kPicturePoints = 128;
// From these sizes of the area on, the panel is a column, and a column with large pictures.
constexpr float kColumnFromPoints = 560;
constexpr Vec2 kLargeFromPoints{820, 530};
constexpr float kNarrowColumnPoints = 214;
// A strip leaves out its pictures where the game would have too little room.
constexpr float kPicturesFromPoints = 440;
constexpr float kStripPoints = 6 * kSmallLinePoints + 11;  // without them
// A name and a fingerprint in one line.
constexpr float kLabelPoints = 136;
constexpr float kStripButtonPoints = 100;

std::string difference_in_words(const Look& look) {
    const std::optional<FieldDifference> found = first_differing_field(look);
    if (!found) return "The fields are alike, but the events are not.";
    const Field& field = host::catalog(look.page.game).fields[found->field];
    const bool is_in_range = found->chip >= field.least && found->chip <= field.most;
    return std::string(field.name) + " is " + host::show_value(field, found->page) + " here, but " +
           (is_in_range ? host::show_value(field, found->chip) : std::to_string(found->chip)) +
           " on the chip.";
}

// One of the machines that are compared.
struct Side {
    const char* name;
    std::string fingerprint = "…";
    Colour colour = kStone;
    std::optional<AnyWorld> world{};
    std::string note{};  // in place of a picture
};

std::vector<Side> sides_of(const Comparison& comparison) {
    std::vector<Side> sides{{"This page"}, {"The chip"}};
    if (const std::optional<Look>& look = comparison.look()) {
        const auto size = static_cast<uint8_t>(look->chip.size());
        sides[0].fingerprint = host::fingerprint_text(look->page);
        sides[1].fingerprint = host::fingerprint_text(crc32(look->chip.data(), size));
        sides[0].colour = sides[1].colour =
            sides[0].fingerprint == sides[1].fingerprint ? kLeaf : kAlarm;
        sides[0].world = look->page;
        if (AnyWorld chips{}; deserialise(chips, look->chip.data(), size)) sides[1].world = chips;
    }
    // A difference needs the room, and the recording's turn comes after it.
    if (const Claim* claim = comparison.claim();
        claim != nullptr && comparison.state() == State::Following) {
        Side side{.name = "Recording",
                  .fingerprint = host::fingerprint_text(claim->fingerprint),
                  .note = "Due"};
        if (claim->holds) {
            side.colour = *claim->holds ? kLeaf : kAlarm;
            side.note = *claim->holds ? "Agrees" : "Differs";
        }
        side.note += " at tick " + grouped(claim->tick);
        sides.push_back(side);
    }
    return sides;
}

// Its name and fingerprint lie in one line or in two, as `label` has room.
void draw_side(const Side& side, Rect picture, Rect label) {
    fill({glm::min(picture.min, label.min), glm::max(picture.max, label.max)}, side.colour, 6);
    const bool is_stacked = label.height() >= 2 * kSmallLinePoints;
    const Vec2 first = is_stacked ? Vec2{0.5F, 0} : kLeftMiddle;
    const Vec2 second = is_stacked ? Vec2{0.5F, 1} : kRightMiddle;
    label = label.inset({5, 1});
    text(side.name, label.at(first), {.font = Font::Small, .colour = kSoftInk, .align = first});
    text(side.fingerprint, label.at(second), {.font = Font::Small, .align = second});
    if (picture.height() <= 0) return;
    if (side.note.empty()) return draw_glass(picture, side.world ? &*side.world : nullptr);
    text(side.note, picture.centre(),
         {.font = Font::Small, .align = kCentred, .wrap = picture.width() - 4});
}

void draw_words(const Comparison& comparison, const std::string& fault, Font font) {
    const State state = comparison.state();
    const Words words = words_of(comparison);
    ui::paragraph(words.headline,
                  {.font = font, .colour = state == State::Following ? kInk : rgb(0xb8283c)});
    if (state == State::Searching) {
        // What has agreed, what is left to search, and what is known to come too late.
        constexpr float kBarPoints = 10;
        Rect bar = ui::reserve(kBarPoints);
        const auto [before, within] = comparison.search_shares();
        const float width = bar.width() - 2;
        fill(bar, kAlarm);
        fill(bar.cut_left(width * before), kGood);
        fill(bar.cut_left(width * within + 2), kInk);
    }
    if (!words.detail.empty()) ui::paragraph(words.detail, kSmall);
    if (!fault.empty()) ui::paragraph(fault, kAside);
}

// Two at most, which share `place` in a row or in a column.
Wish draw_buttons(const Comparison& comparison, Rect place, int columns) {
    Wish wish = Wish::None;
    int count = 0;
    const auto offer = [&](Wish one, const char* label, Colour colour, bool enabled = true) {
        if (ui::button_at(place.cell(count++, columns, 2 / columns, 4), label,
                          {.colour = colour, .enabled = enabled})) {
            wish = one;
        }
    };
    // A button keeps its place, so that a second click never lands on its opposite.
    switch (comparison.state()) {
        case State::Following:
        case State::Searching:
            offer(Wish::Plant, "Plant a fault", kGold,
                  comparison.can_plant() && !comparison.is_planting());
            if (comparison.ticks_behind() != 0) offer(Wish::Skip, "Skip ahead", kWhite);
            break;
        case State::Found:
            offer(Wish::Inspect, "Inspect it", kAccent);
            offer(Wish::Mend, "Mend it", kWhite);
            break;
        case State::Stopped: offer(Wish::Mend, "Try again", kWhite); break;
        case State::Lacking: break;
    }
    return wish;
}

Wish draw_column(const Comparison& comparison, const std::string& fault, Rect& area) {
    const bool is_large = area.width() >= kLargeFromPoints.x && area.height() >= kLargeFromPoints.y;
    const float picture = kPicturePoints * (is_large ? 2.F : 1.F);
    Rect column = area.cut_right(is_large ? picture + 4 * kPadding + kBorder : kNarrowColumnPoints);
    fill(column.cut_left(kBorder), kInk);
    Rect buttons = column.cut_bottom((is_large ? ui::kTouchPoints : kButtonPoints) + kPadding);
    ui::begin_region("twin", column, kPaper, kPadding);
    Wish wish = Wish::None;
    if (is_large) {
        Rect head = ui::reserve(kButtonPoints);
        text("Side by side", head.at(kLeftMiddle), {.font = Font::Heading, .align = kLeftMiddle});
        if (ui::button_at(head.cut_right(kButtonPoints), "Stop comparing",
                          {.icon = "close", .look = ui::Look::Icon})) {
            wish = Wish::Close;
        }
    }
    for (const Side& side : sides_of(comparison)) {
        const float height = side.note.empty() ? picture / 2 + kPadding : 2 * kSmallLinePoints + 2;
        Rect row =
            ui::reserve(is_large && side.note.empty() ? height + kSmallLinePoints + 4 : height);
        if (is_large || !side.note.empty()) {
            const Rect label = row.cut_top(kSmallLinePoints + 4);
            draw_side(side, row, label);
        } else {
            const Rect glass = row.cut_left(picture + 2);
            draw_side(side, glass, row.inset({0, kSmallLinePoints}));
        }
    }
    draw_words(comparison, fault, is_large ? Font::Body : Font::Small);
    if (is_large && comparison.state() == State::Following && fault.empty()) {
        ui::paragraph(
            "Each code is the fingerprint of a whole world. Plant a fault to flip one bit of the "
            "chip's RAM, and see it found.",
            kAside);
    }
    ui::end_region();
    ui::begin_region("twin buttons", buttons, kPaper, 0);
    const Wish pressed = draw_buttons(comparison, buttons.inset({kPadding, kPadding / 2}), 2);
    ui::end_region();
    return pressed != Wish::None ? pressed : wish;
}

Wish draw_strip(const Comparison& comparison, const std::string& fault, Rect& area) {
    const float picture = area.height() >= kPicturesFromPoints ? kPicturePoints / 2 + 4 : 0;
    Rect strip = area.cut_bottom(kBorder + picture + kStripPoints);
    fill(strip.cut_top(kBorder), kInk);
    const std::vector<Side> sides = sides_of(comparison);
    const float even = (strip.width() - 6) / static_cast<float>(sides.size());
    const float label = (even >= kLabelPoints ? 1.F : 2.F) * kSmallLinePoints + 2;
    Rect words = strip.cut_bottom(kStripPoints - label - 3);
    ui::begin_region("twin sides", strip, kPaper, 0);
    Rect row = strip.inset({3, 0});
    row.cut_top(3);
    for (const Side& side : sides) {
        const float width = picture != 0 ? std::max(even, kPicturePoints + 6) : even;
        Rect cell = row.cut_left(std::min(std::floor(width), row.width())).inset({1, 0});
        const Rect below = cell.cut_bottom(label);
        draw_side(side, cell, below);
    }
    ui::end_region();
    const Rect buttons = words.cut_right(kStripButtonPoints + kPadding);
    ui::begin_region("twin", words, kPaper, 3);
    draw_words(comparison, fault, Font::Small);
    ui::end_region();
    ui::begin_region("twin buttons", buttons, kPaper, 0);
    const Wish wish = draw_buttons(comparison, buttons.inset(3), 1);
    ui::end_region();
    return wish;
}

}  // namespace

Words words_of(const Comparison& comparison) {
    const std::optional<Look>& look = comparison.look();
    if (comparison.state() == State::Stopped || comparison.state() == State::Lacking)
        return {"Not comparing", comparison.trouble()};
    if (!look) return {"Starting the chip…"};
    if (comparison.state() == State::Found)
        return {"First differs at tick " + grouped(look->tick), difference_in_words(*look)};
    if (comparison.state() == State::Searching) {
        return {"They differ. Since when?", "Alike at tick " + grouped(comparison.agreed_tick()) +
                                                ", but not at " + grouped(look->tick) + '.'};
    }
    const uint64_t count = comparison.agreed_ticks();
    Words words{grouped(count) + (count == 1 ? " tick agrees" : " ticks agree")};
    if (comparison.first_tick() != 0)
        words.detail = "Counted from tick " + grouped(comparison.first_tick()) + ". ";
    if (comparison.ticks_behind() != 0) {
        words.detail +=
            "The chip is catching up: " + grouped(comparison.ticks_behind()) + " ticks to go.";
    } else if (const Claim* claim = comparison.claim(); claim != nullptr && claim->holds) {
        words.detail += *claim->holds ? "The recording's fingerprint agrees too."
                                      : "The recording's fingerprint differs from both.";
    } else if (words.detail.empty()) {
        words.detail = count == 0 ? "A simulated ATmega32 waits for the game to begin."
                                  : "A simulated ATmega32 plays the same inputs.";
    }
    return words;
}

Wish draw_comparison(const Comparison& comparison, const std::string& fault, Rect& area) {
    const bool is_column = area.width() >= kColumnFromPoints;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, is_column ? 4.F : 0});
    const Wish wish =
        is_column ? draw_column(comparison, fault, area) : draw_strip(comparison, fault, area);
    ImGui::PopStyleVar();
    return wish;
}

}  // namespace menagerie::app::twin
