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

std::vector<ImWchar> characters_of(std::string_view words) {
    std::vector<ImWchar> characters;
    for (const char *at = words.data(), *end = at + words.size(); at != end;) {
        unsigned character = 0;
        at += ImTextCharFromUtf8(&character, at, end);
        characters.push_back(static_cast<ImWchar>(character));
    }
    return characters;
}

// As Dear ImGui wants them: pairs of a first and a last character, and then 0.
std::vector<ImWchar> ranges_of(const std::vector<ImWchar>& characters) {
    std::vector<ImWchar> ranges;
    for (const ImWchar character : characters) ranges.insert(ranges.end(), 2, character);
    ranges.insert(ranges.end(), {'?', '?', 0});
    return ranges;
}

// The opacities of a font's glyphs.
struct GlyphSheet {
    unsigned char* alphas = nullptr;
    int width = 0;
    int height = 0;
};

void stamp(Bitmap& line, float pen, const ImFontGlyph& glyph, const GlyphSheet& sheet) {
    const unsigned char* source =
        sheet.alphas + std::lround(glyph.V0 * static_cast<float>(sheet.height)) * sheet.width +
        std::lround(glyph.U0 * static_cast<float>(sheet.width));
    const auto left = static_cast<int>(std::lround(pen + glyph.X0));
    const auto top = static_cast<int>(glyph.Y0);
    const int right = std::min(left + static_cast<int>(glyph.X1 - glyph.X0), line.width);
    const int bottom = std::min(static_cast<int>(glyph.Y1), line.height);
    for (int y = std::max(top, 0); y < bottom; ++y) {
        for (int x = std::max(left, 0); x < right; ++x)
            line.pixels[y * line.width + x] |= Colour{source[(y - top) * sheet.width + x - left]}
                                               << kAlphaShift;
    }
}

// In the game's font, unless that lacks a character and the platform has another.
Bitmap line_of(Platform& platform, std::string_view words, int height, Colour colour) {
    const std::vector<ImWchar> characters = characters_of(words);
    const std::vector<ImWchar> ranges = ranges_of(characters);

    ImFontAtlas atlas;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    const auto bytes = packed_font();
    const ImFont& font = *atlas.AddFontFromMemoryTTF(
        const_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
        static_cast<float>(height), &config, ranges.data());
    GlyphSheet sheet;
    atlas.GetTexDataAsAlpha8(&sheet.alphas, &sheet.width, &sheet.height);

    float width = 0;
    for (const ImWchar character : characters) {
        width += font.FindGlyph(character)->AdvanceX;
        if (font.FindGlyphNoFallback(character) != nullptr) continue;
        if (Bitmap spare = platform.draw_text(words, height, colour); spare.width != 0)
            return spare;
    }
    Bitmap line = plain(static_cast<int>(width) + 2, height, faded(colour, 0));
    float pen = 0;
    for (const ImWchar character : characters) {
        const ImFontGlyph& glyph = *font.FindGlyph(character);
        stamp(line, pen, glyph, sheet);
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
