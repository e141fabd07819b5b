#include "app/games/dragon/view.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>

#include "app/games/dragon/champion.hpp"
#include "app/games/dragon/growth.hpp"
#include "app/games/dragon/relics.hpp"

namespace menagerie::app {
namespace {

using namespace dragon;

constexpr Vec2 kMouth{72, -60};  // from the dragon's foot
constexpr float kFireLength = 150;
constexpr float kBoltFlightTicks = 220;

bool has(const Actor& actor, uint8_t flag) { return (actor.flags & flag) != 0; }

Figurine owner_figurine(const Arena& arena, const Actor& actor) {
    Figurine figurine{
        .height = 118, .gauge = static_cast<float>(actor.health) / kFullHealth, .label = kPaper};
    const auto pose = [&](const std::string& name, Colour label) {
        figurine.sprite = "dragon/cleric-" + name;
        figurine.label = label;
    };
    switch (static_cast<OwnerState>(actor.state)) {
        case OwnerState::Feed: pose("feed", kGold); break;
        case OwnerState::StandBy: pose("standby", kSky); break;
        case OwnerState::Heal: pose("heal", kMint); break;
        case OwnerState::Fight: pose(has(actor, kStriking) ? "fight" : "standby", kAccent); break;
        case OwnerState::Die:
            return {.sprite = "dragon/cleric-dead", .height = 60, .shadow = 120, .label = kStone};
        default: pose(has(actor, kWalking) ? two_frames(arena.stage, "walk", 7) : "stand", kPaper);
    }
    animate_gait(arena.stage, actor, figurine);
    adorn_cleric(arena.world.dragon, figurine);
    if (arena.scene.bubble == Message::MonsterSeen) figurine.says = "A monster! Help!";
    if (arena.scene.bubble == Message::AllClear) figurine.says = "All clear!";
    return figurine;
}

Figurine dragon_figurine(const Arena& arena, const Actor& actor) {
    const auto state = static_cast<DragonState>(actor.state);
    if (state == DragonState::Die)
        return {.sprite = "dragon/dragon-dead",
                .height = 70,
                .shadow = 160,
                .label = kStone,
                .size = dragon_size(arena.world.dragon)};
    Figurine figurine{.sprite = "dragon/dragon-walk1",
                      .height = 122,
                      .shadow = 130,
                      .gauge = static_cast<float>(actor.health) / kFullHealth,
                      .label = kPaper};
    if (state == DragonState::Hungry) {
        figurine.sprite = "dragon/dragon-hungry";
        figurine.label = kGold;
    }
    if (state == DragonState::Protect) figurine.label = kAccent;
    if (has(actor, kWalking)) figurine.sprite = two_frames(arena.stage, "dragon/dragon-walk", 7);
    if (has(actor, kEating)) {
        figurine.sprite = "dragon/dragon-eat";
        figurine.stretch.y += 0.04F * arena.stage.wave(4);
    }
    if (has(actor, kStriking)) figurine.sprite = "dragon/dragon-attack";
    animate_gait(arena.stage, actor, figurine);
    adorn_dragon(arena.world.dragon, figurine);
    if (arena.scene.bubble == Message::Hungry) figurine.says = "I'm hungry!";
    return figurine;
}

Figurine monster_figurine(const Arena& arena, const Actor& actor, const std::string& kind,
                          float height) {
    const Monster& monster = arena.world.dragon.monsters[actor.machine - kMonster0];
    const std::string name = "dragon/" + kind;
    if (monster.state == MonsterState::Die) {
        const float left = std::min(static_cast<float>(monster.timer) / kFadeTicks, 1.F);
        return {.sprite = name + "-walk1", .stretch = {2 - left, left}, .opacity = left};
    }
    Figurine figurine{
        .sprite =
            has(actor, kWalking) ? two_frames(arena.stage, name + "-walk", 5) : name + "-walk1",
        .height = height,
        .shadow = 90,
        .gauge = static_cast<float>(monster.health) / static_cast<float>(full_health(monster)),
        .label = kLightLilac};
    if (has(actor, kStriking)) {
        figurine.sprite = name + "-attack";
        figurine.offset.x = 22;
    }
    animate_gait(arena.stage, actor, figurine);
    return figurine;
}

Figurine figurine_of(const Arena& arena, const Actor& actor) {
    switch (actor.figure) {
        case Figure::Owner: return as_hero(owner_figurine(arena, actor));
        case Figure::Dragon: return as_hero(dragon_figurine(arena, actor));
        case Figure::Slime: return monster_figurine(arena, actor, "slime", 76);
        case Figure::Goblin: return monster_figurine(arena, actor, "goblin", 106);
        case Figure::Golem: return monster_figurine(arena, actor, "golem", 126);
        case Figure::Champion:
            return as_champion(arena, arena.world.dragon.monsters[actor.machine - kMonster0],
                               monster_figurine(arena, actor, "champion", 126));
        default: return {};
    }
}

// The cleric, and as much of the way to the dragon as leaves her well in view.
Vec2 subject_of(const AnyWorld& world) {
    constexpr float kFurthestPixels = 150;
    const Vec2 owner = place_of(world.dragon.owner.at);
    const Vec2 half_way = (place_of(world.dragon.dragon.at) - owner) / 2.F;
    return owner + glm::clamp(half_way, -kFurthestPixels, kFurthestPixels) - Vec2{0, 50};
}

std::optional<Blow> blow_of(const Happening& happening) {
    const World& world = happening.world.dragon;
    const uint8_t source = happening.event.source;
    const bool rams = happening.enters(source, MonsterState::Chase) &&
                      happening.event.from == index_of(MonsterState::Charge) &&
                      happening.event.what != kSetRow;
    if (source < kOwner && (rams || happening.works_in(source, MonsterState::Attack))) {
        const int damage = blow_damage(world, world.monsters[source]);
        if (dragon_lives(world))
            return Blow{kDragon, world.dragon.at, std::min<int>(damage, world.dragon.health)};
        return Blow{kOwner, world.owner.at, std::min<int>(damage, world.owner.health), true};
    }
    const Monster& foe = world.monsters[world.owner.foe];
    const auto foe_machine = static_cast<uint8_t>(kMonster0 + world.owner.foe);
    if (happening.works_in(kOwner, OwnerState::Fight))
        return Blow{foe_machine, foe.at, std::min(bolt_damage(world, foe), foe.health)};
    // No row reports a breath, and another cue may replace its own. So any cue counts, if the
    // breath's timer has just been wound up.
    if (happening.is_cue() && world.dragon.breath_timer == kBreathPeriodTicks &&
        world.dragon.state != DragonState::Die) {
        const int damage = breath_damage(world, foe);
        // The last breath shows only the health that was left. In the quest, earlier breaths may
        // have
        // been weaker, so that cannot be worked out, and it shows its whole strength.
        const bool takes_the_rest = foe.health == 0 && !has_rules<2>(world);
        return Blow{foe_machine, foe.at,
                    takes_the_rest ? (full_health(foe) - 1) % damage + 1 : damage};
    }
    return std::nullopt;
}

void show_relic_taken(Stage& stage, const Happening& happening) {
    const World& world = happening.world.dragon;
    const bool is_a_wave = world.wave_timer == 0;
    if (!happening.works_in(kGame, GameState::Playing) || is_a_wave) return;
    stage.emit(place_of(world.relic),
               {.sprite = "fx/star", .colour = kGold, .count = 8, .size = 0.45F, .spread = 170});
    stage.float_words(place_of(world.relic), "+" + std::to_string(kRelicScore), kGold);
}

// A newcomer has no place until its row has acted, so the puff goes where it is in `world`.
void show_coming_or_going(Stage& stage, const World& world, const Happening& happening) {
    const auto is_alive = [](uint8_t state) {
        return state != index_of(MonsterState::Absent) && state != index_of(MonsterState::Die);
    };
    const Event event = happening.event;
    if (event.source >= kOwner || is_alive(event.from) == is_alive(event.to)) return;
    stage.emit(
        place_of(world.monsters[event.source].at),
        {.sprite = "fx/puff", .colour = kLightLilac, .count = 7, .size = 0.8F, .spread = 100});
}

void draw_ground(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.dragon;
    if (world.owner.state == OwnerState::Heal) draw_healing_light(stage, world.dragon.at, 1.15F);
    if (has_rules<2>(world)) {
        draw_aura(stage, world);
        draw_line_of_charge(arena);
        draw_pair(arena);
    } else {
        draw_relic(stage, world.relic, "dragon/relic");
    }
    for (const Happening& happening : arena.happenings) {
        if (!has_rules<2>(world)) show_relic_taken(stage, happening);
        show_coming_or_going(stage, world, happening);
    }
}

void draw_care(Stage& stage, const World& world) {
    const Vec2 owner = place_of(world.owner.at);
    const Vec2 dragon = place_of(world.dragon.at);
    if (world.owner.state == OwnerState::Heal) {
        const Vec2 staff = owner + Vec2{world.owner.faces_left ? -40 : 40, -80};
        stage.put("fx/glow", staff, {.scale = 1.3F, .tint = kMint});
        if (stage.every(0.09F)) {
            stage.emit(staff, {.sprite = "fx/plus",
                               .colour = kWhite,
                               .size = 0.35F,
                               .spread = 30,
                               .drift = (dragon - staff) / 0.5F,
                               .seconds = 0.5F});
        }
    }
    if (world.owner.state == OwnerState::Feed) {
        const float flight = static_cast<float>(stage.frame(100, 70)) / 70;
        const Vec2 at = glm::mix(owner, dragon, flight) - Vec2{0, 20 + 200 * flight * (1 - flight)};
        stage.put("dragon/meat", at, {.scale = 0.8F, .angle = flight * kTurn});
    }
}

void show_care(Stage& stage, const Happening& happening) {
    const Dragon& tended = happening.world.dragon.dragon;
    const Vec2 dragon = place_of(tended.at);
    if (happening.works_in(kOwner, OwnerState::Heal)) {
        const int gained =
            std::min<int>(heal_amount(happening.world.dragon), kFullHealth - tended.health);
        stage.float_words(dragon, "+" + std::to_string(gained), kMint);
    }
    if (happening.works_in(kOwner, OwnerState::Feed) && tended.hunger > kHungerAfterMeal) {
        stage.emit(dragon - Vec2{0, 40}, {.sprite = "fx/heart",
                                          .colour = kRose,
                                          .count = 5,
                                          .spread = 70,
                                          .drift = {0, -70},
                                          .seconds = 1});
    }
}

// Multiplying by it mirrors an offset for one who faces left.
Vec2 facing_of(const Actor& actor) { return {has(actor, kFacesLeft) ? -1 : 1, 1}; }

// The foe, or else a place straight ahead.
Vec2 aim_of(const Arena& arena, const Actor& actor) {
    if (arena.scene.foe == kNoMachine) return place_of(actor.at) + Vec2{200, 0} * facing_of(actor);
    return place_of(arena.world.dragon.monsters[arena.scene.foe - kMonster0].at);
}

void draw_breath(const Arena& arena, const Actor& dragon) {
    Stage& stage = arena.stage;
    const World& world = arena.world.dragon;
    const Vec2 facing = facing_of(dragon);
    const Vec2 foe = aim_of(arena, dragon);
    const Vec2 mouth = foot_of(dragon.at) + kMouth * facing * dragon_size(world);
    // It breathes ahead, tilted towards a foe that is above or below.
    const Vec2 way{std::max((foe.x - mouth.x) * facing.x, 60.F) * facing.x, foe.y - mouth.y};
    const float reach = std::clamp(glm::length(way) / kFireLength + 0.2F, 0.7F, 1.1F);
    stage.put(two_frames(stage, fire_sprite(world), 14), mouth,
              {.anchor = {0.025F, 0.5F},
               .stretch = {reach, reach * fire_width(world)},
               .angle = std::atan2(way.y, way.x)});
    if (!stage.every(0.05F)) return;
    stage.emit(mouth + way * 0.8F, {.sprite = "fx/spark",
                                    .colour = kGold,
                                    .size = 0.35F,
                                    .spread = 90,
                                    .drift = {0, -70},
                                    .seconds = 0.45F});
}

void draw_bolt(const Arena& arena, const Actor& cleric) {
    const int ticks_flown = kBoltPeriodTicks - arena.world.dragon.owner.timer;
    const float flight = static_cast<float>(ticks_flown) / kBoltFlightTicks;
    if (flight >= 1) return;
    const Vec2 from = place_of(cleric.at);
    const Vec2 foe = aim_of(arena, cleric);
    arena.stage.put("dragon/bolt", glm::mix(from, foe, flight),
                    {.angle = std::atan2(foe.y - from.y, foe.x - from.x)});
}

void draw_air(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.dragon;
    draw_care(stage, world);
    for (const Happening& happening : arena.happenings) show_care(stage, happening);
    draw_champion_effects(arena);
    if (is_finished(arena.world)) return;
    if (has_rules<2>(world)) {
        point_to_pair(arena);
    } else {
        stage.point_to(place_of(world.relic), "dragon/relic", kGold);
    }
    for (const Actor& actor : std::span(arena.scene.actors, arena.scene.actor_count)) {
        if (!has(actor, kStriking)) continue;
        if (actor.figure == Figure::Dragon) draw_breath(arena, actor);
        if (actor.figure == Figure::Owner) draw_bolt(arena, actor);
    }
}

std::string_view background_of(const AnyWorld& /*world*/) { return "dragon/background"; }

}  // namespace

const ArenaLook kDragonLook{background_of, rgb(0x93cf7a), subject_of, draw_ground,
                            figurine_of,   draw_air,      blow_of};

}  // namespace menagerie::app
