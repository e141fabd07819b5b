#include "app/gfx/text.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <string>

#include "app/gfx/fonts.hpp"
#include "app/gfx/gpu.hpp"
#include "app/gfx/paint.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr std::string_view kEllipsis = "…";

SpareFont g_spare_font;

// A glyph of the font, or a run of characters that the spare font drew.
struct Piece {
    const ImFontGlyph* glyph;
    const gpu::Texture* spare;
    size_t bytes;
    float advance;
};

const ImFontGlyph* first_glyph(const ImFont& font, std::string_view words, size_t& bytes) {
    unsigned character = 0;
    bytes = ImTextCharFromUtf8(&character, words.data(), words.data() + words.size());
    return font.FindGlyphNoFallback(character);
}

Piece first_piece(const ImFont& font, std::string_view words, Colour colour = kInk) {
    size_t bytes = 0;
    if (const ImFontGlyph* glyph = first_glyph(font, words, bytes)) {
        return {glyph, nullptr, bytes, glyph->AdvanceX};
    }
    note_missing_glyph();
    // The whole run goes together, because one emoji may be several characters.
    size_t run = bytes;
    while (run < words.size() && first_glyph(font, words.substr(run), bytes) == nullptr)
        run += bytes;
    const auto height = static_cast<int>(font.FontSize * gpu::pixels_per_point());
    // An emoji keeps its own colours, so the letters cannot be tinted afterwards.
    const Colour opaque = colour | rgb(0);
    const std::string key = "text " + std::to_string(height) + ' ' + std::to_string(opaque) + ' ' +
                            std::string(words.substr(0, run));
    const gpu::Texture* spare = gpu::find(key);
    if (spare == nullptr && g_spare_font)
        spare = &gpu::keep(key, g_spare_font(words.substr(0, run), height, opaque));
    if (spare == nullptr || spare->size.x == 0) {
        return {font.FallbackGlyph, nullptr, run, font.FallbackAdvanceX};
    }
    return {nullptr, spare, run, spare->size.x / gpu::pixels_per_point()};
}

struct TextLine {
    std::string_view words;
    float width;
    bool cut_short;
};

// Takes one line off `words`.
TextLine take_line(std::string_view& words, const ImFont& font, const TextStyle& style) {
    const std::string_view whole = words.substr(0, words.find('\n'));
    const float dots = first_piece(font, kEllipsis).advance;
    const float limit = style.wrap > 0 ? style.wrap : style.fit;
    TextLine line{whole.substr(0, 0), 0, false};
    TextLine at_break = line;
    while (line.words.size() < whole.size()) {
        const size_t done = line.words.size();
        const Piece piece = first_piece(font, whole.substr(done));
        if (style.wrap > 0 ? whole[done] == ' ' : line.width + dots <= limit) at_break = line;
        if (limit > 0 && done > 0 && line.width + piece.advance > limit + 0.01F) {
            if (style.wrap <= 0) {
                words = {};
                return {at_break.words, at_break.width + dots, true};
            }
            if (!at_break.words.empty()) line = at_break;
            break;
        }
        line = {whole.substr(0, done + piece.bytes), line.width + piece.advance, false};
    }
    words.remove_prefix(line.words.size());
    if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
    return line;
}

float draw_run(std::string_view words, Vec2 pen, const ImFont& font, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    while (!words.empty()) {
        const Piece piece = first_piece(font, words, colour);
        if (piece.spare != nullptr) {
            const Vec2 corner = snapped(pen);
            list.AddImage(piece.spare->id, corner,
                          corner + piece.spare->size / gpu::pixels_per_point(), {0, 0}, {1, 1},
                          colour | faded(kWhite, 0));
        } else if (const ImFontGlyph& glyph = *piece.glyph; glyph.Visible != 0) {
            // Glyphs are oversampled across, so only their height needs a whole pixel.
            const Vec2 corner{pen.x + glyph.X0, snapped({0, snapped(pen).y + glyph.Y0 + 0.01F}).y};
            list.PrimReserve(6, 4);
            list.PrimRectUV(corner, corner + Vec2{glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0},
                            {glyph.U0, glyph.V0}, {glyph.U1, glyph.V1}, colour);
        }
        pen.x += piece.advance;
        words.remove_prefix(piece.bytes);
    }
    return pen.x;
}

void draw_line(const TextLine& line, Vec2 pen, const ImFont& font, Colour colour) {
    pen.x = draw_run(line.words, pen, font, colour);
    if (line.cut_short) draw_run(kEllipsis, pen, font, colour);
}

}  // namespace

Vec2 measure(std::string_view words, const TextStyle& style) {
    const ImFont& font = *font_of(style.font);
    Vec2 size{0, 0};
    do {
        size = {std::max(size.x, take_line(words, font, style).width), size.y + font.FontSize};
    } while (!words.empty());
    return size;
}

Rect text(std::string_view words, Vec2 at, const TextStyle& style) {
    constexpr int kHaloCopies = 12;
    const ImFont& font = *font_of(style.font);
    const Vec2 size = measure(words, style);
    const Rect box = Rect::sized(at - size * style.align, size);
    probe::note_text(words, box);
    for (float y = box.min.y; !words.empty(); y += font.FontSize) {
        const TextLine line = take_line(words, font, style);
        const Vec2 pen = snapped({at.x - line.width * style.align.x, y});
        for (int copy = 0; style.halo != 0 && copy < kHaloCopies; ++copy) {
            const float angle = 2 * IM_PI * static_cast<float>(copy) / kHaloCopies;
            const float reach = 1 + font.FontSize / 18;
            draw_line(line, pen + Vec2{std::cos(angle), std::sin(angle)} * reach, font, style.halo);
        }
        draw_line(line, pen, font, style.colour);
    }
    return box;
}

void set_spare_font(SpareFont spare) { g_spare_font = std::move(spare); }

}  // namespace menagerie::app
