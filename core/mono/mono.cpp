#include "core/mono/mono.hpp"

#include <string.h>

#include "core/listed.hpp"
#include "core/mono/art/signs.hpp"
#include "core/mono/parts.hpp"

namespace menagerie {
namespace mono {

static_assert(kMarksShape.frames == kNoMark, "one frame for each Mark");
static_assert(kIconsShape.frames == kGiftIcon + 1, "one frame for each icon");

MENAGERIE_ONE_COPY void draw_mark(Page& page, uint8_t mark, uint8_t x, int8_t y) {
    if (mark != kNoMark && touches(page, y - 3, 7)) draw_sprite(page, kMarks, mark, x, y);
}

void draw_icon(Page& page, uint8_t icon, uint8_t x, int8_t y) {
    draw_sprite(page, kIcons, icon, x, y);
}

MENAGERIE_ONE_COPY void draw_icon_row(Page& page, IconRow row, uint8_t cursor,
                                      const char* caption) {
    constexpr int8_t kTop = 54;
    if (!touches(page, kTop, kHeight - kTop)) return;
    const uint8_t pitch = row == IconRow::FullCare ? 10 : 13;
    uint8_t icon = row == IconRow::Menu ? kCareIcons : 0;
    uint8_t x = pitch / 2;
    invert_box(page, cursor * pitch, kTop, pitch | 1, kHeight - kTop);
    const uint8_t end = row == IconRow::Care   ? kCareIcons
                        : row == IconRow::Menu ? kLightsIcon
                                               : kGiftIcon + 1;
    for (; icon != end; ++icon, x += pitch) {
        if (icon == kCareIcons && row == IconRow::FullCare) icon = kLightsIcon;
        draw_sprite(page, kIcons, icon + kInverting, x, kTop + 5);
    }
    draw_text(page, caption, x / 2 + (kWidth - 6) / 2, kTop + 3);
}

void draw_scene(Page& page, const Scene& scene, uint8_t cursor) {
    listed::with_game(scene.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kDrawScene = description_of<World>().draw_scene;
        constexpr auto kDraw = description_of<World>().draw;
        constexpr bool kHasSummary = description_of<World>().scene_bytes != 0;
        kHasSummary ? kDrawScene(page, scene, cursor) : kDraw(page, summary_in<World>(scene));
    });
}

void draw_arena_scene(Page& page, const Scene& scene) { draw_scene(page, scene, 0); }

void draw_figure(Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y) {
    listed::for_each_game([&](auto game) {
        constexpr auto kDraw = description_of<typename decltype(game)::World>().draw_figure;
        kDraw(page, figure, pose, x, y);
    });
}

MENAGERIE_ONE_COPY void draw_page(Page& page, const Scene& scene, Overlay overlay) {
    constexpr uint8_t kMark = listed::kept_facts().call_mark;
    clear_columns(page, 0);
    draw_scene(page, scene, overlay.cursor);
    if (overlay.eva_calls && !listed::is_kept(scene.game)) {
        if (kMark < kNoMark) draw_mark(page, kMark, 4, 4);
        draw_mark(page, kAlert, 11, 4);
    }
}

void draw_screen(Screen& screen, const Scene& scene, Overlay overlay) {
    Page page;
    for (page.top = 0; page.top < kHeight; page.top += kPageHeight) {
        draw_page(page, scene, overlay);
        memcpy(screen.pages[page.top / kPageHeight], page.columns, kWidth);
    }
}

}  // namespace mono
}  // namespace menagerie
