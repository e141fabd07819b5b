#include "app/games/pet/layout.hpp"

#include "app/games/pet/card.hpp"
#include "app/games/pet/words.hpp"
#include "app/screens/chrome.hpp"

namespace menagerie::app {
namespace {

// Her buttons begin with those that give her attention, and those for her needs come next.
constexpr int kAttentionButtons = 3;
constexpr int kNeedButtons = 4;

constexpr float kMarginPoints = 8;
constexpr float kButtonGapPoints = 6;

// The sizes of the area at which the layout changes.
constexpr float kLowBelowPoints = 480;
constexpr float kSidewaysFromPoints = 560;
constexpr float kUprightBelowPoints = 700;
constexpr float kWideFromPoints = 900;  // from here on, she stays in the middle beside her card

// What has to be placed.
struct Content {
    const pet::World& eva;
    int care_buttons;
    bool has_egg;

    int all_buttons() const { return care_buttons + (has_egg ? 1 : 0); }
};

// Her nature and her leaning add to the card's height.
Rect cut_card(Rect& from, float height, const Content& content) {
    return from.cut_top(height + nature_points(content.eva, from.width()));
}

// Row by row. Her egg follows the last button, which otherwise takes what is left of its row.
void place_in_grid(PetLayout& layout, Rect dock, const Content& content, int columns) {
    const int count = content.care_buttons;
    const int rows = (content.all_buttons() + columns - 1) / columns;
    for (int index = 0; index < count; ++index)
        layout.buttons[index] = dock.cell(index, columns, rows, kButtonGapPoints);
    layout.egg = dock.cell(count, columns, rows, kButtonGapPoints);
    if (!content.has_egg && count > 0) layout.buttons[count - 1].max.x = dock.max.x;
}

// The buttons for her needs go below all the others.
void place_in_two_rows(PetLayout& layout, Rect dock, int count) {
    int above = 0;
    for (int index = 0; index < count; ++index) {
        const int need = index - kAttentionButtons;
        layout.buttons[index] =
            need >= 0 && need < kNeedButtons
                ? dock.cell(kNeedButtons + need, kNeedButtons, 2, kButtonGapPoints)
                : dock.cell(above++, count - kNeedButtons, 2, kButtonGapPoints);
    }
}

// Each of the next four takes what it places off `layout.room`.

void lay_out_sideways(PetLayout& layout, const Content& content) {
    constexpr float kDockWidth = 150;
    constexpr Vec2 kCardSize{176, 156};
    place_in_grid(layout, layout.room.cut_right(kDockWidth), content, 2);
    layout.needs = layout.room.cut_left(kCardSize.x);
    layout.card = cut_card(layout.needs, kCardSize.y, content);
}

// Beside a panel on a phone, there is no room for her card.
void lay_out_cramped(PetLayout& layout, const Content& content) {
    constexpr float kLeastButtonPitch = 33;
    constexpr float kOneRowHeight = 46;
    constexpr float kTwoRowsHeight = 82;
    const int count = content.all_buttons();
    const bool fits = layout.room.width() >= kLeastButtonPitch * static_cast<float>(count);
    place_in_grid(layout, layout.room.cut_bottom(fits ? kOneRowHeight : kTwoRowsHeight), content,
                  fits ? count : (count + 1) / 2);
    layout.needs = layout.room.cut_top(0);
}

void lay_out_upright(PetLayout& layout, const Content& content) {
    constexpr float kDockHeight = 134;
    constexpr float kCardHeight = 92;
    constexpr Vec2 kEggSize{60, 58};
    constexpr Vec2 kEggGap{4, 6};
    place_in_two_rows(layout, layout.room.cut_bottom(kDockHeight), content.care_buttons);
    layout.card = cut_card(layout.room, kCardHeight, content);
    layout.needs = layout.room.cut_top(kNeedRowPoints + kButtonGapPoints);
    if (content.has_egg)
        layout.egg =
            Rect::sized(layout.needs.cut_right(kEggSize.x + kEggGap.x).min + kEggGap, kEggSize);
}

void lay_out_roomily(PetLayout& layout, const Content& content, bool is_wide) {
    constexpr float kDockHeight = 96;
    constexpr float kButtonPitch = 98;
    constexpr float kButtonHeight = 86;
    constexpr Vec2 kCardSize{220, 164};
    const int count = content.all_buttons();
    const Rect dock = layout.room.cut_bottom(kDockHeight);
    const float width =
        std::min(dock.width(), kButtonPitch * static_cast<float>(count) - kButtonGapPoints);
    place_in_grid(layout, Rect::around(dock.centre(), {width, kButtonHeight}), content, count);
    layout.needs = Rect::sized(layout.room.min, {kCardSize.x, layout.room.height()});
    layout.card = cut_card(layout.needs, kCardSize.y, content);
    if (!is_wide) layout.room.cut_left(kCardSize.x);
    // The middle of the toolbar is empty, so her words may reach into it.
    layout.room.min.y -= kToolbarPoints / 2;
}

}  // namespace

bool has_buttons_at_side(Rect area) {
    return area.height() < kLowBelowPoints && area.width() >= kSidewaysFromPoints;
}

PetLayout lay_out_pet_screen(Rect area, const pet::World& eva, bool has_egg) {
    const Content content{eva, care_count(eva), has_egg};
    PetLayout layout;
    layout.room = room_for_cards(area).inset(kMarginPoints);
    if (has_buttons_at_side(area)) {
        lay_out_sideways(layout, content);
    } else if (area.height() < kLowBelowPoints) {
        lay_out_cramped(layout, content);
    } else if (area.width() < kUprightBelowPoints) {
        lay_out_upright(layout, content);
    } else {
        lay_out_roomily(layout, content, area.width() >= kWideFromPoints);
    }
    layout.needs.cut_top(kMarginPoints);
    return layout;
}

}  // namespace menagerie::app
