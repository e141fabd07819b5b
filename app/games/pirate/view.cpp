#include "app/games/pirate/view.hpp"

#include <cmath>

namespace menagerie::app {
namespace {

using namespace pirate;

// public/art/README.md gives these places.
constexpr Vec2 kDoor{1230, 600};
constexpr Vec2 kTreasure{1310, 600};
constexpr float kHealingRingPixels = 100;

Vec2 way_of(Heading heading) {
    const Signs signs = signs_of(heading);
    return Vec2(signs.x, signs.y) * (signs.x != 0 && signs.y != 0 ? 0.7071F : 1.F);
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

Figurine ghost_figurine(const Arena& arena, const Actor& actor) {
    const Ghost& ghost = arena.world.pirate.ghosts[actor.machine - kGhost0];
    if (ghost.state == GhostState::Destroyed) {
        const float left = std::min(static_cast<float>(ghost.timer) / kVanishTicks, 1.F);
        return {.sprite = "pirate/ghost-destroyed",
                .shadow = 60,
                .offset = {0, -70 * (1 - left)},
                .opacity = std::min(left * 2, 1.F)};
    }
    const bool chases = ghost.state == GhostState::Chase;
    const bool usual = chases || ghost.state == GhostState::Wander;
    return {
        .sprite = two_frames(arena.stage, chases ? "pirate/ghost-chase" : "pirate/ghost-wander",
                             chases ? 8 : 3),
        .height = 116,
        .shadow = 60,
        .offset = {0, -6 + 6 * arena.stage.wave(chases ? 2 : 0.7F,
                                                0.27F * static_cast<float>(actor.machine))},
        .gauge = ghost.health < kFullHealth ? static_cast<float>(ghost.health) / kFullHealth : -1,
        // A state that has no art of its own is shown by its name.
        .label = usual ? 0 : kPaper};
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
        case Figure::Protector: return as_hero(protector_figurine(arena, actor));
        default: return {};
    }
}

// He sees further the way that he would shoot.
Vec2 subject_of(const AnyWorld& world) {
    const Pirate& pirate = world.pirate.pirate;
    return place_of(pirate.at) + way_of(pirate.facing) * 50.F - Vec2{0, 20};
}

bool is_ghost(uint8_t machine) { return machine >= kGhost0 && machine < kGhost0 + kGhostCount; }

std::optional<Blow> blow_of(const Happening& happening) {
    const World& world = happening.world.pirate;
    const uint8_t source = happening.event.source;
    // A chasing ghost that was just hit dodges. Its other work is to strike.
    if (is_ghost(source) && happening.works_in(source, GhostState::Chase) &&
        !world.ghosts[source - kGhost0].hit) {
        return Blow{kPirate, world.pirate.at, std::min(kContactDamage, world.pirate.health), true};
    }
    if (!happening.enters(kBullet, BulletState::Exploding) || happening.event.what == kSetRow)
        return std::nullopt;
    for (uint8_t slot = 0; slot < kGhostCount; ++slot) {
        const Ghost& ghost = world.ghosts[slot];
        if (is_present(ghost) && distance(ghost.at, world.bullet.at) <= kBulletReachPixels)
            return Blow{static_cast<uint8_t>(kGhost0 + slot), ghost.at,
                        std::min(kBulletDamage, ghost.health)};
    }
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
              {.scale = kHealingRadiusPixels * 10 / kHealingRingPixels,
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

void draw_ground(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    const bool open = door_is_open(world);
    const bool won = world.game == GameState::Won;
    draw_healing_area(stage, world);
    if (world.protector.state == ProtectorState::Heal) {
        for (const Point at : {world.protector.at, world.pirate.at})
            draw_healing_light(stage, at, 1);
    }
    stage.put(open ? "pirate/door-open" : "pirate/door-closed", kDoor, {.anchor = {0.5F, 0.583F}});
    if (open)
        stage.put("fx/glow", kTreasure,
                  {.scale = 3, .tint = faded(kGold, 0.7F + 0.3F * stage.wave(1))});
    stage.put(won ? "pirate/treasure-open" : "pirate/treasure-closed", kTreasure,
              {.anchor = {0.5F, 0.625F}});
    for (const Happening& happening : arena.happenings) {
        if (!happening.enters(kProtector, ProtectorState::OpenDoor)) continue;
        stage.shake(12);
        stage.emit(
            kDoor,
            {.sprite = "fx/star", .colour = kGold, .count = 14, .spread = 240, .seconds = 1});
    }
    if (open && stage.every(won ? 0.06F : 0.3F)) {
        stage.emit(kTreasure - Vec2{0, 20}, {.sprite = won ? "fx/star" : "fx/spark",
                                             .colour = kGold,
                                             .size = 0.45F,
                                             .spread = won ? 170.F : 50.F,
                                             .drift = {0, won ? -330 : -60},
                                             .gravity = won ? 520.F : 0,
                                             .seconds = 1.2F});
    }
    if (world.game == GameState::Playing) {
        // Three dots show where the next shot will go.
        for (const float step : {0.F, 1.F, 2.F}) {
            const Vec2 at =
                place_of(world.pirate.at) + way_of(world.pirate.facing) * (85 + 30 * step);
            disc(stage.to_points(at), (5.5F - step) * stage.scale(),
                 faded(kPaper, 0.7F - 0.15F * step));
        }
    }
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

// A newcomer has no place until its row has acted, so the puff goes where it is in `world`.
void show_coming_or_going(Stage& stage, const World& world, const Happening& happening) {
    const auto is_about = [](uint8_t state) {
        return state != index_of(GhostState::Absent) && state != index_of(GhostState::Destroyed);
    };
    const Event event = happening.event;
    if (!is_ghost(event.source) || is_about(event.from) == is_about(event.to)) return;
    const bool comes = is_about(event.to);
    stage.emit(place_of(world.ghosts[event.source - kGhost0].at) - Vec2{0, 10},
               {.sprite = comes ? "fx/puff" : "fx/star",
                .colour = comes ? kLilac : kWhite,
                .count = 8,
                .size = comes ? 0.9F : 0.4F,
                .spread = 110,
                .seconds = 0.6F});
}

void draw_air(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    if (world.game == GameState::Playing) draw_bullet(stage, world.bullet);
    for (const Happening& happening : arena.happenings) {
        show_shot(stage, happening);
        show_coming_or_going(stage, world, happening);
    }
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
        stage.point_to(kTreasure, "pirate/treasure-closed", kGold);
    }
    if (wants_healing(world)) stage.point_to(place_of(kHealingArea), "icons/health", kMint);
}

std::string_view background_of(const AnyWorld& /*world*/) { return "pirate/background"; }

}  // namespace

const ArenaLook kPirateLook{background_of, rgb(0x25467f), subject_of, draw_ground,
                            figurine_of,   draw_air,      blow_of};

}  // namespace menagerie::app
