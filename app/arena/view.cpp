#include "app/arena/view.hpp"

#include <cmath>
#include <span>

#include "app/arena/camera.hpp"
#include "app/arena/captions.hpp"
#include "app/catalog/catalog.hpp"
#include "app/gfx/text.hpp"
#include "app/probe.hpp"
#include "app/view/names.hpp"

namespace menagerie::app {
namespace {

// public/art/README.md gives these places.
constexpr Vec2 kStageCorner{240, 280};
constexpr Vec2 kFootBelowMiddle{0, 40};
constexpr Vec2 kFootAnchor{0.5F, 0.9F};
constexpr float kFlashSeconds = 0.2F;
constexpr float kRivalOpacity = 0.55F;

// In points.
Rect body_of(const Stage& stage, const Actor& actor, const Figurine& figurine) {
    const Vec2 foot = foot_of(actor.at);
    const Vec2 reach{figurine.shadow * 0.65F, 10};
    return {stage.to_points(foot - Vec2{reach.x, figurine.height}), stage.to_points(foot + reach)};
}

class ArenaView final : public View {
  public:
    explicit ArenaView(const ArenaLook& look) : look_(look) {}
    void draw(Stage& stage, const AnyWorld& world, Happenings happenings) override;

  private:
    struct Drawn {
        const Actor* actor;
        Figurine figurine;
        bool is_rival = false;
    };

    void show_blows(Stage& stage, Happenings happenings);
    float flash_of(const Stage& stage, uint8_t machine) const;
    void draw_figurine(Stage& stage, const Drawn& drawn);
    void draw_rival(Stage& stage, const AnyWorld& world);
    void draw_captions(Stage& stage, GameId game, const std::vector<Drawn>& all);

    const ArenaLook& look_;
    Camera camera_;
    Captions captions_;
    std::array<double, kByteMax + 1> flash_ends_{};  // by machine, on the stage's clock
};

}  // namespace

Vec2 place_of(Point at) {
    return kStageCorner +
           (Vec2{kStageOriginX, kStageOriginY} + Vec2(at.x, at.y) / float{pixels(1)}) *
               kPixelsPerUnit;
}

Vec2 foot_of(Point at) { return place_of(at) + kFootBelowMiddle; }

std::string two_frames(const Stage& stage, std::string_view name, float per_second) {
    return std::string(name) + static_cast<char>('1' + stage.frame(per_second, 2));
}

void animate_gait(const Stage& stage, const Actor& actor, Figurine& figurine) {
    if ((actor.flags & kWalking) != 0) {
        figurine.offset.y -= 5 * std::abs(stage.wave(3.5F));
    } else {
        figurine.stretch.y += 0.02F * stage.wave(0.6F, 0.3F * static_cast<float>(actor.machine));
    }
}

void draw_healing_light(const Stage& stage, Point who, float size) {
    const Vec2 foot = foot_of(who);
    stage.put("fx/glow", place_of(who),
              {.scale = 3.4F * size, .tint = faded(kMint, 0.8F + 0.2F * stage.wave(2))});
    stage.put("fx/heal-light", foot, {.scale = size, .anchor = {0.5F, 0.82F}});
}

std::unique_ptr<View> make_arena_view(const ArenaLook& look) {
    return std::make_unique<ArenaView>(look);
}

void ArenaView::show_blows(Stage& stage, Happenings happenings) {
    for (const Happening& happening : happenings) {
        const std::optional<Blow> blow = look_.blow_of(happening);
        if (!blow || blow->health_lost == 0) continue;
        const Vec2 at = place_of(blow->at);
        flash_ends_[blow->machine] = stage.clock_seconds() + kFlashSeconds;
        stage.emit(at, {.sprite = "fx/spark",
                        .colour = kGold,
                        .count = 6,
                        .size = 0.4F,
                        .spread = 190,
                        .seconds = 0.35F});
        stage.float_words(at, "−" + std::to_string(blow->health_lost),
                          blow->hurts_player ? kAccent : kWhite);
        if (blow->hurts_player) stage.shake(9);
    }
}

// How white a blow has left a character, as in Pose::flash.
float ArenaView::flash_of(const Stage& stage, uint8_t machine) const {
    // A game that stands still, as at a breakpoint, must not leave a character washed out.
    if (stage.options.seconds == 0) return 0;
    const float brightest = stage.options.reduced_motion ? 0.3F : 0.9F;
    const auto seconds_left = static_cast<float>(flash_ends_[machine] - stage.clock_seconds());
    return std::max(seconds_left, 0.F) / kFlashSeconds * brightest;
}

void ArenaView::draw_figurine(Stage& stage, const Drawn& drawn) {
    const Actor& actor = *drawn.actor;
    const Figurine& figurine = drawn.figurine;
    const Vec2 foot = foot_of(actor.at);
    const float facing = (actor.flags & kFacesLeft) != 0 ? -1 : 1;
    const float flash = drawn.is_rival ? 0 : flash_of(stage, actor.machine);
    stage.shadow(foot, figurine.shadow, figurine.opacity);
    const Vec2 stretch = figurine.stretch * Vec2{facing, 1};
    const auto put = [&](const Worn& part) {
        stage.put(part.sprite,
                  foot + figurine.offset * Vec2{facing, 1} + part.offset * stretch * figurine.size,
                  {.scale = figurine.size,
                   .anchor = kFootAnchor,
                   .stretch = stretch,
                   .tint = faded(part.tint, figurine.opacity),
                   .flash = flash});
    };
    for (const Worn& part : figurine.worn) {
        if (part.is_behind) put(part);
    }
    put({figurine.sprite});
    for (const Worn& part : figurine.worn) {
        if (!part.is_behind) put(part);
    }
    if (drawn.is_rival) return;
    const Rect body = body_of(stage, actor, figurine);
    stage.targets.push_back({body, actor.machine});
    if (stage.options.words) probe::note_place("figure " + std::to_string(actor.machine), body);
}

// Only its heroes: its foes would be mistaken for the player's. The first of them bears the name.
void ArenaView::draw_rival(Stage& stage, const AnyWorld& world) {
    Scene scene;
    build_scene(scene, world);
    const Arena arena{stage, world, {}, scene.arena};
    std::optional<Drawn> first;
    for (const Actor& actor : std::span(scene.arena.actors, scene.arena.actor_count)) {
        Drawn drawn{&actor, look_.figurine_of(arena, actor), true};
        if (!drawn.figurine.is_hero || drawn.figurine.sprite.empty()) continue;
        drawn.figurine.opacity *= kRivalOpacity;
        draw_figurine(stage, drawn);
        if (!first || actor.machine < first->actor->machine) first = std::move(drawn);
    }
    if (!first) return;
    if (const Vec2 at = place_of(first->actor->at); !stage.shows(at)) {
        stage.point_to(at, "icons/flag", kSky);
        return;
    }
    const Rect body = body_of(stage, *first->actor, first->figurine);
    const TextStyle style{
        .font = Font::Small, .colour = kSoftInk, .align = {0.5F, 0}, .halo = kPaper};
    const float half = measure(stage.options.rival_name, style).x / 2 + 2;
    text(stage.options.rival_name,
         {std::max(std::min(body.centre().x, stage.area.max.x - half), stage.area.min.x + half),
          body.max.y - 2},
         style);
    probe::note_place("rival", body);
}

void ArenaView::draw_captions(Stage& stage, GameId game, const std::vector<Drawn>& all) {
    std::vector<Caption> captions;
    for (const auto& [actor, figurine, is_rival] : all) {
        const Vec2 at = place_of(actor->at);
        const bool hero = figurine.is_hero;
        const std::string& state =
            host::catalog(game).machines[actor->machine].states[actor->state];
        Caption caption{actor->machine,
                        body_of(stage, *actor, figurine),
                        hero,
                        figurine.gauge,
                        spaced_out(state),
                        figurine.label,
                        figurine.says};
        if (!stage.shows(at)) {
            // Out of the picture, a hero matters while it has a label, and a foe until it fades.
            if (hero ? figurine.label == 0 : figurine.opacity < 1) continue;
            const auto pointer = stage.point_to(at, figurine.sprite, hero ? kPaper : kLilac);
            if (!pointer || !hero) continue;
            caption.body = *pointer;
        }
        captions.push_back(std::move(caption));
    }
    captions_.draw(stage, captions);
}

void ArenaView::draw(Stage& stage, const AnyWorld& world, Happenings happenings) {
    Scene scene;
    build_scene(scene, world);
    const Arena arena{stage, world, happenings, scene.arena};
    show_blows(stage, happenings);
    fill(stage.area, look_.edge);
    camera_.aim(stage, look_.background_of(world), look_.subject_of(world));
    look_.draw_ground(arena);
    if (stage.options.rival != nullptr) draw_rival(stage, *stage.options.rival);

    std::vector<Drawn> all;
    for (const Actor& actor : std::span(scene.arena.actors, scene.arena.actor_count)) {
        Figurine figurine = look_.figurine_of(arena, actor);
        if (figurine.sprite.empty()) continue;
        all.push_back({&actor, std::move(figurine)});
    }

    std::sort(all.begin(), all.end(), [](const Drawn& a, const Drawn& b) {
        return std::pair(a.actor->at.y, a.actor->machine) <
               std::pair(b.actor->at.y, b.actor->machine);
    });
    for (const Drawn& drawn : all) draw_figurine(stage, drawn);
    look_.draw_air(arena);
    stage.draw_particles();
    // At the end the fallen lie in a heap, and their labels would only pile up on it.
    if (!is_finished(world)) draw_captions(stage, world.game, all);
}

}  // namespace menagerie::app
