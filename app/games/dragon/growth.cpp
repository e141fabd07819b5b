#include "app/games/dragon/growth.hpp"

namespace menagerie::app {
namespace {

using namespace dragon;

constexpr int kTopTier = 3;

// The very first relic of a kind shows.
int tier_of(uint8_t rank) { return (rank * kTopTier + kTopRank - 1) / kTopRank; }

// Where a part is in one pose, against where its overlay has it.
struct Shift {
    std::string_view pose;
    Vec2 by;
};
constexpr Shift kStaffShifts[] = {
    {"stand", {42, -76}}, {"walk1", {54, -76}}, {"walk2", {39, -77}}, {"standby", {54, -42}},
    {"heal", {42, -103}}, {"feed", {-38, -80}}, {"fight", {58, -65}}};
constexpr Shift kHeadShifts[] = {{"walk2", {0, 2}}, {"eat", {0, 4}}, {"hungry", {0, 6}}};

Vec2 shift_in(std::span<const Shift> shifts, const Figurine& figurine) {
    for (const Shift& shift : shifts) {
        if (figurine.sprite.ends_with(shift.pose)) return shift.by;
    }
    return {0, 0};
}

}  // namespace

void adorn_cleric(const World& world, Figurine& figurine) {
    const int tier = tier_of(world.ranks.healing);
    if (tier >= kTopTier)
        figurine.worn.push_back({.sprite = "dragon/worn-wings", .is_behind = true});
    if (tier >= 2)
        figurine.worn.push_back(
            {"dragon/worn-sun", shift_in(kStaffShifts, figurine), kWhite, true});
    if (tier >= 1) {
        figurine.worn.push_back({"dragon/worn-halo"});
        figurine.height += 14;
    }
}

void adorn_dragon(const World& world, Figurine& figurine) {
    const int hide = tier_of(world.ranks.hide);
    const int fire = tier_of(world.ranks.fire);
    const Vec2 head = shift_in(kHeadShifts, figurine);
    const Colour metal = hide == kTopTier ? kGold : rgb(0xc4dcf5);
    if (hide >= 1) figurine.worn.push_back({"dragon/worn-plates", {0, 0}, metal});
    if (hide >= 2) figurine.worn.push_back({"dragon/worn-helm", head, metal});
    if (fire >= 1) figurine.worn.push_back({"dragon/worn-flame"});
    if (fire >= 2) {
        figurine.worn.push_back({"dragon/worn-horns", head});
        figurine.height += 14;
    }
    figurine.size = dragon_size(world);
    figurine.height *= figurine.size;
    figurine.shadow *= figurine.size;
}

void draw_aura(Stage& stage, const World& world) {
    const auto tier = static_cast<float>(tier_of(world.ranks.healing));
    if (tier < 2 || world.owner.state == OwnerState::Die) return;
    stage.put("fx/glow", place_of(world.owner.at) - Vec2{0, 15},
              {.scale = 1.5F + tier, .tint = kLightGold});
}

float dragon_size(const World& world) {
    constexpr float kMostGrowth = 0.22F;
    return 1 +
           kMostGrowth * static_cast<float>(world.ranks.fire + world.ranks.hide) / (2 * kTopRank);
}

float fire_width(const World& world) {
    return 1 + 0.7F * static_cast<float>(world.ranks.fire) / kTopRank;
}

std::string_view fire_sprite(const World& world) {
    return tier_of(world.ranks.fire) == kTopTier ? "dragon/fire-blue" : "dragon/fire";
}

}  // namespace menagerie::app
