#include "native/desktop/system_font.hpp"

#include <pango/pangocairo.h>

#include <memory>

#include "app/text/text_file.hpp"

namespace menagerie::native {
namespace {

template <class Thing, class Free>
std::unique_ptr<Thing, Free> owned(Thing* thing, Free free) {
    return {thing, free};
}

// Cairo's pixels are ARGB, with each colour multiplied by the opacity.
app::Colour from_cairo(uint32_t pixel, app::Colour where_clear) {
    const uint32_t opacity = pixel >> 24;
    if (opacity == 0) return where_clear;
    const auto part = [&](int shift) { return ((pixel >> shift) & 0xFFU) * 255 / opacity; };
    return opacity << 24 | part(0) << 16 | part(8) << 8 | part(16);
}

}  // namespace

app::Bitmap draw_with_system_font(std::string_view characters, int height_pixels,
                                  app::Colour colour) {
    const auto height = static_cast<double>(height_pixels);
    const auto font = owned(pango_font_description_from_string("sans-serif semi-bold"),
                            pango_font_description_free);
    pango_font_description_set_absolute_size(font.get(), height * kSystemFontSize * PANGO_SCALE);
    const auto context =
        owned(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
    const auto layout = owned(pango_layout_new(context.get()), g_object_unref);
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_text(layout.get(), host::printable(characters).c_str(), -1);

    app::Bitmap bitmap{0, height_pixels};
    pango_layout_get_pixel_size(layout.get(), &bitmap.width, nullptr);
    bitmap.pixels.resize(static_cast<size_t>(bitmap.width) * bitmap.height);
    const auto surface =
        owned(cairo_image_surface_create_for_data(
                  reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32,
                  bitmap.width, bitmap.height, bitmap.width * int{sizeof(app::Colour)}),
              cairo_surface_destroy);
    const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
    const auto share = [&](int shift) { return ((colour >> shift) & 0xFFU) / 255.0; };
    cairo_set_source_rgb(pen.get(), share(0), share(8), share(16));
    cairo_move_to(pen.get(), 0, height * kSystemFontBaseline);
    pango_cairo_show_layout_line(pen.get(), pango_layout_get_line_readonly(layout.get(), 0));
    cairo_surface_flush(surface.get());
    for (app::Colour& pixel : bitmap.pixels) pixel = from_cairo(pixel, app::faded(colour, 0));
    return bitmap;
}

}  // namespace menagerie::native
