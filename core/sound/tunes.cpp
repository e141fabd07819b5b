#include "core/sound/tunes.hpp"

#include "core/listed.hpp"
#include "core/sound/common_tunes.hpp"

namespace menagerie {
namespace tunes {
namespace {

constexpr uint8_t kMostCues = 64;

// The tune that the listed games give a cue. The menus of every program sound Relic.
constexpr CueTune tune_of(uint8_t cue) {
    for (uint8_t place = 0; place < listed::kCount; ++place) {
        const GameFacts game = listed::facts_at(place);
        for (unsigned at = 0; at < game.tunes.count; ++at) {
            const CueTune tune = game.tunes[at];
            if (index_of(tune.cue) == cue && tune.since <= game.newest_rules) return tune;
        }
    }
    return cue == index_of(kRelicTune.cue) ? kRelicTune : CueTune{Cue::None, 1, ""};
}

constexpr bool tunes_are_sound() {
    for (uint8_t place = 0; place < listed::kCount; ++place) {
        const ConstantList<CueTune> tunes = listed::facts_at(place).tunes;
        for (unsigned at = 0; at < tunes.count; ++at) {
            if (tunes[at].since > listed::facts_at(place).newest_rules) continue;
            const CueTune first = tune_of(index_of(tunes[at].cue));
            if (first.note_ticks != tunes[at].note_ticks ||
                !constant_text::equal(first.notes, tunes[at].notes))
                return false;
            if (index_of(first.cue) >= kMostCues || first.note_ticks == 0 || first.note_ticks >= 64)
                return false;
        }
    }
    return true;
}
static_assert(tunes_are_sound(),
              "a cue has one tune in a program, whose notes last from 1 to 63 ticks");

constexpr uint8_t count_cues() {
    uint8_t count = kMostCues;
    while (tune_of(count - 1).cue == Cue::None) --count;
    return count;
}
constexpr uint8_t kCueCount = count_cues();

// A packed note is its dashes in the top two bits, then its pitch: 0 for a rest, 1 for C3, and so
// on.
constexpr uint8_t kDash = 0x40;
constexpr uint8_t kSemitones = 12;
constexpr uint16_t kThirdOctaveHalfPeriodsUs[kSemitones] MENAGERIE_FLASH = {
    3822, 3608, 3405, 3214, 3034, 2863, 2703, 2551, 2408, 2273, 2145, 2025};

constexpr bool begins_note(char letter) {
    return letter == 'r' || (letter >= 'A' && letter <= 'G');
}

constexpr uint16_t count_notes() {
    uint16_t count = 0;
    for (uint8_t cue = 0; cue < kCueCount; ++cue) {
        for (const char* text = tune_of(cue).notes; *text != '\0'; ++text)
            count += begins_note(*text);
    }
    return count;
}

// What a character of a tune adds to its packed note.
constexpr uint8_t worth_of(char letter) {
    constexpr uint8_t kPitchesFromA[] = {10, 12, 1, 3, 5, 6, 8};
    if (letter >= 'A' && letter <= 'G') return kPitchesFromA[letter - 'A'];
    if (letter >= '3' && letter <= '7') return (letter - '3') * kSemitones;
    if (letter == '#') return 1;
    return letter == '-' ? kDash : 0;
}

struct Book {
    uint8_t note_ticks[kCueCount];
    uint8_t first_note[kCueCount + 1];
    uint8_t notes[count_notes()];
};
static_assert(count_notes() <= 0xFF, "a program's tunes have at most 255 notes together");

constexpr Book pack_tunes() {
    Book book{};
    uint8_t count = 0;
    uint8_t note = 0;
    for (uint8_t cue = 0; cue < kCueCount; ++cue) {
        book.note_ticks[cue] = tune_of(cue).note_ticks;
        for (const char* text = tune_of(cue).notes; *text != '\0'; ++text) {
            if (begins_note(*text)) {
                ++count;
                note = 0;
            }
            note += worth_of(*text);
            // This runs in the compiler, which refuses a tune that does not begin with a note.
            // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound)
            book.notes[count - 1] = note;
        }
        book.first_note[cue + 1] = count;
    }
    return book;
}

constexpr Book kBook MENAGERIE_FLASH = pack_tunes();

}  // namespace

Note note_of(Cue cue, uint8_t index) {
    if (index_of(cue) >= kCueCount) return {0, 0};
    const uint8_t* first = &kBook.first_note[index_of(cue)];
    const uint8_t begin = from_flash(first[0]);
    if (index >= static_cast<uint8_t>(from_flash(first[1]) - begin)) return {0, 0};
    const uint8_t packed = from_flash(kBook.notes[begin + index]);
    const uint8_t ticks = from_flash(kBook.note_ticks[index_of(cue)]) * (packed / kDash + 1);
    uint8_t pitch = packed % kDash;
    if (pitch == 0) return {0, ticks};
    uint8_t octaves = 0;
    for (--pitch; pitch >= kSemitones; pitch -= kSemitones) ++octaves;
    return {static_cast<uint16_t>(from_flash(kThirdOctaveHalfPeriodsUs[pitch]) >> octaves), ticks};
}

MENAGERIE_BY_POINTER void Player::play(Cue cue) {
    // Cues of later versions are numbered after the endings, but do not silence them.
    const bool ends = kCueCount > index_of(Cue::Clank) && (cue == Cue::Win || cue == Cue::Lose);
    if (cue < cue_ && cue_ >= Cue::Call && !ends) return;
    cue_ = cue;
    next_ = 0;
    note_.ticks = 1;
}

bool Player::tick() {
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): || orders the two
    if (note_.ticks == 0 || --note_.ticks != 0) return false;
    note_ = note_of(cue_, next_++);
    if (note_.ticks == 0) cue_ = Cue::None;
    return true;
}

}  // namespace tunes
}  // namespace menagerie
