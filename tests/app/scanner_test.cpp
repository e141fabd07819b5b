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

void check_beside_nanosvg(std::string svg, float scale, Vec2 corner, int width, int height) {
    const std::unique_ptr<NSVGimage, void (*)(NSVGimage*)> image(nsvgParse(svg.data(), "px", 96),
                                                                 nsvgDelete);
    std::vector<Colour> theirs(static_cast<size_t>(width) * height);
    NSVGrasterizer* rasteriser = nsvgCreateRasterizer();
    nsvgRasterize(rasteriser, image.get(), -corner.x, -corner.y, scale,
                  reinterpret_cast<unsigned char*>(theirs.data()), width, height, width * 4);
    nsvgDeleteRasterizer(rasteriser);

    const Bitmap ours = scan(*image, scale, corner, width, height);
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
        const std::string svg(svg_of(art.name));
        const Vec2 canvas = canvas_of(art.name);
        check_beside_nanosvg(svg, kSide / canvas.x, {0, 0}, kSide, kSide);
        check_beside_nanosvg(svg, 1.5F, canvas / 2.F, kSide, kSide);
    }
}

TEST_CASE("what our art never uses is drawn as NanoSVG would draw it") {
    check_beside_nanosvg(R"svg(<svg width="64" height="64">
        <linearGradient id="slant" gradientUnits="userSpaceOnUse" x1="9" y1="0" x2="50" y2="30">
          <stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".3"/>
        </linearGradient>
        <path d="M4 4h56v56H4zM20 20h24v24H20z" fill-rule="evenodd" fill="url(#slant)"/>
        <path d="M-9000 -50L9000 120" stroke="green" stroke-width="5" stroke-dasharray="7 3"/>
        <circle cx="32" cy="32" r="9" display="none"/></svg>)svg",
                         1, {0, 0}, 64, 64);
}

TEST_CASE("a picture that does not exist, or has no size, is blank") {
    CHECK(rasterise("no/such", 1, {0, 0}, 2, 1).pixels == std::vector<Colour>{0, 0});
    CHECK(rasterise("icon", 1, {0, 0}, 0, 8).pixels.empty());
    CHECK(rasterise("icon", 1, {0, 0}, 8, 0).pixels.empty());
}

}  // namespace
}  // namespace menagerie::app
