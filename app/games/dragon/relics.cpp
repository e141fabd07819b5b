#include "app/games/dragon/relics.hpp"

#include <glm/common.hpp>

#include "app/catalog/catalog.hpp"
#include "app/gfx/text.hpp"

namespace menagerie::app {
namespace {

using namespace dragon;

struct BoonLook {
    std::string_view sprite;
    std::string_view promise;
    Colour colour;
};
constexpr BoonLook kBoonLooks[] = {{"dragon/relic-healing", "More healing", kMint},
                                   {"dragon/relic-fire", "Hotter fire", kPeach},
                                   {"dragon/relic-hide", "Tougher hide", rgb(0xd5efff)}};
static_assert(std::size(kBoonLooks) == count_of<Boon>());

struct Offer {
    Point at;
    Boon boon;

    const BoonLook& look() const { return kBoonLooks[index_of(boon)]; }
};

std::array<Offer, 2> pair_in(const World& world) {
    return {
        {{world.relic, world.relics.first_boon}, {world.relics.second, second_boon(world.relics)}}};
}

// It lies towards the middle of the field, clear of the gauges above and the hints below.
void draw_promise(const Stage& stage, const World& world, const Offer& offer) {
    const Vec2 relic = place_of(offer.at);
    if (!stage.options.words || !stage.shows(relic)) return;
    const std::string words = rank_in(world.ranks, offer.boon) < kTopRank
                                  ? std::string(offer.look().promise)
                                  : std::to_string(kRelicScore) + " points";
    const TextStyle style{.font = Font::Small, .align = kCentred};
    const Vec2 size = measure(words, style) + Vec2{12, 4};
    const float side = offer.at.y < kOwnerStart.y ? 1 : -1;
    Vec2 at = stage.to_points(relic) + Vec2{0, side * (44 * stage.scale() + size.y / 2)};
    at = stage.area.inset(size / 2.F).nearest_to(at);
    plate(Rect::around(at, size), offer.look().colour, 5, 1.5F);
    text(words, at, style);
}

void show_choice(Stage& stage, const Happening& happening) {
    const World& world = happening.world.dragon;
    if (!happening.enters(kRelics, RelicsState::Waiting) || happening.event.what == kSetRow) return;
    for (const Offer& offer : pair_in(world)) {
        const Vec2 at = place_of(offer.at);
        if (offer.boon != boon_taken(world.relics)) {
            stage.emit(at, {.sprite = "fx/puff", .count = 6, .size = 0.7F, .spread = 70});
            continue;
        }
        const int rank = rank_in(world.ranks, offer.boon) + 1;
        stage.emit(
            at, {.sprite = "fx/star", .colour = kGold, .count = 8, .size = 0.45F, .spread = 170});
        stage.float_words(at + Vec2{0, 110},  // clear of the cleric and her gauge

                          rank > kTopRank ? '+' + std::to_string(kRelicScore)
                                          : host::name_of(offer.boon) + ' ' + std::to_string(rank),
                          offer.look().colour);
        // It flies to the one whom it strengthens.
        const Vec2 gainer =
            place_of(offer.boon == Boon::Healing ? world.owner.at : world.dragon.at);
        stage.emit(at, {.sprite = offer.look().sprite, .size = 1, .drift = (gainer - at) / 0.7F});
    }
}

}  // namespace

std::string_view sprite_of(Boon boon) { return kBoonLooks[index_of(boon)].sprite; }

void draw_relic(Stage& stage, Point where, std::string_view sprite) {
    const Vec2 relic = place_of(where);
    stage.shadow(relic + Vec2{0, 36}, 50);
    stage.put("fx/glow", relic, {.scale = 2, .tint = faded(kWhite, 0.7F + 0.3F * stage.wave(1))});
    stage.put(sprite, relic + Vec2{0, 6 * stage.wave(0.8F)});
    if (stage.every(0.5F))
        stage.emit(relic,
                   {.sprite = "fx/spark", .size = 0.35F, .drift = {0, -30}, .scatter = {35, 30}});
}

void draw_pair(const Arena& arena) {
    const World& world = arena.world.dragon;
    for (const Happening& happening : arena.happenings) show_choice(arena.stage, happening);
    if (world.relics.state != RelicsState::Offered) return;
    for (const Offer& offer : pair_in(world)) {
        draw_relic(arena.stage, offer.at, offer.look().sprite);
        if (!is_finished(arena.world)) draw_promise(arena.stage, world, offer);
    }
}

void point_to_pair(const Arena& arena) {
    const World& world = arena.world.dragon;
    if (world.relics.state != RelicsState::Offered) return;
    for (const Offer& offer : pair_in(world))
        arena.stage.point_to(place_of(offer.at), offer.look().sprite, offer.look().colour);
}

}  // namespace menagerie::app
