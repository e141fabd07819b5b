// Eva's screen: her scores on the left, her words and needs on the right, and her care below.
#include "core/mono/parts.hpp"
#include "core/pet/art.hpp"

namespace menagerie {
namespace mono {
namespace {

constexpr int8_t kGround = 52;
constexpr uint8_t kWordsX = 106;

struct Face {
    uint8_t eyes;
    uint8_t mouth;
    uint8_t mark;  // floats beside her head
    uint8_t sway;  // pixels, from side to side
    uint8_t hop;
    uint8_t tempo;  // 256ths of a whole motion in each pulse
};

// The moods in their order, then the answer to each action in its order, then the rest.
constexpr uint8_t kFirstAnswer = count_of<pet::Mood>();
constexpr uint8_t kRefusing = kFirstAnswer + kCareIcons;
constexpr uint8_t kFainted = kRefusing + 1;
constexpr uint8_t kGone = kFainted + 1;
constexpr uint8_t kDrowsy = kGone + 1;
constexpr uint8_t kAsleep = kDrowsy + 1;
// clang-format off
constexpr Face kFaces[] MENAGERIE_FLASH = {
    {kStarryEyes,  kWideMouth,   kSparkle,  0, 6, 20},  // Excited
    {kSmilingEyes, kOpenMouth,   kNote,     4, 2,  8},  // Happy
    {kRoundEyes,   kSmallMouth,  kNoMark,   0, 1,  3},  // Content
    {kHeavyEyes,   kFlatMouth,   kDots,     3, 0,  2},  // Bored
    {kWideEyes,    kTinyMouth,   kQuery,   10, 0,  1},  // Lonely
    {kTearyEyes,   kFrownMouth,  kDrop,     1, 0,  6},  // Sad
    {kCrossEyes,   kTeethMouth,  kFury,     2, 0, 64},  // Angry
    {kSlyEyes,     kTongueMouth, kBolt,    10, 2, 10},  // Naughty
    {kSmilingEyes, kWideMouth,   kHeart,    6, 6, 16},  // play
    {kShutEyes,    kWideMouth,   kNote,     3, 1, 48},  // tickle
    {kShutEyes,    kFrownMouth,  kStar,     2, 0, 64},  // spank
    {kSmilingEyes, kOpenMouth,   kHeart,    0, 1, 32},  // feed
    {kSleepyEyes,  kSmallMouth,  kNote,     0, 1,  8},  // toilet
    {kShutEyes,    kTinyMouth,   kPlus,     1, 0, 32},  // medicine
    {kRoundEyes,   kOpenMouth,   kSparkle,  0, 2, 12},  // clean
    {kSleepyEyes,  kFrownMouth,  kNoMark,   4, 0, 24},  // refusing
    {kCrossedEyes, kTinyMouth,   kStar,     0, 0,  4},  // Fainted
    {kSleepyEyes,  kSmallMouth,  kSparkle,  0, 3,  2},  // Gone
    {kSleepyEyes,  kOpenMouth,   kDots,     4, 0,  2},  // Drowsy
    {kSleepyEyes,  kTinyMouth,   kZed,      0, 0,  0},  // Asleep
};
// For each face: a heading, and then what she says. The temperaments but Even follow.
constexpr char kHeadings[] MENAGERIE_FLASH =
    "EXCITED\0" "HAPPY\0" "CONTENT\0" "BORED\0" "LONELY\0" "SAD\0" "ANGRY\0" "NAUGHTY\0"
    "FAINTED\0" "GONE";
constexpr char kSayings[] MENAGERIE_FLASH =
    "BEST DAY\nEVER!\0" "LA LA LA!\0" "ALL IS\nWELL.\0" "NOTHING\nTO DO...\0" "ANYBODY\nTHERE?\0"
    "SNIFF...\0" "GRRR!\0" "CATCH ME!\0"
    "WHEE!\0" "HEE HEE!\0" "OUCH!\0" "YUM!\0" "PHEW!\0" "BITTER!\0" "SHINY!\0"
    "NO NEED!\0" "NEEDS\nMEDICINE\0" "GOODBYE.\0" "YAWN...\0" "FAST\nASLEEP\0"
    "SERENE\0" "PATIENT\0" "WARY\0" "RESTLESS\0" "IMPISH\0" "POLITE\0" "PLACID\0" "DEMANDING";
constexpr char kBorn[] MENAGERIE_FLASH = "BORN";
constexpr char kCareNames[] MENAGERIE_FLASH =
    "PLAY\0" "TICKLE\0" "SPANK\0" "FEED\0" "TOILET\0" "MEDICINE\0" "CLEAN\0" "LIGHTS\0" "GIFT";
// A sign for each Thing.
constexpr uint8_t kThingMarks[] MENAGERIE_FLASH = {
    kGem, kSkull, kShield, kShot, kWing, kClock, kFlame, kStar, kHood, kNote, kHeart, kBolt, kSparkle
};
// clang-format on
static_assert(sizeof kFaces / sizeof kFaces[0] == kAsleep + 1, "one line for each face");
static_assert(sizeof kThingMarks == count_of<pet::Thing>(), "one sign for each thing");

struct Build {
    Sheet body;
    uint8_t height;
    uint8_t left_ear;
    uint8_t right_ear;
    uint8_t ear_x;      // from her middle
    uint8_t ear_y;      // down from the top of her head
    uint8_t accessory;  // on her tummy, or her brow
};

// Baby, Child, then the forms of an Adult. The sprouts are in the same order.
constexpr Build kBuilds[] MENAGERIE_FLASH = {
    {kBabyBody, 22, kRoundEar, kRoundEar, 9, 0, kBare},
    {kChildBody, 26, kPointedEar, kPointedEar, 10, 0, kBare},
    {kAdultBody, 30, kTallEar, kTallEar, 10, 0, kBare},
    {kAdultBody, 30, kFloppyEar, kFloppyEar, 18, 13, kBowTie},
    {kAdultBody, 30, kPointedEar, kTornEar, 11, 0, kPatches},
    {kAdultBody, 30, kSweptEar, kSweptEar, 15, 3, kHeadband},
    {kAdultBody, 30, kMouseEar, kMouseEar, 14, 2, kBare},
    {kAdultBody, 30, kRoundEar, kRoundEar, 12, 2, kBowTie},
    {kAdultBody, 30, kCloudEar, kCloudEar, 21, 17, kBare},
    {kAdultBody, 30, kFanEar, kFanEar, 14, 2, kPearls},
};

MENAGERIE_ONE_COPY uint8_t face_of(const PetScene& eva) {
    if (eva.life != pet::Life::Awake) return kRefusing + index_of(eva.life);
    if (eva.answer > Action::Clean) return kFirstAnswer;  // a gift delights her as play does
    if (eva.answer != Action::None)
        return eva.answer_useless ? kRefusing : kFirstAnswer - 1 + index_of(eva.answer);
    return eva.sleep == pet::Sleep::Up ? index_of(eva.mood) : kGone + index_of(eva.sleep);
}

// Goes from 0 to `reach` and back as `phase` goes round.
MENAGERIE_ONE_COPY uint8_t swing(uint8_t phase, uint8_t reach) {
    const uint8_t distance = 2 * (phase < 128 ? phase : ~phase);
    return static_cast<uint16_t>(distance * static_cast<uint8_t>(reach + 1)) >> 8;
}

// `y` is the top of a page; the pips are on the next one.
void draw_score(Page& page, uint8_t mark, uint8_t score, int8_t y) {
    if (!touches(page, y, 12)) return;
    draw_mark(page, mark, 4, y + 4);
    draw_number(page, score, 14, y + 2);
    if (page.top == static_cast<uint8_t>(y)) return;
    for (uint8_t pip = 0; pip < 10; ++pip) page.columns[1 + 2 * pip] = pip < score ? 0x0E : 0x08;
}

void draw_needs(Page& page, uint8_t needs, uint8_t pulse) {
    constexpr int8_t kY = 31;
    const uint8_t bob = (pulse >> 3) & 1;
    if ((needs & kMessy) != 0) {
        draw_sprite(page, kMessHeap, bob * kMirrored, 88, kGround - 7);
    }
    if ((needs & kNeedsFood) != 0) draw_icon(page, index_of(Action::Feed) - 1, 92, kY - bob);
    if ((needs & kStarving) != 0 && bob == 0) invert_box(page, 86, kY - 5, 13, 10);
    if ((needs & kNeedsToilet) != 0) draw_icon(page, index_of(Action::Toilet) - 1, 106, kY - bob);
    if ((needs & kSick) != 0) draw_mark(page, kGerm, 119, kY - bob);
}

// What version 2 puts around her. The four latest things stand along the floor.
MENAGERIE_INLINE void draw_room(Page& page, const PetScene& eva) {
    draw_mark(page, eva.is_night ? kMoon : kSun, 24, 12);
    if (eva.presents != 0) draw_icon(page, kGiftIcon, 27, kGround - 4);
    if (eva.egg == pet::Egg::Offered) draw_sprite(page, kEars, kWholeEgg, 78, kGround - 6);
    const uint8_t* mark = kThingMarks + eva.things;
    for (uint8_t x = kWidth - 4; mark != kThingMarks && x > 96; x -= 8)
        draw_mark(page, from_flash(*--mark), x, kGround - 4);
    if (eva.sleep == pet::Sleep::Asleep) {  // her blanket
        clear_box(page, kEvaMiddle - 20, kGround - 6, 40, 6);
        invert_box(page, kEvaMiddle - 20, kGround - 5, 40, 5);
    }
    // With the light out, every other pixel of her is too.
    if (!eva.is_dark || page.top == 0) return;
    uint8_t dim = 0x55;
    for (uint8_t x = 28; x != 84; ++x, dim = ~dim) page.columns[x] &= dim;
}

}  // namespace

MENAGERIE_ONE_COPY void draw_eva(Page& page, const PetScene& eva, uint8_t pulse, uint8_t x,
                                 int8_t ground) {
    const uint8_t face_index = face_of(eva);
    const Face face = from_flash(kFaces[face_index]);
    uint8_t age = index_of(eva.growth);
    if (eva.growth == pet::Growth::Adult && eva.form != pet::Form::None) {
        age += index_of(eva.form) - 1;
    }
    const Build build = from_flash(kBuilds[age]);

    const uint8_t phase = pulse * face.tempo;
    const uint8_t sway = face.sway;
    x += swing(phase, sway) - sway / 2;
    ground -= swing(phase + 64, face.hop);
    const uint8_t height = build.height;
    const int8_t top = ground - height;
    const int8_t middle = top + height / 2;
    if (face_index == kGone) {
        draw_sprite(page, kStarBody, 0, x, middle);
    } else {
        draw_sprite(page, build.body, 0, x, middle);
        const uint8_t ear_x = build.ear_x;
        const int8_t ear_y = top + build.ear_y - 2;
        draw_sprite(page, kEars, build.left_ear, x - ear_x, ear_y);
        draw_sprite(page, kEars, build.right_ear + kMirrored, x + ear_x, ear_y);
        draw_sprite(page, kSprouts,
                    eva.leaning != pet::Form::None ? index_of(eva.leaning) + 1 : age, x, top - 4);
        const uint8_t accessory = build.accessory;
        if (accessory != kBare)
            draw_sprite(page, kAccessories, accessory + kInverting, x,
                        accessory == kHeadband ? top + 6 : ground - 5);
    }

    uint8_t eyes = face.eyes;
    if (eyes <= kWideEyes && (pulse & 0x7C) == 0x7C) eyes = kSleepyEyes;  // she blinks
    draw_sprite(page, kEyes, eyes + kInverting, x - 6, middle - 2);
    draw_sprite(page, kEyes, eyes + kInverting + kMirrored, x + 6, middle - 2);
    const bool chews = eva.answer == Action::Feed && (pulse & 4) != 0;
    const uint8_t mouth = chews ? uint8_t{kFlatMouth} : face.mouth;
    draw_sprite(page, kMouths, mouth + kInverting, x, middle + 4);
    draw_mark(page, face.mark, x + 22, top + 2 - ((pulse >> 2) & 7));
    if (eva.answer != Action::None) {
        draw_icon(page, eva.answer > Action::Clean ? kGiftIcon : index_of(eva.answer) - 1, x - 23,
                  ground - 6 - swing(pulse * 16, 8));
    }
}

void draw_pet_scene(Page& page, const Scene& scene, uint8_t cursor) {
    const PetScene& eva = summary_in<PetScene>(scene);
    if (page.top >= 48)
        draw_icon_row(page, eva.has_days ? IconRow::FullCare : IconRow::Care, cursor,
                      nth_text(kCareNames, cursor));
    if (page.top > kGround) return;
    invert_box(page, 0, kGround, kWidth, 1);
    draw_eva(page, eva, scene.pulse, kEvaMiddle, kGround);
    if (eva.has_days) draw_room(page, eva);
    draw_score(page, kHeart, eva.health, 0);
    draw_score(page, kSmile, eva.happiness, 16);
    draw_score(page, kStar, eva.discipline, 32);
    if (page.top >= 3 * kPageHeight) return draw_needs(page, eva.needs, scene.pulse);

    const bool awake = eva.life == pet::Life::Awake;
    const uint8_t heading = awake ? index_of(eva.mood) : kFirstAnswer - 1 + index_of(eva.life);
    if (page.top == 0) return draw_label(page, nth_text(kHeadings, heading), kWordsX, 1);
    const uint8_t face = face_of(eva);
    if (face != index_of(pet::Mood::Content) || eva.temperament == pet::Temperament::Even)
        return draw_text(page, nth_text(kSayings, face), kWordsX, 10);
    draw_text(page, kBorn, kWordsX, 10);
    draw_text(page, nth_text(kSayings, kAsleep + index_of(eva.temperament)), kWordsX,
              10 + kLineHeight);
}

}  // namespace mono

void pet::draw_emblem(mono::Page& page, const Scene& scene, uint8_t x, uint8_t pulse) {
    PetScene eva = summary_in<PetScene>(scene);
    eva.answer = Action::None;
    mono::draw_eva(page, eva, pulse, x, mono::kEmblemGround);
}

}  // namespace menagerie
