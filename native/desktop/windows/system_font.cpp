#include "native/desktop/system_font.hpp"

#include <windows.h>
// After windows.h, which it needs.
#include <usp10.h>
#include <utf8/unchecked.h>

#include <cmath>
#include <string>

#include "app/text/text_file.hpp"

namespace menagerie::native {
namespace {

// Draws white on black into a picture of Windows' own, and takes the brightness as the opacity.
void paint(HDC pen, SCRIPT_STRING_ANALYSIS line, app::Colour colour, app::Bitmap& bitmap) {
    BITMAPINFO format{};
    format.bmiHeader.biSize = sizeof format.bmiHeader;
    format.bmiHeader.biWidth = bitmap.width;
    format.bmiHeader.biHeight = -bitmap.height;  // which puts the top row first
    format.bmiHeader.biPlanes = 1;
    format.bmiHeader.biBitCount = 32;
    void* pixels = nullptr;
    const HBITMAP picture = CreateDIBSection(pen, &format, DIB_RGB_COLORS, &pixels, nullptr, 0);
    if (picture == nullptr) return;
    const HGDIOBJ before = SelectObject(pen, picture);
    SetTextColor(pen, RGB(255, 255, 255));
    SetBkMode(pen, TRANSPARENT);
    TEXTMETRICW font{};
    GetTextMetricsW(pen, &font);
    const long baseline = std::lround(static_cast<float>(bitmap.height) * kSystemFontBaseline);
    ScriptStringOut(line, 0, baseline - font.tmAscent, 0, nullptr, 0, 0, FALSE);
    GdiFlush();
    for (size_t at = 0; at < bitmap.pixels.size(); ++at) {
        const uint32_t green = static_cast<const RGBQUAD*>(pixels)[at].rgbGreen;
        bitmap.pixels[at] = app::faded(colour, 0) | green << 24;
    }
    SelectObject(pen, before);
    DeleteObject(picture);
}

}  // namespace

// Uniscribe finds a font for each script. It draws an emoji in one colour.
app::Bitmap draw_with_system_font(std::string_view characters, int height_pixels,
                                  app::Colour colour) {
    const std::string text = host::printable(characters);
    std::wstring wide;
    utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(wide));
    const auto length = static_cast<int>(wide.size());

    LOGFONTW wish{};
    wish.lfHeight = -std::lround(static_cast<float>(height_pixels) * kSystemFontSize);
    wish.lfWeight = FW_SEMIBOLD;
    wish.lfCharSet = DEFAULT_CHARSET;
    wish.lfQuality = ANTIALIASED_QUALITY;
    lstrcpyW(wish.lfFaceName, L"Segoe UI");
    const HFONT font = CreateFontIndirectW(&wish);
    const HDC pen = CreateCompatibleDC(nullptr);
    SelectObject(pen, font);

    app::Bitmap bitmap;
    SCRIPT_STRING_ANALYSIS line = nullptr;
    const int most_glyphs = length * 3 / 2 + 16;  // as Uniscribe's manual advises
    if (SUCCEEDED(ScriptStringAnalyse(pen, wide.data(), length, most_glyphs, -1,
                                      SSA_GLYPHS | SSA_FALLBACK | SSA_LINK, 0, nullptr, nullptr,
                                      nullptr, nullptr, nullptr, &line))) {
        bitmap = {ScriptString_pSize(line)->cx, height_pixels};
        bitmap.pixels.resize(static_cast<size_t>(bitmap.width) * bitmap.height);
        paint(pen, line, colour, bitmap);
        ScriptStringFree(&line);
    }
    DeleteDC(pen);
    DeleteObject(font);
    return bitmap;
}

}  // namespace menagerie::native
