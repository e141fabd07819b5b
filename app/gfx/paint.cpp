#include "app/gfx/paint.hpp"

#include <imgui.h>

#include <chrono>
#include <cmath>
#include <glm/common.hpp>

#include "app/gfx/gpu.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr int kTilePixels = 256;
// Until a backdrop's tile is ready, a small draft of the whole picture is stretched in its place.
constexpr float kDraftScale = 0.25F;
constexpr float kOpeningDraftScale = 0.17F;
constexpr float kLeastTileSeconds = 0.008F;
constexpr float kMostTileSeconds = 0.1F;
// A sprite's size goes up in steps, so that resizing a window does not rasterise it every frame.
constexpr float kSizesPerDoubling = 12;

int g_unfinished_frame = -1;

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

const gpu::Texture& texture_of(std::string_view name, int height, bool silhouette) {
    const std::string key = std::string(name) + (silhouette ? '!' : ' ') + std::to_string(height);
    if (const gpu::Texture* kept = gpu::find(key)) return *kept;
    const Vec2 canvas = canvas_of(name);
    const float scale = static_cast<float>(height) / canvas.y;
    const int width = std::max(1, static_cast<int>(std::lround(canvas.x * scale)));
    Bitmap bitmap = rasterise(name, scale, {0, 0}, width, height);
    if (silhouette) {
        for (Colour& pixel : bitmap.pixels) pixel |= faded(kWhite, 0);
    }
    return gpu::keep(key, std::move(bitmap));
}

bool exists(std::string_view name) {
    if (!svg_of(name).empty()) return true;
    probe::note_fault("there is no picture " + std::string(name));
    return false;
}

// Tiles may take half as long as the last frame did, so that a slow machine still gets there.
bool may_rasterise_tile(float pixel_scale) {
    using Clock = std::chrono::steady_clock;
    // The opening frames make a tile only where that is less work than the draft.
    if (gpu::is_opening()) return pixel_scale <= kOpeningDraftScale;
    static int frame = -1;
    static Clock::time_point began;
    if (frame != ImGui::GetFrameCount()) {
        frame = ImGui::GetFrameCount();
        began = Clock::now();
    }
    const float allowed =
        std::clamp(ImGui::GetIO().DeltaTime / 2, kLeastTileSeconds, kMostTileSeconds);
    return std::chrono::duration<float>(Clock::now() - began).count() < allowed;
}

// The tile of a backdrop that begins at the pixel `from`. Null if it must wait for a later frame.
const gpu::Texture* tile_of(std::string_view name, float pixel_scale, Vec2 from, Vec2 size) {
    constexpr float kScaleStepsInKey = 1e5F;
    const std::string key = std::string(name) + '@' +
                            std::to_string(std::lround(pixel_scale * kScaleStepsInKey)) + ':' +
                            std::to_string(static_cast<int>(from.x)) + ',' +
                            std::to_string(static_cast<int>(from.y));
    if (const gpu::Texture* kept = gpu::find(key)) return kept;
    if (!may_rasterise_tile(pixel_scale)) return nullptr;
    return &gpu::keep(key, rasterise(name, pixel_scale, from, static_cast<int>(size.x),
                                     static_cast<int>(size.y)));
}

}  // namespace

Vec2 snapped(Vec2 point) {
    return glm::floor(point * gpu::pixels_per_point() + 0.5F) / gpu::pixels_per_point();
}

void fill(Rect rect, Colour colour, float radius) {
    list().AddRectFilled(snapped(rect.min), snapped(rect.max), colour, radius);
}

void plate(Rect rect, Colour colour, float radius, float line) {
    rect = {snapped(rect.min), snapped(rect.max)};
    line = snapped({line, line}).x;
    fill(rect, faded(kInk, static_cast<float>(colour >> 24) / 255), radius);
    fill(rect.inset(line), colour, radius - line);
}

void outline(Rect rect, Colour colour, float radius, float line) {
    list().PathRect(rect.min + line / 2, rect.max - line / 2, radius);
    list().PathStroke(colour, ImDrawFlags_Closed, line);
}

void disc(Vec2 centre, float radius, Colour colour) {
    list().AddCircleFilled(centre, radius, colour);
}

Clip::Clip(Rect rect) { list().PushClipRect(rect.min, rect.max, true); }
Clip::~Clip() { list().PopClipRect(); }

void sprite(std::string_view name, Vec2 at, const Pose& pose) {
    if (!exists(name) || !(pose.scale > 0)) return;
    const Vec2 size = canvas_of(name) * pose.scale;
    const float steps = std::ceil(std::log2(size.y * gpu::pixels_per_point()) * kSizesPerDoubling);
    const int height = std::max(2, static_cast<int>(std::exp2(steps / kSizesPerDoubling)));
    const Vec2 across{std::cos(pose.angle), std::sin(pose.angle)};
    const Vec2 down{-across.y, across.x};
    const auto corner = [&](float x, float y) {
        const Vec2 offset = (Vec2{x, y} - pose.anchor) * size * pose.stretch;
        return at + across * offset.x + down * offset.y;
    };
    const auto draw = [&](bool silhouette, Colour tint) {
        list().AddImageQuad(texture_of(name, height, silhouette).id, corner(0, 0), corner(1, 0),
                            corner(1, 1), corner(0, 1), {0, 0}, {1, 0}, {1, 1}, {0, 1}, tint);
    };
    draw(false, pose.tint);
    if (pose.flash > 0) draw(true, faded(pose.tint | faded(kWhite, 0), pose.flash));
}

void icon(std::string_view name, Vec2 centre, float size, Colour tint) {
    const std::string path = "icons/" + std::string(name);
    if (!exists(path)) return;
    const int pixels = std::max(2, static_cast<int>(std::lround(size * gpu::pixels_per_point())));
    const gpu::Texture& texture = texture_of(path, pixels, false);
    const Vec2 corner = snapped(centre - size / 2);
    list().AddImage(texture.id, corner, corner + texture.size / gpu::pixels_per_point(), {0, 0},
                    {1, 1}, tint);
}

void backdrop(std::string_view name, Vec2 corner, float scale) {
    if (!exists(name) || !(scale > 0)) return;
    const float density = gpu::pixels_per_point();
    corner = snapped(corner);
    const Vec2 whole = glm::floor(canvas_of(name) * scale * density);
    const Vec2 first = glm::max((Vec2(list().GetClipRectMin()) - corner) * density, 0.F);
    const Vec2 last = glm::min((Vec2(list().GetClipRectMax()) - corner) * density, whole);

    for (int y = static_cast<int>(first.y) / kTilePixels * kTilePixels;
         y < static_cast<int>(std::ceil(last.y)); y += kTilePixels) {
        for (int x = static_cast<int>(first.x) / kTilePixels * kTilePixels;
             x < static_cast<int>(std::ceil(last.x)); x += kTilePixels) {
            const Vec2 from(x, y);
            const Vec2 size = glm::min(whole - from, Vec2{kTilePixels, kTilePixels});
            const Rect place = Rect::sized(corner + from / density, size / density);
            const gpu::Texture* tile = tile_of(name, scale * density, from, size);
            if (tile != nullptr) {
                list().AddImage(tile->id, place.min, place.max);
                continue;
            }
            g_unfinished_frame = ImGui::GetFrameCount();
            const auto draft_height = static_cast<int>(
                canvas_of(name).y * (gpu::is_opening() ? kOpeningDraftScale : kDraftScale));
            list().AddImage(texture_of(name, draft_height, false).id, place.min, place.max,
                            from / whole, (from + size) / whole);
        }
    }
}

bool is_sharpening() { return g_unfinished_frame == ImGui::GetFrameCount(); }

}  // namespace menagerie::app
