#include "app/games/pirate/view.hpp"

#include <cmath>

#include "app/games/pirate/captain.hpp"
#include "app/games/pirate/decks.hpp"
#include "app/games/pirate/ghosts.hpp"

namespace menagerie::app {
namespace {

using namespace pirate;

// public/art/README.md gives these places.
constexpr Vec2 kDoor{1230, 600};
constexpr Vec2 kTreasure{1310, 600};
constexpr Vec2 kStairsCorner{1252, 302};
constexpr Rect kFloor{{60, 300}, {1210, 926}};  // of the decks below
constexpr float kHealingRingPixels = 100;

// Its length is 1.
Vec2 way_of(Heading heading) {
    constexpr float kSineOf45Degrees = 0.7071F;
    const Signs signs = signs_of(heading);
    return Vec2(signs.x, signs.y) * (signs.x != 0 && signs.y != 0 ? kSineOf45Degrees : 1.F);
}

std::string pirate_pose(const Arena& arena, const Actor& actor) {
    const World& world = arena.world.pirate;
    const bool walks = (actor.flags & kWalking) != 0;
    if (world.game == GameState::Won) return "won";
    if (world.pirate.state == PirateState::Dead) return "dead";
    if (world.pirate.state == PirateState::Struck) return "struck";
    if ((actor.flags & kHealing) != 0 && !walks) return "healed";
    if (world.pirate.facing == Heading::Up) return walks ? two_frames(arena.stage, "up", 7) : "up1";
    if (world.pirate.facing == Heading::Down)
        return walks ? two_frames(arena.stage, "down", 7) : "down1";
    return walks ? two_frames(arena.stage, "walk", 7) : "stand";
}

Figurine pirate_figurine(const Arena& arena, const Actor& actor) {
    Figurine figurine{.sprite = "pirate/pirate-" + pirate_pose(arena, actor), .height = 120};
    if (arena.world.pirate.game == GameState::Won)
        figurine.offset.y = -24 * std::abs(arena.stage.wave(1));
    if (actor.health == 0) return figurine;
    if (actor.health < kFullHealth) figurine.gauge = static_cast<float>(actor.health) / kFullHealth;
    animate_gait(arena.stage, actor, figurine);
    return figurine;
}

Figurine protector_figurine(const Arena& arena, const Actor& actor) {
    Figurine figurine{.sprite = "pirate/protector-idle", .height = 126, .shadow = 100};
    const auto state = static_cast<ProtectorState>(actor.state);
    if (state == ProtectorState::Heal) figurine.sprite = "pirate/protector-heal";
    if (state == ProtectorState::OpenDoor) figurine.sprite = "pirate/protector-aside";
    if (state != ProtectorState::Idle)
        figurine.label = state == ProtectorState::Heal ? kMint : kGold;
    animate_gait(arena.stage, actor, figurine);
    return figurine;
}

Figurine figurine_of(const Arena& arena, const Actor& actor) {
    switch (actor.figure) {
        case Figure::Pirate: return as_hero(pirate_figurine(arena, actor));
        case Figure::Ghost: return ghost_figurine(arena, actor);
        case Figure::Captain: return captain_figurine(arena);
        case Figure::Protector: return as_hero(protector_figurine(arena, actor));
        default: return {};
    }
}

// The camera looks a little ahead of him, the way that he would shoot.
Vec2 subject_of(const AnyWorld& world) {
    const Pirate& pirate = world.pirate.pirate;
    return place_of(pirate.at) + way_of(pirate.facing) * 50.F - Vec2{0, 20};
}

std::optional<Blow> blow_of(const Happening& happening) {
    const World& world = happening.world.pirate;
    const uint8_t source = happening.event.source;
    // A chasing ghost that was just hit dodges. Its other work is to strike.
    if (is_ghost(source) && happening.works_in(source, GhostState::Chase) &&
        !world.ghosts[source - kGhost0].hit) {
        return Blow{kPirate, world.pirate.at, std::min(contact_damage(world), world.pirate.health),
                    true};
    }
    const bool dashes = happening.works_in(kCaptain, CaptainState::Dash);
    if (dashes || happening.works_in(kCaptain, CaptainState::Blast)) {
        const uint8_t damage = dashes ? kDashDamage : kBlastDamage;
        return Blow{kPirate, world.pirate.at, std::min(damage, world.pirate.health), true};
    }
    if (!happening.enters(kBullet, BulletState::Exploding) || happening.event.what == kSetRow)
        return std::nullopt;
    for (uint8_t slot = 0; slot < kGhostCount; ++slot) {
        const Ghost& ghost = world.ghosts[slot];
        if (is_present(ghost) && distance(ghost.at, world.bullet.at) <= kBulletReachPixels)
            return Blow{static_cast<uint8_t>(kGhost0 + slot), ghost.at,
                        std::min(kBulletDamage, ghost.health)};
    }
    if (strikes_captain(happening) && world.captain.state == CaptainState::Winded)
        return Blow{kCaptain, world.captain.at, std::min(kCaptainWound, world.captain.health)};
    return std::nullopt;
}

bool wants_healing(const World& world) {
    return world.pirate.health < kHealBelow && !door_is_open(world) &&
           world.game == GameState::Playing;
}

void draw_healing_area(Stage& stage, const World& world) {
    const Vec2 at = place_of(kHealingArea) + Vec2{0, 20};
    const bool wanted = wants_healing(world);
    const float pulse = 1 + (wanted ? 0.06F : 0.015F) * stage.wave(wanted ? 1.6F : 0.5F);
    // The protector heals no more once the door is open (P10).
    stage.put("pirate/healing-area", at,
              {.scale = kHealingRadiusPixels * kPixelsPerUnit / kHealingRingPixels,
               .stretch = {pulse, pulse},
               .tint = faded(kWhite, door_is_open(world) ? 0.3F : 1)});
    if (!door_is_open(world) && stage.every(0.45F)) {
        stage.emit(at, {.sprite = "fx/plus",
                        .colour = kMint,
                        .size = 0.28F,
                        .drift = {0, -45},
                        .scatter = {75, 60},
                        .seconds = 1.2F});
    }
    if (wanted && stage.options.words && stage.shows(at) && !in_healing_area(world)) {
        stage.speech_bubble("Heal here!", stage.to_points(at - Vec2{0, 70}), kMint, 200);
    }
}

void draw_marks(const Arena& arena) {
    const Clip floor({arena.stage.to_points(kFloor.min), arena.stage.to_points(kFloor.max)});
    draw_ghost_marks(arena);
    draw_captain_marks(arena);
}

void draw_door_and_treasure(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    const bool open = door_is_open(world);
    const bool won = world.game == GameState::Won;
    const bool has_treasure = is_last_deck(world);
    stage.put(open ? "pirate/door-open" : "pirate/door-closed", kDoor, {.anchor = {0.5F, 0.583F}});
    if (open)
        stage.put("fx/glow", kTreasure,
                  {.scale = 3, .tint = faded(kGold, 0.7F + 0.3F * stage.wave(1))});
    if (has_treasure)
        stage.put(won ? "pirate/treasure-open" : "pirate/treasure-closed", kTreasure,
                  {.anchor = {0.5F, 0.625F}});
    for (const Happening& happening : arena.happenings) {
        if (!happening.enters(kProtector, ProtectorState::OpenDoor)) continue;
        stage.shake(12);
        stage.emit(
            kDoor,
            {.sprite = "fx/star", .colour = kGold, .count = 14, .spread = 240, .seconds = 1});
    }
    if (open && has_treasure && stage.every(won ? 0.06F : 0.3F)) {
        stage.emit(kTreasure - Vec2{0, 20}, {.sprite = won ? "fx/star" : "fx/spark",
                                             .colour = kGold,
                                             .size = 0.45F,
                                             .spread = won ? 170.F : 50.F,
                                             .drift = {0, won ? -330 : -60},
                                             .gravity = won ? 520.F : 0,
                                             .seconds = 1.2F});
    }
}

// Three dots show where the next shot will go.
void draw_aim(const Stage& stage, const Pirate& pirate) {
    for (const float step : {0.F, 1.F, 2.F}) {
        const Vec2 at = place_of(pirate.at) + way_of(pirate.facing) * (85 + 30 * step);
        disc(stage.to_points(at), (5.5F - step) * stage.scale(),
             faded(kPaper, 0.7F - 0.15F * step));
    }
}

void draw_ground(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    if (!is_last_deck(world)) stage.put("pirate/stairs", kStairsCorner, {.anchor = {0, 0}});
    draw_healing_area(stage, world);
    draw_marks(arena);
    if (world.protector.state == ProtectorState::Heal) {
        for (const Point at : {world.protector.at, world.pirate.at})
            draw_healing_light(stage, at, 1);
    }
    draw_door_and_treasure(arena);

    if (world.game == GameState::Playing) draw_aim(stage, world.pirate);
}

void draw_bullet(Stage& stage, const Bullet& bullet) {
    const Vec2 at = place_of(bullet.at);
    const Vec2 way = way_of(bullet.heading);
    if (bullet.state == BulletState::Flying) {
        stage.put("pirate/bullet", at, {.scale = 1.2F, .angle = std::atan2(way.y, way.x)});
        if (stage.every(0.025F))
            stage.emit(at, {.sprite = "fx/spark",
                            .colour = kGold,
                            .size = 0.22F,
                            .spread = 25,
                            .seconds = 0.25F});
    } else if (bullet.state == BulletState::Exploding) {
        const float age =
            std::clamp(1 - static_cast<float>(bullet.timer) / kExplosionTicks, 0.F, 0.99F);
        const float swell = 0.75F + 0.25F * age;
        stage.put("pirate/explosion" + std::to_string(1 + static_cast<int>(age * 3)), at,
                  {.stretch = {swell, swell}});
    }
}

void show_shot(Stage& stage, const Happening& happening) {
    if (!happening.enters(kBullet, BulletState::Flying)) return;
    const Pirate& pirate = happening.world.pirate.pirate;
    const Vec2 way = way_of(pirate.facing);
    stage.emit(place_of(pirate.at) + way * 50.F, {.sprite = "fx/puff",
                                                  .count = 3,
                                                  .size = 0.4F,
                                                  .spread = 40,
                                                  .drift = way * 60.F,
                                                  .seconds = 0.35F});
}

void draw_air(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    if (world.game == GameState::Playing) draw_bullet(stage, world.bullet);
    for (const Happening& happening : arena.happenings) show_shot(stage, happening);
    draw_ghost_effects(arena);
    draw_captain_effects(arena);
    if (world.protector.state == ProtectorState::Heal) {
        const Vec2 healer = place_of(world.protector.at);
        const Vec2 healed = place_of(world.pirate.at);

        if (stage.every(0.08F)) {
            stage.emit(healer, {.sprite = "fx/plus",
                                .colour = kMint,
                                .size = 0.4F,
                                .spread = 20,
                                .drift = healed - healer - Vec2{0, 300},
                                .gravity = 600,
                                .seconds = 1});
        }
    }
    if (door_is_open(world) && world.game == GameState::Playing && stage.options.words) {
        stage.put("icons/skip", kDoor + Vec2{-130 + 14 * stage.wave(1.2F), 0});
        stage.point_to(kTreasure,
                       is_last_deck(world) ? "pirate/treasure-closed" : "pirate/door-open", kGold);
    }
    if (wants_healing(world)) stage.point_to(place_of(kHealingArea), "icons/health", kMint);
    draw_deck_banner(stage, world);
}

std::string_view background_of(const AnyWorld& world) {
    return look_of_deck(world.pirate).background;
}

}  // namespace

const ArenaLook kPirateLook{background_of, rgb(0x25467f), subject_of, draw_ground,
                            figurine_of,   draw_air,      blow_of};

}  // namespace menagerie::app
