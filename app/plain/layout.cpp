#include "app/plain/layout.hpp"

#include <glm/common.hpp>

#include "app/screens/chrome.hpp"
#include "app/view/device_view.hpp"

namespace menagerie::app {
namespace {

constexpr Vec2 kLargestRoom{1000, 900};
constexpr float kMargin = 10;
constexpr float kGap = 10;
constexpr float kButtonGap = 6;
constexpr float kNarrowestButtonPoints = 80;
constexpr float kWidestButtonPoints = 200;
constexpr float kWidestPanelPoints = 420;
constexpr float kTitlePoints = 64;
constexpr float kThumbPoints = 118;
// A room that is wider than this, for its height, has the panel beside the picture.
constexpr float kSideBySideAspect = 1.3F;

int rows_of(int count, float width) {
    const int most =
        std::max(static_cast<int>((width + kButtonGap) / (kNarrowestButtonPoints + kButtonGap)), 1);
    return std::max((count + most - 1) / most, 1);
}

float dock_height(int count, Vec2 room) {
    const auto rows = static_cast<float>(rows_of(count, room.x));
    const float wanted = room.y >= 420 ? 56 : 44;
    return std::min(rows * (wanted + kButtonGap) - kButtonGap, std::max(room.y * 0.4F, wanted));
}

// Takes the thumbs' room from the sides of a low window, or else from its foot.
void place_thumbs(PlainLayout& layout, Rect area, Rect& room) {
    layout.thumbs = area;
    if (room.width() >= 580 && room.height() < 420) {
        layout.thumb_points = kThumbPoints;
        room = room.inset({kThumbPoints - kMargin, 0});
    } else {
        layout.thumbs = area.cut_bottom(room.height() >= 500 ? 140 : 108);
        layout.thumb_points = area.width() / 2;
        room.max.y = layout.thumbs.min.y;
    }
}

// Both of these begin at the top of `room`.
void place_side_by_side(PlainLayout& layout, Rect room, const PlainContent& content) {
    const Vec2 board = board_size({room.width() * 0.62F, room.height()});
    const float width = std::min(room.width() - board.x - kGap, kWidestPanelPoints);
    const float height = std::min(room.height(), std::max(board.y, content.panel_height(width)));
    Rect both = Rect::sized(room.at({0.5F, 0}) - Vec2{(board.x + kGap + width) / 2, 0},
                            {board.x + kGap + width, height});
    layout.panel = both.cut_right(width);
    layout.picture = Rect::around(both.cut_left(board.x).centre(), board);
    // Spare height would only stretch the panel.
    const float needed = std::min(height, content.panel_height(width) + 20);
    layout.panel = Rect::around(layout.panel.centre(), {width, needed});
}

void place_stacked(PlainLayout& layout, Rect room, const PlainContent& content) {
    const float width = std::min(room.width(), 620.F);
    const float needed = content.panel_height(width);
    const Vec2 board =
        board_size({width, std::max(room.height() - needed - kGap, room.height() * 0.55F)});
    layout.picture = Rect::around(room.cut_top(board.y).centre(), board);
    room.cut_top(kGap);
    layout.panel = Rect::sized(room.at({0.5F, 0}) - Vec2{width / 2, 0},
                               {width, std::min(needed, room.height())});
}

}  // namespace

Rect PlainLayout::button(int index, int count) const {
    const int rows = rows_of(count, dock.width());
    const int columns = (count + rows - 1) / rows;
    const float width = std::min(dock.width(), static_cast<float>(columns) * kWidestButtonPoints);
    const float height = std::min(dock.height(), static_cast<float>(rows) * 62);
    const Rect cell =
        Rect::around(dock.centre(), {width, height}).cell(index, columns, rows, kButtonGap);
    const int missing = index / columns == rows - 1 ? rows * columns - count : 0;
    return cell.moved({static_cast<float>(missing) * (cell.width() + kButtonGap) / 2, 0});
}

PlainLayout lay_out_plainly(Rect area, const PlainContent& content) {
    PlainLayout layout;
    area.cut_top(kToolbarPoints);
    Rect room = Rect::around(area.centre(),
                             glm::min(area.size() - Vec2{2 * kMargin, kMargin}, kLargestRoom))
                    .moved({0, -kMargin / 2});
    if (content.has_touch_pad) place_thumbs(layout, area, room);
    // With no buttons for play, those of a pause can take the place of the thumbs.
    const bool shares_thumbs = content.button_count == 0 && layout.thumb_points > kThumbPoints;
    const float dock_points =
        shares_thumbs ? 0 : dock_height(content.button_count, room.size()) + kGap;
    Rect above = room;
    above.cut_bottom(dock_points);
    if (above.width() > kSideBySideAspect * above.height()) {
        place_side_by_side(layout, above, content);
    } else {
        place_stacked(layout, above, content);
    }

    // What is left goes to the title, and then around the whole.
    const float foot = std::max(layout.picture.max.y, layout.panel.max.y);
    const float spare = std::max(above.max.y - foot, 0.F);
    const float title_points = spare >= kTitlePoints + kGap ? kTitlePoints : 0;
    const float drop = title_points + (spare - title_points) * 0.3F;
    layout.title = Rect::sized(room.min + Vec2{0, drop - title_points - kGap / 2},
                               {room.width(), title_points});
    layout.picture = layout.picture.moved({0, drop});
    layout.panel = layout.panel.moved({0, drop});
    const float below = std::min((spare - drop) / 2, 16.F);
    layout.dock = shares_thumbs ? Rect::around(layout.thumbs.centre(), {room.width(), 50})
                                : Rect::sized({room.min.x, foot + drop + below + kGap},
                                              {room.width(), dock_points - kGap});
    return layout;
}

}  // namespace menagerie::app
