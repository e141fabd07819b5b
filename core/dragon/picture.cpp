// The 1-bit picture of Cleric and Dragon.
#include "core/arena/picture.hpp"
#include "core/dragon/art.hpp"
#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {

using namespace arena_parts;
using namespace mono;

namespace {

constexpr char kBubbles[] MENAGERIE_FLASH = "MONSTER!\0ALL CLEAR\0HUNGRY!";
constexpr char kWave[] MENAGERIE_FLASH = "W";

// What shows above a head. A state that is not named here has no mark.
uint8_t mark_of(const Actor& actor) {
    if (is(actor, Figure::Owner, OwnerState::Feed)) return kMeat;
    if (is(actor, Figure::Owner, OwnerState::StandBy)) return kAlert;
    if (is(actor, Figure::Owner, OwnerState::Heal)) return kPlus;
    if (is(actor, Figure::Owner, OwnerState::Fight)) return kBolt;
    if (is(actor, Figure::Dragon, DragonState::Hungry)) return kMeat;
    if (is(actor, Figure::Dragon, DragonState::Protect)) return kShield;
    return kNoMark;
}

MENAGERIE_INLINE Look look_of(Figure figure, uint8_t pose) {
    if (figure == Figure::Dragon) return {kDragonPoses, pose, kNoMark};
    return {kMeadowFigures,
            static_cast<uint8_t>(2 * (index_of(figure) - index_of(Figure::Slime)) + pose), kNoMark};
}

MENAGERIE_INLINE bool is_quest(const Scene& scene) {
    return kHasQuest && summary_in<QuestScene>(scene).is_quest;
}

// They bob up and down in turn.
void draw_relics(Page& page, const Scene& scene) {
    const QuestScene& quest = summary_in<QuestScene>(scene);
    const Actor& first = quest.arena.actors[0];
    if (first.figure != Figure::Relic) return;
    const uint8_t bob = (scene.pulse >> 3) & 1;
    draw_sprite(page, kRelicKinds, index_of(quest.first_boon), x_of(first), y_of(first) - bob);
    draw_sprite(page, kRelicKinds, index_of(quest.second_boon), quest.second_x,
                quest.second_y + bob - 1);
}

// Along the foot of the stage, where no relic lies.
void draw_ranks(Page& page, const Ranks& ranks) {
    constexpr uint8_t kPitch = 17;
    constexpr int8_t kY = 59;
    if (!touches(page, kY, 5)) return;
    uint8_t x = kStageWidth / 2 - kPitch - 4;
    for (uint8_t boon = 0; boon != count_of<Boon>(); ++boon, x += kPitch) {
        const uint8_t rank = rank_in(ranks, static_cast<Boon>(boon));
        draw_sprite(page, kRelicTokens, boon, x, kY + 2);
        draw_number(page, rank, x + (rank < 10 ? 5 : 7), kY);
    }
}

void draw_champion(Page& page, const Actor& actor, uint8_t pulse) {
    constexpr uint8_t kLoweredFrame = 2;
    constexpr uint8_t kDazedFrame = 3;
    Look look{kChampionPoses, pose_of(actor, pulse), kNoMark};
    const auto state = static_cast<MonsterState>(actor.state);
    if (state == MonsterState::WindUp || state == MonsterState::Charge)
        look.frame = (look.frame & kMirrored) + kLoweredFrame;
    if (state == MonsterState::Dazed) {
        look.frame = kDazedFrame;
        look.mark = kStar;
    }
    draw_giant(page, actor, pulse, look);
}

// `offset` is from the middle of a figure that faces right.
MENAGERIE_ONE_COPY void draw_growth(Page& page, const Actor& actor, uint8_t frame, Spot offset) {
    auto ahead = static_cast<int8_t>(low_byte(offset));
    if ((actor.flags & kStriking) != 0) ahead += 2;
    if ((actor.flags & kFacesLeft) != 0) {
        ahead = -1 - ahead;
        frame += kMirrored;
    }
    draw_sprite(page, kGrowth, frame + kInverting, x_of(actor) + ahead,
                y_of(actor) + static_cast<int8_t>(high_byte(offset)));
}

constexpr uint8_t growth_frame(Boon boon, uint8_t rank) {
    return 3 * index_of(boon) + (rank > kTopRank / 4) + (rank > kTopRank / 2);
}

// What the relics have made of the cleric or the dragon.
void draw_strength(Page& page, const Actor& actor, const Ranks& ranks) {
    if (actor.health == 0) return;
    if (actor.figure == Figure::Owner && ranks.healing != 0)
        draw_growth(page, actor, growth_frame(Boon::Healing, ranks.healing), spot(4, -5));
    if (actor.figure != Figure::Dragon) return;
    if (ranks.fire != 0)
        draw_growth(page, actor, growth_frame(Boon::Fire, ranks.fire), spot(12, -3));
    if (ranks.hide != 0)
        draw_growth(page, actor, growth_frame(Boon::Hide, ranks.hide), spot(-2, 2));
}

// All of the quest that lies under the actors.
MENAGERIE_ONE_COPY void draw_quest_ground(Page& page, const Scene& scene) {
    const QuestScene& quest = summary_in<QuestScene>(scene);
    draw_ranks(page, quest.ranks);
    for (const Actor* actor = quest.arena.actors; actor->figure != Figure::Owner; ++actor) {
        if (is(*actor, Figure::Champion, MonsterState::WindUp))
            draw_run(page, *actor, scene.pulse, quest.run, kFieldWidthPixels);
    }
    draw_relics(page, scene);
}

void draw_actor(Page& page, const Actor& actor, const Scene& scene) {
    if (kHasQuest && actor.figure == Figure::Champion)
        return draw_champion(page, actor, scene.pulse);
    if (is_quest(scene) && actor.figure == Figure::Relic) return;
    if (actor.figure == Figure::Relic)
        return draw_mark(page, (scene.pulse & 0x1C) == 0 ? kSparkle : kGem, x_of(actor),
                         y_of(actor));
    Look look = look_of(actor.figure, pose_of(actor, scene.pulse));
    look.mark = mark_of(actor);
    draw_character(page, actor, scene.pulse, look);
    if (is_quest(scene)) draw_strength(page, actor, summary_in<QuestScene>(scene).ranks);
}

// Fire or a bolt, on its way from whoever strikes to the foe.
void draw_strike(Page& page, const Scene& scene, const Actor& striker, const Actor& foe) {
    uint8_t x = (x_of(striker) + x_of(foe)) / 2;
    const auto y = static_cast<int8_t>((y_of(striker) + y_of(foe)) / 2);
    if ((scene.pulse & 2) != 0) x = (x + x_of(foe)) / 2;
    draw_mark(page, striker.figure == Figure::Dragon ? kFlame : kBolt, x, y);
}

void draw_bubble(Page& page, Message message, const Actor& speaker) {
    constexpr uint8_t kMargin = 20;
    const uint8_t x = x_of(speaker);
    const int8_t y = y_of(speaker);
    const bool above = y >= 23;
    const uint8_t middle = x < kMargin                 ? kMargin
                           : x > kStageWidth - kMargin ? kStageWidth - kMargin
                                                       : x;
    const int8_t text_y = above ? y - 22 : y + 17;
    if (!touches(page, text_y - 4, 13)) return;
    draw_label(page, nth_text(kBubbles, index_of(message) - 1), middle, text_y);
    invert_box(page, x - 1, above ? y - 16 : y + 14, 2, 2);
}

void draw_teamwork(Page& page, const Scene& scene) {
    const ArenaScene& arena = summary_in<ArenaScene>(scene);
    const Actor& owner = hero(arena, Figure::Owner);
    const Actor& dragon = hero(arena, Figure::Dragon);
    if (((owner.flags | dragon.flags) & kStriking) != 0 && arena.foe != kNoMachine) {
        const Actor& striker = (owner.flags & kStriking) != 0 ? owner : dragon;
        for (const Actor* foe = arena.actors; foe != &owner; ++foe) {
            if (foe->machine == arena.foe) draw_strike(page, scene, striker, *foe);
        }
    }
    if (arena.bubble != Message::None) {
        draw_bubble(page, arena.bubble, arena.bubble == Message::Hungry ? dragon : owner);
    }
}

}  // namespace

void draw(Page& page, const Scene& scene, uint8_t /*cursor*/) {
    const ArenaScene& arena = summary_in<ArenaScene>(scene);
    if (!is_quest(scene) || page.top != kHeight - kPageHeight)
        draw_ground(page, Sheet{kGrass.bytes});
    if (is_quest(scene)) draw_quest_ground(page, scene);
    draw_actors(page, scene, draw_actor);
    draw_teamwork(page, scene);
    if (!begin_panel(page, scene, kGem, nullptr)) return;
    if (page.top == 40) {
        draw_text(page, kWave, kPanelX - 4, 40);
        return draw_number(page, arena.progress, kPanelX + 4, 40);
    }
    draw_meter(page, kHood, hero(arena, Figure::Owner).health, 0);
    draw_meter(page, kWing, hero(arena, Figure::Dragon).health, 13);
    draw_meter(page, kMeat, kFullHunger - arena.hunger, 26);
}

void draw_own_figure(Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y) {
    if (figure < Figure::Slime || figure > Figure::Dragon) return;
    const Look look = look_of(figure, pose);
    draw_sprite(page, look.sheet, look.frame, x, y);
}

void draw_emblem(Page& page, const Scene& /*scene*/, uint8_t x, uint8_t pulse) {
    const uint8_t pose = (pulse >> 2) & 1;
    draw_own_figure(page, Figure::Owner, pose, x - 7, kEmblemGround - 6);
    draw_own_figure(page, Figure::Dragon, pose, x + 8, kEmblemGround - 6);
}

}  // namespace dragon
}  // namespace menagerie
