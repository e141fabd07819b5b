// What there is to draw of Pirate and Ghosts.
#include "core/scene.hpp"
#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {

using namespace arena_parts;

static_assert(kGhostCount + 3 <= kMaxActors,
              "a scene has no room for so many ghosts: raise kMaxActors");

namespace {

MENAGERIE_INLINE uint8_t facing_flag(Heading heading) {
    return when(heading >= Heading::DownLeft && heading <= Heading::UpLeft, kFacesLeft);
}

void show_voyage(VoyageScene& voyage, const World& world) {
    static_assert(kDashTicks / kTurns < 200, "draw_run() counts its strides in a byte");
    voyage.deck = world.deck;
    voyage.kills_needed = kills_needed(world);
    voyage.is_boarding = is_boarding(world);
    if (is_present(world.captain)) voyage.captain_health = world.captain.health;
    voyage.run.course = world.captain.course;
    voyage.run.strides = kDashTicks / kTurns;
}

}  // namespace

MENAGERIE_BY_POINTER void show(Scene& scene, const World& world) {
    ArenaScene& arena = summary_in<ArenaScene>(scene);
    const uint8_t healing = when(world.protector.state == ProtectorState::Heal, kHealing);
    Actor& protector = add_actor(arena, Figure::Protector, kProtector, world.protector.at);
    protector.state = index_of(world.protector.state);
    protector.flags = healing | kFacesLeft;

    uint8_t machine = kGhost0;
    for (const Ghost& ghost : world.ghosts) {
        if (ghost.state != GhostState::Absent) {
            add_character(arena, Figure::Ghost, machine, ghost).flags =
                kWalking | facing_flag(ghost.heading);
        }
        ++machine;
    }
    // The ghosts leave when he comes, so only an edited world has no room for him.
    if (captain_is_out(world) && arena.actor_count <= kGhostCount &&
        (is_present(world.captain) || world.captain.timer != 0)) {
        const Captain& captain = world.captain;
        const bool keeps_course =
            captain.state == CaptainState::Aim || captain.state == CaptainState::Dash;
        const bool faces_left =
            keeps_course ? captain.course.across < kNoStride : world.pirate.at.x < captain.at.x;
        add_character(arena, Figure::Captain, kCaptain, captain).flags =
            kWalking | when(faces_left, kFacesLeft);
    }

    const Pirate& pirate = world.pirate;
    uint8_t flags = healing | facing_flag(pirate.facing);
    if (pirate.state == PirateState::Walk) flags |= kWalking;
    add_character(arena, Figure::Pirate, kPirate, pirate).flags = flags;
    if (world.bullet.state != BulletState::Ready) {
        Actor& bullet = add_actor(arena, Figure::Bullet, kBullet, world.bullet.at);
        bullet.state = index_of(world.bullet.state);
        bullet.health = world.bullet.timer / 4;  // what is left of the explosion, from 70 to 0
    }

    arena.score = world.seconds;
    arena.progress = world.kills;
    arena.foe = kNoMachine;
    arena.facing = pirate.facing;
    if (has_rules<2>(world)) show_voyage(summary_in<VoyageScene>(scene), world);
}

}  // namespace pirate
}  // namespace menagerie
