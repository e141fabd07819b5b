#include "app/gfx/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <vector>

#include "app/gfx/gpu.hpp"
#include "app/gfx/packed.hpp"

namespace menagerie::app {
namespace {

// The height of a line, in the order of Font.
constexpr std::array kLinePoints = {16.F, 20.F, 28.F, 54.F};
// Each list is pairs of a first and a last character, and ends with 0.
constexpr ImWchar kAllRanges[] = {0x20, 0x17F, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2265, 0};
constexpr ImWchar kCommonRanges[] = {0x20, 0x7E, u'·', u'·', u'…', u'…', u'←', u'↓', 0};
constexpr ImWchar kTitleRanges[] = {0x20, 0x7E, 0};
// On a screen this dense, glyphs are not oversampled.
constexpr float kDensePixelsPerPoint = 2.5F;

std::array<ImFont*, kLinePoints.size()> g_fonts;
std::vector<ImWchar> g_opening_title_ranges;  // empty until a title is set
bool g_has_all_glyphs = false;
bool g_missed_a_glyph = false;

bool needs_all() { return g_missed_a_glyph || ImGui::GetFrameCount() >= gpu::kOpeningFrames; }

}  // namespace

ImFont* font_of(Font font) { return g_fonts[static_cast<size_t>(font)]; }
void note_missing_glyph() { g_missed_a_glyph = true; }
bool wants_more_glyphs() { return !g_has_all_glyphs && needs_all(); }

void set_opening_title(std::string_view title) {
    g_opening_title_ranges = {' ', ' '};
    for (const char letter : title) {
        if (letter > ' ' && letter <= '~')
            g_opening_title_ranges.insert(g_opening_title_ranges.end(), 2, letter);
    }
    g_opening_title_ranges.push_back(0);
}

// A browser optimises the whole function around a hot loop, so this stays out of its caller.
[[gnu::noinline]] Bitmap load_fonts(float pixels_per_point) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.Fonts->Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.RasterizerDensity = pixels_per_point;
    g_has_all_glyphs = needs_all();
    config.OversampleH = g_has_all_glyphs && pixels_per_point < kDensePixelsPerPoint ? 2 : 1;
    const ImWchar* ranges = g_has_all_glyphs ? kAllRanges : kCommonRanges;
    const ImWchar* title_ranges = g_has_all_glyphs || g_opening_title_ranges.empty()
                                      ? kTitleRanges
                                      : g_opening_title_ranges.data();
    const auto bytes = packed_font();
    for (size_t index = 0; index < g_fonts.size(); ++index) {
        g_fonts[index] = io.Fonts->AddFontFromMemoryTTF(
            const_cast<unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
            kLinePoints[index], &config, index + 1 == g_fonts.size() ? title_ranges : ranges);
    }
    io.FontDefault = font_of(Font::Body);
    // ImFontAtlas::Build() would link in Dear ImGui's own font, to fall back on.
    ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(io.Fonts);
    Bitmap glyphs{io.Fonts->TexWidth, io.Fonts->TexHeight};
    glyphs.pixels.resize(static_cast<size_t>(glyphs.width) * glyphs.height);
    const unsigned char* coverage = io.Fonts->TexPixelsAlpha8;
    for (Colour& pixel : glyphs.pixels) pixel = IM_COL32(255, 255, 255, *coverage++);
    return glyphs;
}

}  // namespace menagerie::app
