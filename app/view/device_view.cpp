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

// A whole number of the real screen's pixels each, or some would be wider than others.
float pitch_in(Vec2 room, Vec2 border = kBorder) {
    constexpr float kRounding = 0.001F;  // a room of board_size() has that very board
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
    for (uint8_t y = 0; y < mono::kHeight; ++y) {
        for (uint8_t x = 0; x < mono::kWidth; ++x) {
            const uint8_t first = x;
            while (x < mono::kWidth && mono::is_lit(picture, x, y)) ++x;
            if (x > first)
                fill({screen.min + Vec2(first, y) * pitch, screen.min + Vec2(x, y + 1) * pitch},
                     kLitGlass);
        }
    }
}

}  // namespace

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
