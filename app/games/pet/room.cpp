#include "app/games/pet/room.hpp"

#include <imgui.h>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "app/catalog/catalog.hpp"
#include "app/text/text_file.hpp"
#include "core/pet/game.hpp"

namespace menagerie::app {
namespace {

constexpr Vec2 kRugFocus{800, 650};
constexpr Vec2 kBedFocus{1320, 570};
constexpr Vec2 kFocusSize{700, 600};
constexpr float kThingsWidth = 780;
constexpr float kDaydreamWidth = 610;
constexpr float kTallestHeight = 670;  // of an Adult in a hat, with her words above

constexpr Vec2 kWindowCorner{660, 210};
constexpr Vec2 kSunbeamCorner{620, 694};
constexpr Vec2 kBlanketCorner{1190, 650};
constexpr Vec2 kCabinetCorner{416, 270};
constexpr Vec2 kLamp{1112, 548};
constexpr Vec2 kPorthole{1410, 320};
constexpr float kPortholeRadius = 82;
constexpr Pose kByCorner{.anchor = {0, 0}};
constexpr Vec2 kFootAnchor{0.5F, 0.94F};

// When each Daytime begins. The night is as long as on the chip.
constexpr pet::Seconds kDawnHour = 6;
constexpr pet::Seconds kDayHour = 8;
constexpr pet::Seconds kDuskHour = 18;
constexpr pet::Seconds kNightHour = 20;

struct Sky {
    std::string_view sprite;  // over the panes
    Colour colour;            // in the porthole
    Colour sun;
    float sun_height;  // above the porthole's centre
    float dark_when_lit;
    float dark_when_unlit;
};

// In the order of Daytime.
// clang-format off
constexpr Sky kSkies[] = {
    {"pet/sky-dawn",  kLightRose,    kWhite,        -38, 0.05F, 0.55F},
    {"pet/sky-day",   rgb(0xb4defa), kLightGold,     22, 0,     0.45F},
    {"pet/sky-dusk",  rgb(0xf0a098), rgb(0xff6f5c), -38, 0.07F, 0.58F},
    {"pet/sky-night", rgb(0x24225a), 0,               0, 0.14F, 0.68F},
};

// In the order of Thing. The small ones stand in the cabinet.
constexpr ThingPlace kPlaces[] = {
    {{472, 364}, 0.62F},   // Gem
    {{490, 690}, 1},       // Flag
    {{1066, 522}, 0.75F},  // Shield
    {{550, 364}, 0.62F},   // Pearl
    {{485, 862}, 1.1F},    // Dragon
    {{472, 452}, 0.62F},   // Clock
    {{550, 452}, 0.62F},   // Candle
    {{972, 456}, 0.95F},    // Stars
    {{1130, 835}, 1},      // Doll
    {{472, 540}, 0.62F},   // MusicBox
    {{478, 978}, 0.9F},    // Cushion
    {{550, 540}, 0.62F},   // Lightning
    {{1135, 985}, 0.9F},   // Flowers
};
// clang-format on
static_assert(std::size(kPlaces) == count_of<pet::Thing>(), "a place for each thing");

// The camera steps back as far as she and her things need. Where that shows more than the
// background has, a plain ceiling and floor continue it, and the room repeats to each side. That
// also lets her bed come out from under the buttons.
void aim(Stage& stage, const pet::World& eva, float bedward) {
    const Rect area = stage.area;
    const Vec2 cover = area.size() / kBackgroundSize;
    const Vec2 fit = stage.safe.size() / kFocusSize;
    const float least = std::max(cover.x, cover.y);
    float scale = std::max(least, std::min({fit.x, fit.y, least * 1.7F, area.height() / 860}));
    if (has_rules<2>(eva)) {
        const float width = eva.things > 0 || eva.presents > 0 ? kThingsWidth : kDaydreamWidth;
        scale = std::min({scale, std::max(stage.safe.height() / kTallestHeight, cover.x),
                          std::max(stage.safe.width() / width, cover.x * 0.9F)});
    }

    const Vec2 size = kBackgroundSize * scale;
    const Vec2 wanted = stage.safe.centre() - glm::mix(kRugFocus, kBedFocus, bedward) * scale;
    const Vec2 slack = area.max - size;
    Vec2 corner = glm::clamp(wanted, glm::min(slack, area.min), glm::max(slack, area.min));
    corner.x = glm::mix(corner.x, std::min(corner.x, std::max(wanted.x, stage.safe.max.x - size.x)),
                        bedward);
    if (size.y + 1 < area.height()) {
        Rect floor = area;
        fill(floor.cut_top(corner.y + size.y / 2 - area.min.y), rgb(0xfbe9d0));
        fill(floor, rgb(0xdca678));
    }
    stage.set_scene("pet/room", corner, scale);
    const Vec2 drawn = stage.to_points({0, 0});
    const Vec2 repeat{size.x - 1, 0};
    if (corner.x > area.min.x + 1) backdrop("pet/room", drawn - repeat, scale);
    if (corner.x + size.x + 1 < area.max.x) backdrop("pet/room", drawn + repeat, scale);
}

void draw_things(const Stage& stage, int count) {
    constexpr float kWallFoot = 700;
    constexpr float kCurtainRod = 202;
    for (int index = 0; index < count; ++index) {
        const auto thing = static_cast<pet::Thing>(index);
        const auto [foot, scale] = place_of(thing);
        if (foot.y > kWallFoot) stage.shadow(foot, 120 * scale);
        if (thing == pet::Thing::Stars) {
            fill({stage.to_points({foot.x - 1.5F, kCurtainRod}),
                  stage.to_points(foot + Vec2{1.5F, -110})},
                 kInk);
        }
        stage.put(sprite_of(thing), foot, {.scale = scale, .anchor = kFootAnchor});
    }
}

Colour shaded(Colour tint, float darkness) {
    const auto channels = [](Colour colour) {
        const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
        return glm::vec4{parts.x, parts.y, parts.z, parts.w};
    };
    const glm::vec4 mixed =
        channels(tint) * glm::mix(glm::vec4(1), channels(rgb(0x30306c)), darkness);
    return ImGui::ColorConvertFloat4ToU32({mixed.x, mixed.y, mixed.z, mixed.w});
}

}  // namespace

Daytime daytime_of(const pet::World& eva) {
    if (!has_rules<2>(eva)) return Daytime::Day;
    const pet::Seconds hour = pet::second_of_day(eva) / pet::kSecondsPerHour;
    if (hour < kDawnHour || hour >= kNightHour) return Daytime::Night;
    if (hour < kDayHour) return Daytime::Dawn;
    return hour < kDuskHour ? Daytime::Day : Daytime::Dusk;
}

ThingPlace place_of(pet::Thing thing) { return kPlaces[index_of(thing)]; }

std::string sprite_of(pet::Thing thing) {
    return "pet/thing-" + host::lower_case(host::name_of(thing));
}

Colour Room::lit(Colour tint) const { return shaded(tint, darkness_.value_or(0) * 0.6F); }

// The porthole shows the sky where a phone sees only the bed.
void Room::draw_windows(const Stage& stage, Daytime daytime) const {
    const Sky& sky = kSkies[index_of(daytime)];
    // The background has a daytime sky painted in, which needs covering only once the room darkens.
    if (daytime != Daytime::Day || darkness_ > 0.01F)
        stage.put(sky.sprite, kWindowCorner, kByCorner);
    disc(stage.to_points(kPorthole), kPortholeRadius * stage.scale(), sky.colour);
    if (daytime == Daytime::Night) {
        stage.put("icons/moon", kPorthole, {.scale = 1.5F});
    } else {
        disc(stage.to_points(kPorthole - Vec2{0, sky.sun_height}), 30 * stage.scale(), sky.sun);
    }
    stage.put("pet/porthole", kPorthole, {.tint = shaded(kWhite, darkness_.value_or(0))});
}

void Room::draw(Stage& stage, const pet::World& eva, float bedward, bool unwrapping) {
    const bool has_days = has_rules<2>(eva);
    const bool is_lit = !has_days || eva.lights_on;
    const Daytime daytime = daytime_of(eva);
    const Sky& sky = kSkies[index_of(daytime)];
    const float goal = is_lit ? sky.dark_when_lit : sky.dark_when_unlit;
    darkness_ = glm::mix(darkness_.value_or(goal), goal, std::min(stage.options.seconds * 6, 1.F));

    aim(stage, eva, bedward);
    if (eva.things > 0) stage.put("pet/cabinet", kCabinetCorner, kByCorner);
    draw_things(stage, eva.things - (unwrapping && eva.things > 0 ? 1 : 0));
    if (*darkness_ > 0.01F) fill(stage.area, faded(rgb(0x1c1a48), *darkness_));
    if (has_days) draw_windows(stage, daytime);
    if (daytime == Daytime::Day) stage.put("pet/sunbeam", kSunbeamCorner, kByCorner);
    if (is_lit) stage.put("pet/lamp-lit", kLamp);
}

void Room::draw_blanket(const Stage& stage) const {
    stage.put("pet/blanket", kBlanketCorner,
              {.anchor = {0, 0}, .tint = shaded(kWhite, darkness_.value_or(0) * 0.85F)});
}

void Room::draw_floor(const Stage& stage, const pet::World& eva) const {
    const auto put = [&](std::string_view name, Vec2 foot, float phase) {
        const bool rocks = !stage.options.reduced_motion && stage.wave(0.25F, phase) > 0.6F;
        stage.shadow(foot, 130);
        stage.put(name, foot,
                  {.anchor = kFootAnchor,
                   .angle = rocks ? 0.07F * stage.wave(3) : 0,
                   .tint = lit(kWhite)});
    };
    if (eva.presents > 0) put("pet/present", kPresentPlace, 0);
    if (pet::offers_egg(eva)) put("pet/egg", kEggPlace, 0.5F);
}

}  // namespace menagerie::app
