#include "app/gfx/raster.hpp"

#include <nanosvg.h>

#include <cstring>
#include <memory>
#include <string>

#include "app/gfx/packed.hpp"
#include "app/gfx/scanner.hpp"

namespace menagerie::app {
namespace {

const PackedArt* find_art(std::string_view name) {
    const auto all = packed_art();
    const auto found = std::lower_bound(
        all.begin(), all.end(), name,
        [](const PackedArt& art, std::string_view wanted) { return art.name < wanted; });
    return found != all.end() && found->name == name ? &*found : nullptr;
}

// A closed path often ends with a curve of no length. It adds nothing, but NanoSVG never finds it
// flat, and so halves it two thousand times.
void drop_empty_curves(NSVGpath& path) {
    constexpr int kFloatsPerCurve = 6;
    float* last = path.pts;
    for (int point = 1; point + 2 < path.npts; point += 3) {
        const float* curve = path.pts + 2 * static_cast<ptrdiff_t>(point);
        bool moves = false;
        for (int index = 0; index < kFloatsPerCurve; ++index)
            moves |= curve[index] != last[index % 2];
        if (!moves) continue;
        std::memmove(last + 2, curve, kFloatsPerCurve * sizeof(float));
        last += kFloatsPerCurve;
    }
    path.npts = static_cast<int>(last - path.pts) / 2 + 1;
}

NSVGimage* parsed(std::string_view name) {
    struct Free {
        void operator()(NSVGimage* image) const { nsvgDelete(image); }
    };
    static std::vector<std::unique_ptr<NSVGimage, Free>> images(packed_art().size());
    const PackedArt* art = find_art(name);
    if (art == nullptr) return nullptr;
    auto& image = images[art - packed_art().data()];
    if (!image) {
        std::string text(svg_of(name));  // the parser writes in it
        image.reset(nsvgParse(text.data(), "px", 96));
        for (NSVGshape* shape = image->shapes; shape != nullptr; shape = shape->next) {
            for (NSVGpath* path = shape->paths; path != nullptr; path = path->next)
                drop_empty_curves(*path);
        }
    }
    return image.get();
}

}  // namespace

std::string_view svg_of(std::string_view name) {
    const PackedArt* art = find_art(name);
    if (art == nullptr) return {};
    static std::vector<std::string> texts(packed_art().size());
    std::string& text = texts[art - packed_art().data()];
    if (!text.empty()) return text;
    for (const unsigned char byte : art->svg) {
        if (const char* phrase = packed_phrase(byte)) {
            text += phrase;
        } else {
            text += static_cast<char>(byte);
        }
    }
    return text;
}

Vec2 canvas_of(std::string_view name) {
    const NSVGimage* image = parsed(name);
    return image != nullptr ? Vec2{image->width, image->height} : Vec2{0, 0};
}

Bitmap rasterise(std::string_view name, float scale, Vec2 corner, int width, int height) {
    const NSVGimage* image = parsed(name);
    return scan(image != nullptr ? *image : NSVGimage{}, scale, corner, width, height);
}

}  // namespace menagerie::app
