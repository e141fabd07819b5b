#include "app/games/pirate/ghosts.hpp"

#include "app/arena/marks.hpp"
#include "app/games/pirate/decks.hpp"

namespace menagerie::app {
namespace {

using namespace pirate;

constexpr float kHeight = 116;
constexpr float kHatHeight = 20;

// Empty for a state that has no art of its own.
std::string sprite_in(const Stage& stage, GhostState state) {
    switch (state) {
        case GhostState::Wander: return two_frames(stage, "pirate/ghost-wander", 3);
        case GhostState::Chase: return two_frames(stage, "pirate/ghost-chase", 8);
        case GhostState::Lurk: return "pirate/ghost-lurk";
        case GhostState::Pounce: return "pirate/ghost-pounce";
        case GhostState::Flee: return "pirate/ghost-flee";
        case GhostState::Mend: return "pirate/ghost-mend";
        case GhostState::Call: return "pirate/ghost-call";
        case GhostState::Rally: return "pirate/ghost-rally";
        default: return "";
    }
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

void show_bandage(Stage& stage, const Happening& happening) {
    const uint8_t source = happening.event.source;
    if (!is_ghost(source) || !happening.works_in(source, GhostState::Mend)) return;
    const Ghost& ghost = happening.world.pirate.ghosts[source - kGhost0];
    const int gained = std::min<int>(kBulletDamage, kFullHealth - ghost.health);
    stage.float_words(place_of(ghost.at), '+' + std::to_string(gained), kMint);
}

}  // namespace

Figurine ghost_figurine(const Arena& arena, const Actor& actor) {
    const Ghost& ghost = arena.world.pirate.ghosts[actor.machine - kGhost0];
    if (ghost.state == GhostState::Destroyed) {
        const float left = std::min(static_cast<float>(ghost.timer) / kVanishTicks, 1.F);
        return {.sprite = "pirate/ghost-destroyed",
                .shadow = 60,
                .offset = {0, -70 * (1 - left)},
                .opacity = std::min(left * 2, 1.F)};
    }
    const Stage& stage = arena.stage;
    const bool hurries = ghost.state == GhostState::Chase || ghost.state == GhostState::Flee ||
                         ghost.state == GhostState::Rally;
    const float bob = stage.wave(hurries ? 2 : 0.7F, 0.27F * static_cast<float>(actor.machine));
    Figurine figurine{
        .sprite = sprite_in(stage, ghost.state),
        .height = kHeight,
        .shadow = 60,
        .offset = {0, -6 + 6 * bob},
        .gauge = ghost.health < kFullHealth ? static_cast<float>(ghost.health) / kFullHealth : -1};
    if (figurine.sprite.empty()) {
        // A state with no art looks like wandering, and has its name on a label.
        figurine.sprite = sprite_in(stage, GhostState::Wander);
        figurine.label = kPaper;
    }
    if (ghost.state == GhostState::Lurk) {
        figurine.offset = {0, 10};
        figurine.stretch = {1 + 0.05F * bob, 1 - 0.05F * bob};
        figurine.height = 50;
        return figurine;
    }
    if (ghost.state == GhostState::Pounce) {
        const float flown = share_passed(ghost.timer, kPounceTicks);
        figurine.offset.y = -200 * flown * (1 - flown);
    }
    if (ghost.state == GhostState::Mend) figurine.offset.y = 0;
    if (const std::string_view hat = look_of_deck(arena.world.pirate).hat; !hat.empty()) {
        figurine.worn.push_back({hat});
        figurine.height += kHatHeight;
    }
    return figurine;
}

void draw_ghost_marks(const Arena& arena) {
    constexpr uint8_t kRingPixels = 18;
    constexpr uint16_t kRingTicks = 400;
    if (is_finished(arena.world)) return;
    Stage& stage = arena.stage;
    for (const Ghost& ghost : arena.world.pirate.ghosts) {
        if (ghost.state == GhostState::Lurk) mark_range(stage, ghost.at, kAmbushPixels);
        if (ghost.state == GhostState::Mend) draw_healing_light(stage, ghost.at, 0.8F);
        if (ghost.state == GhostState::Rally) raise_dust(stage, ghost.at, faded(kPaper, 0.4F));
        if (ghost.state == GhostState::Call) {
            const uint16_t ticks = stage.options.reduced_motion ? kCallTicks : kRingTicks;
            draw_ripple(stage, ghost.at, kRingPixels, share_passed(ghost.timer % ticks, ticks),
                        kGold);
        }
    }
}

void draw_ghost_effects(const Arena& arena) {
    Stage& stage = arena.stage;
    const World& world = arena.world.pirate;
    for (const Happening& happening : arena.happenings) {
        show_coming_or_going(stage, world, happening);
        show_bandage(stage, happening);
    }
    if (is_finished(arena.world)) return;
    for (const Ghost& ghost : world.ghosts) {
        if (ghost.state == GhostState::Flee && stage.every(0.15F)) {
            stage.emit(
                place_of(ghost.at) - Vec2{0, 50},
                {.sprite = "fx/tear", .size = 0.4F, .spread = 90, .gravity = 400, .seconds = 0.4F});
        }
        if (ghost.state == GhostState::Call && stage.options.words) {
            const Vec2 over_gauge = foot_of(ghost.at) - Vec2{0, kHeight + kHatHeight};
            stage.speech_bubble("Help!", stage.to_points(over_gauge) - Vec2{0, 12}, kWhite, 200);
        }
    }
}

}  // namespace menagerie::app
