#include "app/games/pet/view.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "app/catalog/catalog.hpp"
#include "app/games/pet/body.hpp"
#include "app/games/pet/moods.hpp"
#include "app/games/pet/words.hpp"
#include "app/text/text_file.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {
namespace {

using pet::Life;
using pet::Mood;

// public/art/README.md gives these places.
constexpr float kBodyCanvas = 256;
constexpr Vec2 kBodyFoot{128, 240};
constexpr float kBodyScale = 1.875F;
constexpr float kMouthY = 172;       // of a face
constexpr float kShareInBed = 0.7F;  // of her size, as the bed stands further back
constexpr float kHalfWidth = 170;    // within which a click is on her
constexpr float kSpeechAboveHead = 135;
constexpr float kWidestSpeechPoints = 320;

constexpr float kYawnSeconds = 2.5F;  // on the rug, before she goes to bed
constexpr float kWalkSeconds = 1.2F;
constexpr float kStayUpSeconds = 5;  // after an action, in case another follows
constexpr float kLineSeconds = 6;
constexpr float kPauseBetweenLinesSeconds = 0.8F;

constexpr Action kGift = pet::action_of(pet::Care::Gift);

float height_of(const pet::World& eva) { return (kBodyFoot.y - body_of(eva).head_y) * kBodyScale; }

// She thinks of what she needs, or else of the adult that she is growing into.
void draw_thought(const Stage& stage, const pet::World& eva, float height) {
    const std::optional<Need> need = worst_need(eva);
    const pet::Form leaning = shown_leaning(eva);
    if (!need && leaning == pet::Form::None) return;
    const float bob = stage.options.reduced_motion ? 0 : 6 * stage.wave(0.7F);
    const Vec2 thought = kRug + Vec2{need ? -245 : -215, -height * 0.8F - 40 + bob};
    const auto puff = [&](Vec2 at, float radius) {
        const float points = radius * stage.scale();
        plate(Rect::around(stage.to_points(at), {2 * points, 2 * points}), kWhite, points);
    };
    if (!need) {
        puff(thought + Vec2{62, 80}, 10);
        puff(thought - Vec2{0, 10}, 76);
        stage.put(adult_sprite(leaning), thought - Vec2{0, 14}, {.scale = 0.46F});
        return stage.put("pet/face-happy", thought - Vec2{0, 14}, {.scale = 0.46F});
    }
    puff(thought + Vec2{76, 76}, 9);
    puff(thought + Vec2{55, 54}, 14);
    puff(thought, 58);
    stage.put("icons/" + std::string(need->icon), thought, {.scale = 1.25F});
}

// The red tint of anger would turn these grey, so they get a flush instead.
bool has_cool_coat(const pet::World& eva) {
    return eva.form == pet::Form::Sporty || eva.form == pet::Form::Proper ||
           eva.form == pet::Form::Dreamy;
}

// `pose` is her body's.
void draw_flush(const Stage& stage, Vec2 foot, Pose pose, Colour colour) {
    constexpr Vec2 kCorner{33, 58};
    constexpr float kWidth = 190;
    pose.anchor = (kBodyFoot - kCorner) / kWidth;
    pose.scale *= kWidth / 64;
    pose.tint = colour;
    stage.put("fx/glow", foot, pose);
}

// With reduced motion they stand still.
void draw_snores(const Stage& stage, Vec2 head, bool is_dark) {
    for (const float step : {0.F, 1.F, 2.F}) {
        const float swell = stage.options.reduced_motion ? 0 : stage.wave(0.3F, -step / 5);
        stage.put("fx/zzz", head + Vec2{-190 - 46 * step, -50 - 66 * step - 8 * swell},
                  {.scale = 0.8F + 0.25F * step,
                   .tint = faded(is_dark ? kLightGold : kLightIndigo, 0.8F + 0.3F * swell)});
    }
}

void draw_circling_stars(const Stage& stage, Vec2 head) {
    for (const float phase : {0.F, 0.33F, 0.67F}) {
        const Vec2 orbit{130 * stage.wave(0.4F, phase), 26 * stage.wave(0.4F, phase + 0.25F)};
        stage.put("fx/star", head + orbit + Vec2{30, 30}, {.scale = 0.8F, .tint = kGold});
    }
}

// She does not answer an action that only wakes her, or works the light.
bool is_answered(const Happening& happening) {
    const pet::World& eva = happening.world.pet;
    return eva.answer == happening.action && eva.time_to_settle == eva.clock + pet::kAnswerSeconds;
}

}  // namespace

bool PetView::is_answering() const {
    return answer_.action != Action::None &&
           answer_.seconds < (answer_.action == kGift ? kGiftSeconds : kAnswerSeconds);
}

bool PetView::is_unwrapping() const { return is_answering() && answer_.action == kGift; }

void PetView::begin_answer(Stage& stage, const pet::World& eva, Vec2 middle) {
    answer_ = {eva.answer, eva.answer_useless};
    mood_before_answer_ = std::exchange(mood_left_, std::nullopt).value_or(eva.mood);
    was_woken_ = false;
    if (answer_.action == kGift) {
        unwrapped_ = static_cast<pet::Thing>(std::max(eva.things - 1, 0));
        is_thing_new_ = eva.things != things_;
    }
    if (answer_.action == Action::Spank) {
        stage.shake(9);
        stage.emit(middle + Vec2{120, 30}, {.sprite = "fx/star",
                                            .colour = kGold,
                                            .count = 6,
                                            .size = 0.7F,
                                            .spread = 260,
                                            .seconds = 0.5F});
    } else if (!answer_.is_useless) {
        stage.emit(middle - Vec2{0, 90}, {.sprite = "fx/heart",
                                          .colour = kRose,
                                          .count = 3,
                                          .size = 0.8F,
                                          .spread = 90,
                                          .drift = {0, -140},
                                          .scatter = {150, 30},
                                          .seconds = 1.1F});
    }
}

void PetView::notice(Stage& stage, const Happening& happening, Vec2 middle) {
    const Event event = happening.event;
    const bool follows_action = happening.action != Action::None;
    if (happening.moves(pet::kMood)) {
        mood_seconds_ = 0;
        ++first_line_;
        if (follows_action) mood_left_ = static_cast<Mood>(event.from);
    }
    // Each action that she answers has a cue, and by then she has judged it.
    if (follows_action && happening.is_cue()) {
        if (is_answered(happening)) begin_answer(stage, happening.world.pet, middle);
        mood_left_.reset();
    }
    if (happening.moves(pet::kSleep)) {
        sleep_seconds_ = 0;
        was_woken_ = follows_action && event.from == index_of(pet::Sleep::Asleep) &&
                     happening.action != pet::action_of(pet::Care::Lights) &&
                     happening.action != pet::action_of(pet::Care::Egg) &&
                     happening.world.pet.life == Life::Awake;
    }
    if (happening.moves(pet::kEgg)) {
        stage.emit(
            kEggPlace - Vec2{0, 60},
            {.sprite = "fx/spark", .colour = kGold, .count = 8, .size = 0.9F, .spread = 160});
    }
    if (happening.moves(pet::kGrowth) || happening.moves(pet::kLife)) {
        glow_ = 1;
        stage.emit(middle, {.sprite = "fx/spark",
                            .colour = kGold,
                            .count = 16,
                            .size = 1.1F,
                            .spread = 380,
                            .seconds = 1.2F});
    }
    const uint8_t messy = index_of(pet::Toilet::Messy);
    if (happening.moves(pet::kToilet) && (event.from == messy || event.to == messy)) {
        stage.emit(kMessPlace - Vec2{0, 50},
                   {.sprite = "fx/puff", .count = 7, .size = 1.2F, .spread = 130});
    }
}

Posture PetView::answer_posture(const Stage& stage) const {
    if (answer_.is_useless) return {.lean = -0.08F, .gaze = 22 * stage.wave(2.5F) - 8};
    const float hop = std::abs(stage.wave(1.1F));
    switch (answer_.action) {
        case Action::Play:
            return {.offset = {0, -55 * hop}, .squash = 0.1F - 0.18F * hop, .gaze = 14};
        case Action::Tickle:
            return {.squash = 0.06F * stage.wave(6), .lean = 0.14F * stage.wave(3)};
        case Action::Spank:
            return {.offset = {-35, 0}, .squash = 0.2F / (1 + 6 * answer_.seconds), .lean = -0.15F};
        case Action::Feed:
            return {.squash = 0.05F + 0.06F * stage.wave(3.5F), .lean = 0.09F, .gaze = 16};
        case Action::Toilet: return {.offset = {95, 0}, .squash = 0.08F * stage.wave(1.2F)};
        case Action::Medicine: return {.squash = -0.07F, .lean = 0.04F * stage.wave(7)};
        default: return {.offset = {0, -22 * hop}, .gaze = 18};
    }
}

std::string PetView::face_of(const Stage& stage, const pet::World& eva) const {
    if (eva.life == Life::Fainted) return "fainted";
    if (sleeps(eva)) return "asleep";
    if (is_answering()) {
        if (answer_.is_useless) return "refusing";
        if (answer_.action == kGift) return "excited";
        if (answer_.action == Action::Feed) return "eating";
        if (answer_.action == Action::Tickle || answer_.action == Action::Play) return "laughing";
        if (answer_.action == Action::Spank)
            return answer_.seconds < 0.7F ? "sad" : std::string(look_of(eva.mood).face);
        return answer_.action == Action::Medicine && answer_.seconds < 0.9F ? "refusing" : "happy";
    }
    if (is_drowsy(eva)) return std::fmod(sleep_seconds_, 5.F) < 1.8F ? "yawning" : "drowsy";
    const bool blinks = eva.mood == Mood::Content || eva.mood == Mood::Bored;
    return std::string(blinks && stage.frame(7, 26) == 25 ? "blink" : look_of(eva.mood).face);
}

// A Drowsy Eva stays up while she needs something or is being cared for.
void PetView::head_for_bed(const Stage& stage, const pet::World& eva) {
    const bool is_busy =
        worst_need(eva) || (answer_.action != Action::None && answer_.seconds < kStayUpSeconds);
    const bool goes = sleeps(eva) || (is_drowsy(eva) && !is_busy && sleep_seconds_ >= kYawnSeconds);
    const float goal = goes ? 1 : 0;
    const float stride = stage.options.seconds / kWalkSeconds * (is_answering() ? 3.F : 1.F);
    const bool jumps = !was_drawn_ || stage.options.reduced_motion || eva.life != Life::Awake;
    bedward_ = jumps ? goal : std::clamp(goal, bedward_ - stride, bedward_ + stride);
}

// Where her feet are, between the rug and the bed. Every body has its mouth just above the blanket.
Vec2 PetView::stand_of(const pet::World& eva) const {
    const Body body = body_of(eva);
    const float mouth = kBodyFoot.y - body.face_offset.y - kMouthY * body.face_scale;
    const Vec2 in_bed = kPillow + Vec2{0, mouth * kBodyScale * kShareInBed};
    const float hop = std::abs(std::sin(bedward_ * kTurn * 1.5F));
    return glm::mix(kRug, in_bed, glm::smoothstep(0.F, 1.F, bedward_)) - Vec2{0, 60 * hop};
}

void PetView::draw_eva(Stage& stage, const pet::World& eva) {
    constexpr float kEasingPerSecond = 22;
    constexpr Posture kFallen{.squash = 0.3F, .lean = 0.16F};
    Posture goal = is_answering() ? answer_posture(stage) : look_of(eva.mood).motion(stage);
    if (!is_answering() && pet::is_urgent(eva)) goal.lean += 0.05F * stage.wave(4);
    if (bedward_ > 0 || (is_drowsy(eva) && !is_answering()))
        goal = {.squash = 0.025F * stage.wave(0.25F), .lean = sleeps(eva) ? -0.07F : 0};
    if (stage.options.reduced_motion) goal = {.squash = 0.015F * stage.wave(0.3F)};
    if (eva.life == Life::Fainted) goal = kFallen;
    const float ease = was_drawn_ ? 1 - std::exp(-kEasingPerSecond * stage.options.seconds) : 1;
    posture_ = {glm::mix(posture_.offset, goal.offset, ease),
                glm::mix(posture_.squash, goal.squash, ease),
                glm::mix(posture_.lean, goal.lean, ease), glm::mix(posture_.gaze, goal.gaze, ease)};

    const Body body = body_of(eva);
    const Vec2 foot = stand_of(eva) + posture_.offset;
    const float size = glm::mix(1.F, kShareInBed, bedward_);
    const bool flushes = eva.mood == Mood::Angry && !sleeps(eva) && has_cool_coat(eva);
    const Colour tint = sleeps(eva) || flushes ? kWhite : look_of(eva.mood).tint;
    const bool sick = eva.sickness == pet::Sickness::Sick;
    Pose pose{.scale = kBodyScale,
              .anchor = kBodyFoot / kBodyCanvas,
              .stretch = Vec2{1 + posture_.squash * 0.7F, 1 - posture_.squash} * size,
              .angle = posture_.lean,
              .tint = room_.lit(sick ? rgb(0xe6fae6) : tint),
              .flash = glow_};
    if (bedward_ == 0)
        stage.shadow({foot.x, kRug.y - 6}, 390 * body.face_scale, 1 + posture_.offset.y / 400);
    stage.put(body.sprite, foot, pose);
    if (flushes) draw_flush(stage, foot, pose, room_.lit(rgb(0xff5a50)));
    // The face turns about her feet too, so it stays on her however she leans.
    const Vec2 gaze{posture_.gaze / kBodyScale, 0};
    pose.anchor = (kBodyFoot - body.face_offset - gaze) / (kBodyCanvas * body.face_scale);
    pose.scale *= body.face_scale;
    pose.tint = room_.lit(kWhite);
    stage.put("pet/face-" + face_of(stage, eva), foot, pose);
    if (sick) stage.put("pet/sick", foot, pose);
    if (bedward_ > 0.9F) room_.draw_blanket(stage);
}

// A bad mood darkens the whole room.
void PetView::draw_gloom(const Stage& stage, const pet::World& eva) {
    constexpr float kGloomWhenOutCold = 0.5F;
    constexpr float kEasingPerSecond = 2;
    const float mood_gloom = sleeps(eva) ? 0 : look_of(eva.mood).gloom;
    const float goal = eva.life == Life::Awake ? mood_gloom : kGloomWhenOutCold;
    const float ease = std::min(stage.options.seconds * kEasingPerSecond, 1.F);
    gloom_ = was_drawn_ ? glm::mix(gloom_, goal, ease) : goal;
    if (gloom_ > 0.01F) fill(stage.area, faded(kIndigo, gloom_));
}

// Her mess, whatever shows what she is doing, and her thoughts.
void PetView::draw_around_eva(Stage& stage, const pet::World& eva, Vec2 stand, float height) {
    if (eva.toilet == pet::Toilet::Messy) {
        Pose pose = kProp;
        pose.stretch.y += 0.04F * stage.wave(1);
        pose.tint = room_.lit(kWhite);
        stage.put("pet/mess", kMessPlace, pose);
    }
    const Vec2 head = stand + posture_.offset - Vec2{0, height};
    if (eva.life == Life::Fainted) {
        draw_circling_stars(stage, head);
    } else if (sleeps(eva)) {
        if (bedward_ == 1) draw_snores(stage, head + Vec2{0, height / 2}, !eva.lights_on);
    } else if (is_unwrapping()) {
        draw_unwrapping(stage, unwrapped_, answer_.seconds);
    } else if (is_answering()) {
        draw_prop(stage, answer_, head);
    } else if (bedward_ == 0 && !is_drowsy(eva)) {
        look_of(eva.mood).sparkle(stage, head, height);
    }
    if (bedward_ == 0) draw_thought(stage, eva, height);
}

std::string_view PetView::speech_of(const pet::World& eva) const {
    if (sleeps(eva)) return {};
    if (is_unwrapping())
        return answer_.seconds < kOpenSeconds ? "For me?" : words_of(unwrapped_).thanks;
    if (is_answering()) return answer_to(answer_.action, answer_.is_useless, mood_before_answer_);
    if (was_woken_ && sleep_seconds_ < kLineSeconds) return "I was ASLEEP!";
    if (std::fmod(mood_seconds_, kLineSeconds) > kLineSeconds - kPauseBetweenLinesSeconds)
        return {};
    // She takes turns between asking for what she needs and saying how she feels.
    const auto turn = static_cast<size_t>(mood_seconds_ / kLineSeconds);
    const std::vector<Need> needs = needs_in_words(eva);
    if (!needs.empty() && turn % 2 == 0) return needs[turn / 2 % needs.size()].plea;
    if (is_drowsy(eva)) return "So sleepy… Lights out, please?";
    if (has_rules<2>(eva) && !eva.lights_on && turn % 2 == 0) return "Who put the light out?";
    const std::vector<std::string_view> lines = small_talk(eva);
    return lines[(first_line_ + (needs.empty() ? turn : turn / 2)) % lines.size()];
}

void PetView::draw(Stage& stage, const AnyWorld& world, Happenings happenings) {
    const pet::World& eva = world.pet;
    if (!was_drawn_) sleep_seconds_ = kYawnSeconds;
    sleep_seconds_ += stage.options.seconds;
    answer_.seconds += stage.options.seconds;
    mood_seconds_ += stage.options.seconds;
    glow_ = std::max(glow_ - stage.options.seconds, 0.F);
    for (const Happening& happening : happenings)
        notice(stage, happening, kRug - Vec2{0, height_of(eva) / 2});
    if (eva.life != Life::Awake || sleeps(eva)) answer_.action = Action::None;
    things_ = eva.things;
    head_for_bed(stage, eva);
    room_.draw(stage, eva, glm::smoothstep(0.F, 1.F, bedward_), is_unwrapping() && is_thing_new_);
    draw_gloom(stage, eva);
    const float size = glm::mix(1.F, kShareInBed, bedward_);
    const float height = height_of(eva) * size;
    const Vec2 stand = stand_of(eva);
    if (eva.life == Life::Gone) {
        stage.put("pet/gone", kRug + Vec2{0, 10 * stage.wave(0.25F) - 20},
                  {.scale = kBodyScale, .anchor = kBodyFoot / kBodyCanvas});
    } else {
        draw_eva(stage, eva);
        room_.draw_floor(stage, eva);
        draw_around_eva(stage, eva, stand, height);
    }
    was_drawn_ = true;
    stage.draw_particles();

    const Rect body{stage.to_points(stand - Vec2{kHalfWidth, height}),
                    stage.to_points(stand + Vec2{kHalfWidth, 0})};
    stage.targets.push_back({body, sleeps(eva) ? pet::kSleep : pet::kMood});
    if (const std::string_view words = speech_of(eva);
        stage.options.words && eva.life == Life::Awake && !words.empty()) {
        const Vec2 tip = stand - Vec2{0, height + kSpeechAboveHead * size};
        stage.speech_bubble(words, stage.to_points(tip), kWhite, kWidestSpeechPoints);
    }
}

}  // namespace menagerie::app
