// What there is to draw of Cleric and Dragon.
#include "core/scene.hpp"
#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {

using namespace arena_parts;

static_assert(kMonsterCount + 3 <= kMaxActors,
              "a scene has no room for so many monsters: raise kMaxActors");

namespace {

void add_monster(ArenaScene& arena, const World& world, const Monster& monster, uint8_t machine) {
    if (monster.state == MonsterState::Absent) return;
    Figure figure = Figure::Slime;
    if (monster.wave >= kFirstGoblinWave) figure = Figure::Goblin;
    if (monster.wave >= kFirstGolemWave) figure = Figure::Golem;
    if (is_champion(world, monster)) figure = Figure::Champion;
    const bool attacks = monster.state == MonsterState::Attack;
    uint8_t flags = when(monster.faces_left, kFacesLeft);
    if (!attacks && !(has_rules<2>(world) && monster.state == MonsterState::Dazed))
        flags |= kWalking;
    if (attacks && just_struck(monster.timer, kBlowPeriodTicks)) flags |= kStriking;
    add_character(arena, figure, machine, monster).flags = flags;
}

void show_quest(QuestScene& quest, const World& world) {
    static_assert(kChargeTicks / kTurns < 200, "draw_run() counts its strides in a byte");
    quest.is_quest = true;
    quest.first_boon = world.relics.first_boon;
    quest.second_boon = second_boon(world.relics);
    quest.second_x = pixel_of(world.relics.second.x) + kStageOriginX;
    quest.second_y = pixel_of(world.relics.second.y) + kStageOriginY;
    quest.ranks = world.ranks;
    quest.run.course = world.champion.course;
    quest.run.strides = kChargeTicks / kTurns;
}

}  // namespace

MENAGERIE_BY_POINTER void show(Scene& scene, const World& world) {
    ArenaScene& arena = summary_in<ArenaScene>(scene);
    if (!has_rules<2>(world) || world.relics.state == RelicsState::Offered)
        add_actor(arena, Figure::Relic, kNoMachine, world.relic);
    uint8_t machine = kMonster0;
    for (const Monster& monster : world.monsters) add_monster(arena, world, monster, machine++);

    const Owner& owner = world.owner;
    uint8_t care = when(owner.state == OwnerState::Heal, kHealing);
    if (owner.state == OwnerState::Feed) care = kEating;
    const bool steered = owner.timer > kObeyTicks - 2;
    uint8_t flags = care | when(owner.faces_left, kFacesLeft);
    if (owner.state == OwnerState::Move && (steered || owner.heading != Heading::Still))
        flags |= kWalking;
    if (has_rules<2>(world) && owner.heading != Heading::Still && charger_in(world) != nullptr)
        flags |= kWalking;
    if (owner.state == OwnerState::Fight && just_struck(owner.timer, kBoltPeriodTicks))
        flags |= kStriking;
    add_character(arena, Figure::Owner, kOwner, owner).flags = flags;

    const Dragon& dragon = world.dragon;
    flags = care | when(dragon.faces_left, kFacesLeft);
    if (dragon.walking) flags |= kWalking;
    if (dragon_lives(world) && just_struck(dragon.breath_timer, kBreathPeriodTicks))
        flags |= kStriking;
    add_character(arena, Figure::Dragon, kDragon, dragon).flags = flags;

    arena.score = world.score;
    arena.progress = world.wave;
    arena.hunger = dragon.hunger;
    if (world.bubble_timer != 0) arena.bubble = world.bubble;
    arena.foe = owner.sees_monster ? kMonster0 + owner.foe : kNoMachine;
    if (has_rules<2>(world)) show_quest(summary_in<QuestScene>(scene), world);
}

}  // namespace dragon
}  // namespace menagerie
