#include "app/kept/picture.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

#include "app/gfx/packed.hpp"

namespace menagerie::app {
namespace {

constexpr int kAlphaShift = 24;

Bitmap plain(int width, int height, Colour colour) {
    return {width, height, std::vector<Colour>(static_cast<size_t>(width) * height, colour)};
}

// In the game's font, unless that lacks a character and the platform has another.
Bitmap line_of(Platform& platform, std::string_view words, int height, Colour colour) {
    std::vector<ImWchar> ranges;  // of one character each
    for (const char *at = words.data(), *end = at + words.size(); at != end;) {
        unsigned character = 0;
        at += ImTextCharFromUtf8(&character, at, end);
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
    }
    const size_t used = ranges.size();
    ranges.insert(ranges.end(), {'?', '?', 0});
    ImFontAtlas atlas;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    const auto bytes = packed_font();
    const ImFont& font = *atlas.AddFontFromMemoryTTF(
        const_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
        static_cast<float>(height), &config, ranges.data());
    unsigned char* alphas = nullptr;
    int atlas_width = 0;
    int atlas_height = 0;
    atlas.GetTexDataAsAlpha8(&alphas, &atlas_width, &atlas_height);

    float width = 0;
    for (size_t at = 0; at < used; at += 2) {
        width += font.FindGlyph(ranges[at])->AdvanceX;
        if (font.FindGlyphNoFallback(ranges[at]) != nullptr) continue;
        if (Bitmap spare = platform.draw_text(words, height, colour); spare.width != 0)
            return spare;
    }
    Bitmap line = plain(static_cast<int>(width) + 2, height, faded(colour, 0));
    float pen = 0;
    for (size_t at = 0; at < used; at += 2) {
        const ImFontGlyph& glyph = *font.FindGlyph(ranges[at]);
        const unsigned char* source =
            alphas + std::lround(glyph.V0 * static_cast<float>(atlas_height)) * atlas_width +
            std::lround(glyph.U0 * static_cast<float>(atlas_width));
        const auto left = static_cast<int>(std::lround(pen + glyph.X0));
        const auto top = static_cast<int>(glyph.Y0);
        const int right = std::min(left + static_cast<int>(glyph.X1 - glyph.X0), line.width);
        for (int y = std::max(top, 0); y < std::min(static_cast<int>(glyph.Y1), height); ++y) {
            for (int x = std::max(left, 0); x < right; ++x)
                line.pixels[y * line.width + x] |=
                    Colour{source[(y - top) * atlas_width + x - left]} << kAlphaShift;
        }
        pen += glyph.AdvanceX;
    }
    return line;
}

}  // namespace

Picture::Picture(int width, int height, Colour background)
    : bitmap_(plain(width, height, background)) {}

void Picture::lay(const Bitmap& layer, Vec2 corner) {
    const auto left = static_cast<int>(corner.x);
    const auto top = static_cast<int>(corner.y);
    for (int y = std::max(top, 0); y < std::min(top + layer.height, bitmap_.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + layer.width, bitmap_.width); ++x) {
            Colour& under = bitmap_.pixels[y * bitmap_.width + x];
            under = ImAlphaBlendColors(under, layer.pixels[(y - top) * layer.width + x - left]);
        }
    }
}

void Picture::fill(Rect rect, Colour colour) {
    lay(plain(static_cast<int>(rect.width()), static_cast<int>(rect.height()), colour), rect.min);
}

void Picture::put(std::string_view name, Vec2 corner, float scale, Rect within) {
    lay(rasterise(name, scale, within.min - corner, static_cast<int>(within.width()),
                  static_cast<int>(within.height())),
        within.min);
}

void Picture::write(Platform& platform, std::string_view words, Rect place, Colour colour) {
    Bitmap line = line_of(platform, words, static_cast<int>(place.height()), colour);
    if (const float share = place.width() / static_cast<float>(line.width); share < 1)
        line = line_of(platform, words, static_cast<int>(place.height() * share), colour);
    lay(line, place.centre() - Vec2(line.width, line.height) / 2.F);
}

}  // namespace menagerie::app
