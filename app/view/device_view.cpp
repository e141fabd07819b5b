#include "app/view/device_view.hpp"

#include <cmath>

#include "app/gfx/gpu.hpp"
#include "app/probe.hpp"
#include "core/mono/mono.hpp"

namespace menagerie::app {
namespace {

constexpr Colour kBoard = kDarkTeal;
constexpr Colour kBench = kIndigo;
// The board around the screen, in the screen's pixels.
constexpr Vec2 kBorder{5, 8};

constexpr Vec2 kPixels{mono::kWidth, mono::kHeight};

// Points for each of the chip's pixels. Each takes a whole number of the window's pixels, or some
// would be wider than others.
float pitch_in(Vec2 room, Vec2 border = kBorder) {
    // Rounding must not make a board too large for the room that board_size() gave for it.
    constexpr float kRounding = 0.001F;
    const Vec2 fit = room / (kPixels + 2.F * border) * gpu::pixels_per_point();
    return std::max(std::floor(std::min(fit.x, fit.y) + kRounding), 1.F) / gpu::pixels_per_point();
}

void draw_surround(Rect screen, float pitch) {
    const Rect board = screen.inset(-kBorder * pitch);
    plate(board, kBoard, 4 * pitch);
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        disc(board.inset(3.5F * pitch).at(corner), 2 * pitch, kGold);
        disc(board.inset(3.5F * pitch).at(corner), 1.1F * pitch, kBench);
    }
    for (const float pin : {-3.F, -2.F, -1.F, 0.F, 1.F, 2.F, 3.F}) {
        disc(board.at({0.5F, 0}) + Vec2{5 * pin, 3.2F} * pitch, 1.3F * pitch, kGold);
    }
    fill(screen.inset(-2 * pitch), kDarkGlass, pitch);
}

Rect screen_in(Rect room, float pitch) {
    return Rect::sized(snapped(room.centre() - kPixels * pitch / 2.F), kPixels * pitch);
}

void draw_pixels(Rect screen, float pitch, const AnyWorld& world) {
    Scene scene;
    build_scene(scene, world);
    mono::Screen picture;
    mono::draw_screen(picture, scene);
    draw_lit_pixels(screen.min, pitch,
                    {reinterpret_cast<const uint8_t*>(picture.pages), sizeof picture.pages});
}

}  // namespace

void draw_lit_pixels(Vec2 corner, float pitch, std::span<const uint8_t> pages) {
    const size_t height = pages.size() / mono::kWidth * mono::kPageHeight;
    for (size_t y = 0; y < height; ++y) {
        const uint8_t* columns = &pages[y / mono::kPageHeight * mono::kWidth];
        const unsigned bit = 1U << y % mono::kPageHeight;
        // Neighbours that are lit make one rectangle.
        for (size_t x = 0; x < mono::kWidth; ++x) {
            const size_t first = x;
            while (x < mono::kWidth && (columns[x] & bit) != 0) ++x;
            if (x > first)
                fill({corner + Vec2(first, y) * pitch, corner + Vec2(x, y + 1) * pitch}, kLitGlass);
        }
    }
}

void draw_glass(Rect room, const AnyWorld* world) {
    const float pitch = pitch_in(room.size(), {0, 0});
    const Rect screen = screen_in(room, pitch);
    fill(screen.inset(-1), kDarkGlass, 2);
    if (world != nullptr) draw_pixels(screen, pitch, *world);
}

Vec2 board_size(Vec2 room) { return (kPixels + 2.F * kBorder) * pitch_in(room); }

Rect draw_board(Rect room, const AnyWorld& world) {
    const float pitch = pitch_in(room.size());
    const Rect screen = screen_in(room, pitch);
    draw_surround(screen, pitch);
    draw_pixels(screen, pitch, world);
    return screen;
}

void draw_device(Stage& stage, const AnyWorld& world) {
    fill(stage.area, kBench);
    const Rect screen = draw_board(stage.safe, world);
    if (stage.options.words) probe::note_widget("chip screen", screen);
}

}  // namespace menagerie::app
