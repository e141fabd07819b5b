// The 1-bit picture: 128 x 64, and the chip's menu takes the lowest 10 rows.
#include "core/mono/parts.hpp"
#include "game.hpp"

namespace kettle {
namespace {

MENAGERIE_SHEET(kPotArt, R"(
.........########.........
.......##........##.......
......#............#......
......#.....##.....#......
......#..########..#......
###....############.......
.###..##############......
..##.##..############.....
..#####.##############....
...####.##############....
....##################....
....##################....
....##################....
.....################.....
)");

// Calm, startled and pleased.
MENAGERIE_SHEET(kCookArt, R"(
...####..####... ...####..####... ...####..####...
..#....##....#.. ..#....##....#.. ..#....##....#..
..#..........#.. ..#..........#.. ..#..........#..
...#........#... ...#........#... ...#........#...
...##########... ...##########... ...##########...
..#..........#.. ..#..........#.. ..#..........#..
.#...#....#...#. .#..##....##..#. .#...#....#...#.
.#...#....#...#. .#..##....##..#. .#..#.#..#.#..#.
.#............#. .#............#. .#............#.
.#....####....#. .#.....##.....#. .#...#....#...#.
..#..........#.. ..#....##....#.. ..#...####...#..
...##......##... ...##......##... ...##......##...
.....######..... .....######..... .....######.....
...####..####... ...####..####... ...####..####...
..############.. ..############.. ..############..
.######..######. .######..######. .######..######.
)");

// One for each state of the cook.
constexpr char kSayings[] MENAGERIE_FLASH = "TEA?\0WAIT FOR IT...\0POUR NOW!\0AAH.";
constexpr char kCups[] MENAGERIE_FLASH = "CUPS";

}  // namespace

void draw(mono::Page& page, const World& world) {
    using namespace mono;
    const bool flicker = (world.base.tick.low & 128U) != 0;
    const bool whistles = world.pot == Pot::Whistling;
    const uint8_t face = world.cook == Cook::Sipping ? 2 : world.cook == Cook::Ready;
    draw_sprite(page, kCookArt, face, 38, 41);
    draw_label(page, nth_text(kSayings, index_of(world.cook)), 38, 22);
    if (world.cook == Cook::Sipping) draw_mark(page, kHeart, 52, 37 - flicker);
    draw_sprite(page, kPotArt, 0, 90 + (whistles && flicker), 34);
    if (whistles) draw_mark(page, kNote, 76, 24 - 2 * flicker);
    if (world.pot != Pot::Cold) draw_mark(page, kFlame + flicker * kMirrored, 90, 45);
    invert_box(page, 80, 42, 2, 7);
    invert_box(page, 98, 42, 2, 7);
    invert_box(page, 0, 49, kWidth, 1);
    draw_text(page, kCups, 102, 3);
    draw_number(page, world.cups, 119, 3);
}

}  // namespace kettle
