#include "app/gfx/raster.hpp"

#include <nanosvg.h>
#include <nanosvgrast.h>

#include <memory>
#include <string>

#include "app/gfx/packed.hpp"

namespace menagerie::app {
namespace {

const PackedArt* find_art(std::string_view name) {
    const auto all = packed_art();
    const auto found = std::lower_bound(
        all.begin(), all.end(), name,
        [](const PackedArt& art, std::string_view wanted) { return art.name < wanted; });
    return found != all.end() && found->name == name ? &*found : nullptr;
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
    }
    return image.get();
}

// NanoSVG flattens every shape, even one that lies outside the bitmap.
void hide_shapes_outside(NSVGimage& image, Rect wanted) {
    for (NSVGshape* shape = image.shapes; shape != nullptr; shape = shape->next) {
        const Rect reach = wanted.inset(-2 * shape->strokeWidth - 2);
        const float* bounds = shape->bounds;
        const bool shows = bounds[0] < reach.max.x && bounds[2] > reach.min.x &&
                           bounds[1] < reach.max.y && bounds[3] > reach.min.y;
        shape->flags = shows ? NSVG_FLAGS_VISIBLE : 0;
    }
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
    static const std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> kRasteriser(
        nsvgCreateRasterizer(), nsvgDeleteRasterizer);
    Bitmap bitmap{width, height, std::vector<Colour>(static_cast<size_t>(width) * height)};
    if (NSVGimage* image = parsed(name); image != nullptr && !bitmap.pixels.empty()) {
        hide_shapes_outside(*image, Rect::sized(corner / scale, Vec2(width, height) / scale));
        nsvgRasterize(kRasteriser.get(), image, -corner.x, -corner.y, scale,
                      reinterpret_cast<unsigned char*>(bitmap.pixels.data()), width, height,
                      width * static_cast<int>(sizeof(Colour)));
    }
    return bitmap;
}

}  // namespace menagerie::app
