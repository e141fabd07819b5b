// Our scanner beside NanoSVG's own.
#include "app/gfx/scanner.hpp"

#include <doctest/doctest.h>
#include <nanosvg.h>
#include <nanosvgrast.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

#include "app/gfx/packed.hpp"

namespace menagerie::app {
namespace {

// In the channel that differs most, as far as it would show. Both round, each in its own way.
int difference(Colour one, Colour other) {
    const auto shown = [](Colour colour, int shift) {
        return static_cast<int>((shift == 24 ? 255 : colour >> shift & 255) * (colour >> 24) / 255);
    };
    int most = 0;
    for (const int shift : {0, 8, 16, 24})
        most = std::max(most, std::abs(shown(one, shift) - shown(other, shift)));
    return most;
}

using Image = std::unique_ptr<NSVGimage, void (*)(NSVGimage*)>;

Image parse(std::string svg) { return {nsvgParse(svg.data(), "px", 96), nsvgDelete}; }

void check_beside_nanosvg(const Bitmap& ours, NSVGimage& image, float scale, Vec2 corner) {
    const int width = ours.width;
    const int height = ours.height;
    std::vector<Colour> theirs(static_cast<size_t>(width) * height);
    NSVGrasterizer* rasteriser = nsvgCreateRasterizer();
    nsvgRasterize(rasteriser, &image, -corner.x, -corner.y, scale,
                  reinterpret_cast<unsigned char*>(theirs.data()), width, height, width * 4);
    nsvgDeleteRasterizer(rasteriser);

    REQUIRE(ours.pixels.size() == theirs.size());
    int worst = 0;
    double sum = 0;
    for (size_t index = 0; index < theirs.size(); ++index) {
        const int apart = difference(ours.pixels[index], theirs[index]);
        worst = std::max(worst, apart);
        sum += apart;
    }
    CHECK(worst <= 40);
    CHECK(sum / static_cast<double>(theirs.size()) < 0.5);
}

TEST_CASE("every picture looks as NanoSVG would draw it, whole and as a tile") {
    constexpr int kSide = 96;
    for (const PackedArt& art : packed_art()) {
        CAPTURE(std::string(art.name));
        const Image image = parse(std::string(svg_of(art.name)));
        const auto check = [&](float scale, Vec2 corner) {
            check_beside_nanosvg(rasterise(art.name, scale, corner, kSide, kSide), *image, scale,
                                 corner);
        };
        check(kSide / image->width, {0, 0});
        check(1.5F, canvas_of(art.name) / 2.F);
    }
}

TEST_CASE("what our art never uses is drawn as NanoSVG would draw it") {
    const Image image = parse(R"svg(<svg width="64" height="64">
        <linearGradient id="slant" gradientUnits="userSpaceOnUse" x1="9" y1="0" x2="50" y2="30">
          <stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".3"/>
        </linearGradient>
        <path d="M4 4h56v56H4zM20 20h24v24H20z" fill-rule="evenodd" fill="url(#slant)"/>
        <path d="M-9000 -50L9000 120" stroke="green" stroke-width="5" stroke-dasharray="7 3"/>
        <circle cx="32" cy="32" r="9" display="none"/></svg>)svg");
    check_beside_nanosvg(scan(*image, 1, {0, 0}, 64, 64), *image, 1, {0, 0});
}

TEST_CASE("a picture that does not exist, or has no size, is blank") {
    CHECK(rasterise("no/such", 1, {0, 0}, 2, 1).pixels == std::vector<Colour>{0, 0});
    CHECK(rasterise("icon", 1, {0, 0}, 0, 8).pixels.empty());
    CHECK(rasterise("icon", 1, {0, 0}, 8, 0).pixels.empty());
}

}  // namespace
}  // namespace menagerie::app
