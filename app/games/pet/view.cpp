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
constexpr Vec2 kMessPlace{1060, 930};
constexpr float kBodyCanvas = 256;
constexpr Vec2 kBodyFoot{128, 240};
constexpr float kBodyScale = 1.875F;
constexpr float kMouthY = 172;       // of a face
constexpr float kShareInBed = 0.7F;  // of her size, as the bed stands further back
constexpr Pose kProp{.scale = 1.33F, .anchor = {0.5F, 0.94F}};

constexpr float kAnswerSeconds = 1.8F;
// A present is shaken, opened and held up, and then flies to its place.
constexpr float kOpenSeconds = 0.6F;
constexpr float kHoldSeconds = 2.4F;
constexpr float kGiftSeconds = 3.2F;
constexpr float kYawnSeconds = 2.5F;  // on the rug, before she goes to bed
constexpr float kWalkSeconds = 1.2F;
constexpr float kStayUpSeconds = 5;  // after an action, in case another follows
constexpr float kLineSeconds = 6;
constexpr float kPauseBetweenLinesSeconds = 0.8F;

constexpr Action kGift = pet::action_of(pet::Care::Gift);

float height_of(const pet::World& eva) { return (kBodyFoot.y - body_of(eva).head_y) * kBodyScale; }

// Of what she needs, or else of the adult that she is growing into.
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

// An action may also be spent on waking her, or on the light.
bool is_answered(const Happening& happening) {
    const pet::World& eva = happening.world.pet;
    return eva.answer == happening.action && eva.time_to_settle == eva.clock + pet::kAnswerSeconds;
}

}  // namespace

bool PetView::is_answering() const {
    return answer_ != Action::None &&
           answer_seconds_ < (answer_ == kGift ? kGiftSeconds : kAnswerSeconds);
}

void PetView::begin_answer(Stage& stage, const pet::World& eva, Vec2 middle) {
    answer_ = eva.answer;
    answer_useless_ = eva.answer_useless;
    mood_before_answer_ = std::exchange(mood_left_, std::nullopt).value_or(eva.mood);
    answer_seconds_ = 0;
    was_woken_ = false;
    if (answer_ == kGift) {
        unwrapped_ = static_cast<pet::Thing>(std::max(eva.things - 1, 0));
        is_thing_new_ = eva.things != things_;
    }
    if (answer_ == Action::Spank) {
        stage.shake(9);
        stage.emit(middle + Vec2{120, 30}, {.sprite = "fx/star",
                                            .colour = kGold,
                                            .count = 6,
                                            .size = 0.7F,
                                            .spread = 260,
                                            .seconds = 0.5F});
    } else if (!answer_useless_) {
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
    if (answer_useless_) return {.lean = -0.08F, .gaze = 22 * stage.wave(2.5F) - 8};
    const float hop = std::abs(stage.wave(1.1F));
    switch (answer_) {
        case Action::Play:
            return {.offset = {0, -55 * hop}, .squash = 0.1F - 0.18F * hop, .gaze = 14};
        case Action::Tickle:
            return {.squash = 0.06F * stage.wave(6), .lean = 0.14F * stage.wave(3)};
        case Action::Spank:
            return {.offset = {-35, 0}, .squash = 0.2F / (1 + 6 * answer_seconds_), .lean = -0.15F};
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
        if (answer_useless_) return "refusing";
        if (answer_ == kGift) return "excited";
        if (answer_ == Action::Feed) return "eating";
        if (answer_ == Action::Tickle || answer_ == Action::Play) return "laughing";
        if (answer_ == Action::Spank)
            return answer_seconds_ < 0.7F ? "sad" : std::string(look_of(eva.mood).face);
        return answer_ == Action::Medicine && answer_seconds_ < 0.9F ? "refusing" : "happy";
    }
    if (is_drowsy(eva)) return std::fmod(sleep_seconds_, 5.F) < 1.8F ? "yawning" : "drowsy";
    const bool blinks = eva.mood == Mood::Content || eva.mood == Mood::Bored;
    return std::string(blinks && stage.frame(7, 26) == 25 ? "blink" : look_of(eva.mood).face);
}

void PetView::draw_prop(Stage& stage, Vec2 head) const {
    const float age = answer_seconds_;
    const float presence = std::clamp(std::min(age * 7, (kAnswerSeconds - age) * 5), 0.F, 1.F);
    const float sway = stage.options.reduced_motion ? 0 : stage.wave(3);
    const Vec2 side = kRug + Vec2{215, 25};
    Pose pose = kProp;
    pose.stretch = {presence, presence};
    const auto put = [&](std::string_view name, Vec2 at, float angle) {
        pose.angle = angle;
        stage.put(name, at, pose);
        if (answer_useless_)
            stage.put("icons/close", at + Vec2{45, -140}, {.scale = 1.1F, .stretch = pose.stretch});
    };
    const auto sprinkle = [&](Vec2 at, std::string_view name, Colour colour) {
        if (answer_useless_ || !stage.every(0.14F)) return;
        stage.emit(at, {.sprite = name,
                        .colour = colour,
                        .size = 0.6F,
                        .spread = 70,
                        .drift = {0, -110},
                        .scatter = {70, 30}});
    };
    switch (answer_) {
        case Action::Play:
            stage.shadow(side, 130, presence);
            pose.anchor = {0.5F, 0.56F};
            return put("pet/ball", side - Vec2{0, 65 + 190 * std::abs(std::sin(age * 5))}, age * 5);
        case Action::Tickle:
            return put("pet/feather", side + Vec2{-10 + 16 * sway, -40}, -0.9F + 0.3F * sway);
        case Action::Spank:
            pose.scale = 2.1F;
            return put("icons/spank", side + Vec2{-30 + 70 * std::min(age * 3, 1.F), -50}, -0.5F);
        case Action::Feed:
            sprinkle(side - Vec2{70, 120}, "fx/star", kGold);
            return put("pet/food", side - Vec2{25, 0}, 0);
        case Action::Toilet:
            sprinkle(side - Vec2{0, 150}, "fx/bubble", kSky);
            pose.scale = 1.7F;
            return put("pet/potty", side + Vec2{30, 10}, 0);
        case Action::Medicine:
            sprinkle(head + Vec2{0, 60}, "fx/plus", kGood);
            return put("pet/medicine", side - Vec2{0, answer_useless_ ? 0 : 70},
                       answer_useless_ ? 0 : -std::min(age * 2, 0.9F));
        default:
            sprinkle(kMessPlace - Vec2{0, 40}, "fx/spark", kWhite);
            pose.scale = 1.7F;
            return put("pet/broom", kMessPlace + Vec2{45 * sway - 20, 0}, 0.25F * sway);
    }
}

void PetView::draw_unwrapping(Stage& stage) const {
    constexpr Vec2 kHeld = kRug + Vec2{235, 20};
    constexpr float kHeldScale = 1.5F;
    const bool is_still = stage.options.reduced_motion;
    const float age = answer_seconds_;
    Pose pose{.scale = kHeldScale, .anchor = kProp.anchor};
    if (age < kOpenSeconds) {
        pose.angle = is_still ? 0 : 0.14F * stage.wave(5);
        return stage.put("pet/present", kHeld, pose);
    }
    if (age < kHoldSeconds && stage.every(0.2F)) {
        stage.emit(
            kHeld - Vec2{0, 90},
            {.sprite = "fx/spark", .colour = kGold, .count = 3, .size = 0.7F, .spread = 220});
    }
    const ThingPlace place = place_of(unwrapped_);
    const float flown = is_still ? 0 : glm::smoothstep(kHoldSeconds, kGiftSeconds, age);
    pose.stretch *= glm::mix(1.F, place.scale / kHeldScale, flown);
    stage.put(sprite_of(unwrapped_),
              glm::mix(kHeld, place.foot, flown) - Vec2{0, 500 * flown * (1 - flown)}, pose);
}

// A Drowsy Eva stays up while she needs something or is being cared for.
void PetView::head_for_bed(const Stage& stage, const pet::World& eva) {
    const bool is_busy =
        worst_need(eva) || (answer_ != Action::None && answer_seconds_ < kStayUpSeconds);
    const bool goes = sleeps(eva) || (is_drowsy(eva) && !is_busy && sleep_seconds_ >= kYawnSeconds);
    const float goal = goes ? 1 : 0;
    const float stride = stage.options.seconds / kWalkSeconds * (is_answering() ? 3.F : 1.F);
    const bool jumps = !placed_ || stage.options.reduced_motion || eva.life != Life::Awake;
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
    const float ease = placed_ ? 1 - std::exp(-kEasingPerSecond * stage.options.seconds) : 1;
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

std::string_view PetView::speech_of(const pet::World& eva) const {
    if (sleeps(eva)) return {};
    if (is_answering() && answer_ == kGift)
        return answer_seconds_ < kOpenSeconds ? "For me?" : words_of(unwrapped_).thanks;
    if (is_answering()) return answer_to(answer_, answer_useless_, mood_before_answer_);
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
    if (!placed_) sleep_seconds_ = kYawnSeconds;
    sleep_seconds_ += stage.options.seconds;
    answer_seconds_ += stage.options.seconds;
    mood_seconds_ += stage.options.seconds;
    glow_ = std::max(glow_ - stage.options.seconds, 0.F);
    for (const Happening& happening : happenings)
        notice(stage, happening, kRug - Vec2{0, height_of(eva) / 2});
    if (eva.life != Life::Awake || sleeps(eva)) answer_ = Action::None;
    things_ = eva.things;
    head_for_bed(stage, eva);
    const bool unwraps = is_answering() && answer_ == kGift;
    room_.draw(stage, eva, glm::smoothstep(0.F, 1.F, bedward_), unwraps && is_thing_new_);

    const float mood_gloom = sleeps(eva) ? 0 : look_of(eva.mood).gloom;
    const float gloom = eva.life == Life::Awake ? mood_gloom : 0.5F;
    gloom_ = placed_ ? glm::mix(gloom_, gloom, std::min(stage.options.seconds * 2, 1.F)) : gloom;
    if (gloom_ > 0.01F) fill(stage.area, faded(kIndigo, gloom_));

    const float height = height_of(eva) * glm::mix(1.F, kShareInBed, bedward_);
    const Vec2 stand = stand_of(eva);
    if (eva.life == Life::Gone) {
        stage.put("pet/gone", kRug + Vec2{0, 10 * stage.wave(0.25F) - 20},
                  {.scale = kBodyScale, .anchor = kBodyFoot / kBodyCanvas});
    } else {
        draw_eva(stage, eva);
        room_.draw_floor(stage, eva);
        if (eva.toilet == pet::Toilet::Messy) {
            Pose pose = kProp;
            pose.stretch.y += 0.04F * stage.wave(1);
            pose.tint = room_.lit(kWhite);
            stage.put("pet/mess", kMessPlace, pose);
        }
        const Vec2 head = stand + posture_.offset - Vec2{0, height};
        if (eva.life == Life::Fainted) {
            for (const float phase : {0.F, 0.33F, 0.67F}) {
                const Vec2 orbit{130 * stage.wave(0.4F, phase),
                                 26 * stage.wave(0.4F, phase + 0.25F)};
                stage.put("fx/star", head + orbit + Vec2{30, 30}, {.scale = 0.8F, .tint = kGold});
            }
        } else if (sleeps(eva)) {
            if (bedward_ == 1) draw_snores(stage, head + Vec2{0, height / 2}, !eva.lights_on);
        } else if (unwraps) {
            draw_unwrapping(stage);
        } else if (is_answering()) {
            draw_prop(stage, head);
        } else if (bedward_ == 0 && !is_drowsy(eva)) {
            look_of(eva.mood).sparkle(stage, head, height);
        }
        if (bedward_ == 0) draw_thought(stage, eva, height);
    }
    placed_ = true;
    stage.draw_particles();
    stage.targets.push_back(
        {{stage.to_points(stand - Vec2{170, height}), stage.to_points(stand + Vec2{170, 0})},
         sleeps(eva) ? pet::kSleep : pet::kMood});
    if (const std::string_view words = speech_of(eva);
        stage.options.words && eva.life == Life::Awake && !words.empty()) {
        stage.speech_bubble(
            words,
            stage.to_points(stand - Vec2{0, height + 135 * glm::mix(1.F, kShareInBed, bedward_)}),
            kWhite, 320);
    }
}

}  // namespace menagerie::app
