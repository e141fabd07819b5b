#include "app/games/pet/moods.hpp"

#include <cmath>

namespace menagerie::app {
namespace {

Posture leap(const Stage& stage) {
    const float height = std::abs(stage.wave(0.9F));
    return {.offset = {0, -95 * height},
            .squash = 0.2F - 0.32F * std::sqrt(height),
            .lean = 0.1F * stage.wave(0.9F)};
}

Posture dance(const Stage& stage) {
    const float sway = stage.wave(0.7F);
    return {.offset = {34 * sway, -18 * std::abs(stage.wave(0.7F, 0.25F))},
            .squash = 0.04F * stage.wave(1.4F),
            .lean = 0.13F * sway};
}

Posture breathe(const Stage& stage) { return {.squash = 0.03F * stage.wave(0.35F)}; }

Posture slump(const Stage& stage) {
    const float sigh = std::max(stage.wave(0.2F), 0.F);
    return {.squash = 0.15F - 0.13F * sigh * sigh, .lean = -0.13F, .gaze = -10};
}

Posture search(const Stage& stage) {
    const float look = std::clamp(2.5F * stage.wave(0.2F), -1.F, 1.F);
    return {.offset = {45 * stage.wave(0.1F), 0},
            .squash = -0.03F,
            .lean = 0.05F * look,
            .gaze = 26 * look};
}

Posture sob(const Stage& stage) {
    return {.squash = 0.1F + 0.035F * stage.wave(4) * std::max(stage.wave(0.5F), 0.F)};
}

Posture stamp(const Stage& stage) {
    const float step = stage.wave(1.4F);
    return {.offset = {4 * stage.wave(11), -20 * step * step},
            .squash = 0.08F - 0.1F * step * step,
            .lean = 0.09F * step * step * step};
}

Posture dart(const Stage& stage) {
    const float side = std::clamp(3 * stage.wave(0.35F), -1.F, 1.F);
    return {.offset = {80 * side, -60 * (1 - side * side)},
            .lean = 0.1F * stage.wave(2.4F) - 0.08F * side,
            .gaze = -18 * side};
}

void stars(Stage& stage, Vec2 head, float /*height*/) {
    if (!stage.every(0.28F)) return;
    stage.emit(head + Vec2{0, 70}, {.sprite = "fx/star",
                                    .colour = kGold,
                                    .count = 2,
                                    .size = 0.8F,
                                    .spread = 300,
                                    .drift = {0, -160},
                                    .gravity = 420,
                                    .seconds = 1.1F});
}

void notes(Stage& stage, Vec2 head, float /*height*/) {
    if (!stage.every(0.7F)) return;
    stage.emit(head + Vec2{175, 60}, {.sprite = "fx/note",
                                      .colour = rgb(0xe56f98),
                                      .size = 0.95F,
                                      .spread = 25,
                                      .drift = {40, -80},
                                      .seconds = 1.7F});
}

void nothing(Stage& /*stage*/, Vec2 /*head*/, float /*height*/) {}

void yawns(Stage& stage, Vec2 head, float /*height*/) {
    if (!stage.every(1.8F)) return;
    stage.emit(head + Vec2{140, 50}, {.sprite = "fx/zzz",
                                      .colour = kDarkLilac,
                                      .size = 1.2F,
                                      .drift = {24, -36},
                                      .seconds = 2.6F});
}

void longing(Stage& stage, Vec2 head, float /*height*/) {
    if (!stage.every(1.6F)) return;
    stage.emit(head + Vec2{175, 10}, {.sprite = "fx/heart",
                                      .colour = rgb(0x8c9be0),
                                      .size = 0.85F,
                                      .drift = {12, 50},
                                      .seconds = 2.2F});
}

void tears(Stage& stage, Vec2 head, float height) {
    if (!stage.every(0.3F)) return;
    for (const float side : {-1.F, 1.F}) {
        stage.emit(head + Vec2{side * height * 0.3F, height * 0.55F}, {.sprite = "fx/tear",
                                                                       .colour = kSky,
                                                                       .size = 0.55F,
                                                                       .spread = 25,
                                                                       .drift = {side * 170, -110},
                                                                       .gravity = 620,
                                                                       .seconds = 0.8F});
    }
}

void steam(Stage& stage, Vec2 head, float /*height*/) {
    if (!stage.every(0.36F)) return;
    for (const float side : {-1.F, 1.F}) {
        stage.emit(head + Vec2{side * 125, 45},
                   {.sprite = "fx/puff", .size = 0.95F, .spread = 20, .drift = {side * 110, -130}});
    }
}

void mischief(Stage& stage, Vec2 head, float height) {
    if (!stage.every(0.3F)) return;
    stage.emit(head + Vec2{0, height * 0.3F}, {.sprite = "fx/spark",
                                               .colour = kDarkLilac,
                                               .size = 0.85F,
                                               .spread = 110,
                                               .scatter = {200, 70}});
}

// clang-format off
constexpr MoodLook kLooks[] = {
    {"excited", kGold,       kWhite,        0,     leap,    stars},
    {"happy",   kLightRose,  kWhite,        0,     dance,   notes},
    {"content", kLeaf,       kWhite,        0,     breathe, nothing},
    {"bored",   kStone,      rgb(0xf2eef2), 0.08F, slump,   yawns},
    {"lonely",  kLightLilac, rgb(0xece8fa), 0.22F, search,  longing},
    {"sad",     kSky,        rgb(0xdde6fa), 0.32F, sob,     tears},
    {"angry",   kAccent,     rgb(0xffc4b8), 0.1F,  stamp,   steam},
    {"naughty", kLilac,      kWhite,        0,     dart,    mischief},
};
// clang-format on
static_assert(std::size(kLooks) == count_of<pet::Mood>(), "a look for each mood");

}  // namespace

const MoodLook& look_of(pet::Mood mood) { return kLooks[index_of(mood)]; }

}  // namespace menagerie::app
