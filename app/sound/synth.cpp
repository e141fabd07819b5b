#include "app/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "core/sound/tunes.hpp"

namespace menagerie::app {
namespace {

constexpr float kAttackSeconds = 0.004F;
// Overlapping cues add up, so one alone leaves room.
constexpr float kPeak = 0.42F * 32767;

struct Voice {
    float octave;        // the second harmonic, against the first
    float twelfth;       // the third
    float noise;         // how much of the note is a rush of air
    float ring_seconds;  // how long it dies away after its end
    float vibrato;       // as a share of its frequency
    float loudness;
};

constexpr Voice kMusicBox{0.35F, 0.08F, 0, 0.28F, 0, 1};
constexpr Voice kSigh{0.15F, 0.05F, 0, 0.16F, 0.012F, 0.9F};
constexpr Voice kReed{0.1F, 0.4F, 0, 0.05F, 0.004F, 0.85F};
constexpr Voice kThud{0.4F, 0.3F, 0.9F, 0.06F, 0, 0.7F};
constexpr Voice kRush{0.1F, 0, 3, 0.14F, 0, 0.55F};
constexpr Voice kSteel{0.7F, 0.9F, 0.15F, 0.2F, 0, 0.6F};
constexpr Voice kHorn{0.7F, 0.5F, 0, 0.12F, 0.005F, 0.95F};
constexpr Voice kWail{0.1F, 0.12F, 0.06F, 0.3F, 0.035F, 0.8F};
constexpr Voice kGrowl{0.6F, 0.6F, 0.35F, 0.1F, 0.03F, 0.9F};
constexpr Voice kBoom{0.5F, 0.2F, 1.6F, 0.45F, 0, 1};

Voice voice_of(Cue cue) {
    switch (cue) {
        case Cue::Bored:
        case Cue::Lonely:
        case Cue::Sad:
        case Cue::Faint:
        case Cue::Whimper:
        case Cue::Lose: return kSigh;
        case Cue::Angry:
        case Cue::Naughty:
        case Cue::Refuse:
        case Cue::Alarm:
        case Cue::Eat: return kReed;
        case Cue::Spank:
        case Cue::Shot:
        case Cue::Hit:
        case Cue::Hurt: return kThud;
        case Cue::Flush:
        case Cue::Burst:
        case Cue::Pounce:
        case Cue::Breath: return kRush;
        case Cue::Clank:
        case Cue::Hardening:
        case Cue::Galley: return kSteel;
        case Cue::Kindling:
        case Cue::Fanfare:
        case Cue::Guns: return kHorn;
        case Cue::Howl:
        case Cue::Hold:
        case Cue::Cabin: return kWail;
        case Cue::WindUp:
        case Cue::Laugh: return kGrowl;
        case Cue::Charge:
        case Cue::Blast: return kBoom;
        default: return kMusicBox;
    }
}

void add_note(std::vector<float>& samples, size_t first, float hertz, float seconds,
              const Voice& voice) {
    constexpr float kTurn = 2 * std::numbers::pi_v<float>;
    constexpr float kVibratoHertz = 6;
    const auto count = static_cast<size_t>((seconds + voice.ring_seconds) * kSampleRate);
    samples.resize(std::max(samples.size(), first + count));
    std::minstd_rand random(first + 1);
    float phase = 0;
    float rush = 0;
    for (size_t index = 0; index < count; ++index) {
        const float time = static_cast<float>(index) / kSampleRate;
        const float left = 1 - static_cast<float>(index) / static_cast<float>(count);
        const float wobble =
            voice.vibrato > 0 ? voice.vibrato * std::sin(kTurn * kVibratoHertz * time) : 0;
        phase += hertz * (1 + wobble) / kSampleRate;
        phase -= std::floor(phase);
        // The harmonics come from one sine and cosine, and fade first, as a struck thing's do.
        const float sine = std::sin(kTurn * phase);
        const float cosine = std::cos(kTurn * phase);
        const float harmonics =
            voice.octave * 2 * sine * cosine + voice.twelfth * sine * (3 - 4 * sine * sine);
        // Noise is filtered by the note's pitch, so that it follows the tune.
        const float white = static_cast<float>(random() % 2001) / 1000 - 1;
        rush += (white - rush) * std::min(hertz * 12 / kSampleRate, 1.F);
        const float envelope = std::min(time / kAttackSeconds, 1.F) * left * left;
        samples[first + index] += envelope * (sine + harmonics * left + 3 * voice.noise * rush);
    }
}

}  // namespace

std::vector<int16_t> synthesise(Cue cue) {
    constexpr float kHertzTimesHalfPeriod = 500'000;
    const Voice voice = voice_of(cue);
    std::vector<float> samples;
    size_t first = 0;
    for (uint8_t index = 0; tunes::note_of(cue, index).ticks != 0; ++index) {
        const tunes::Note note = tunes::note_of(cue, index);
        if (note.half_period_us != 0) {
            add_note(samples, first,
                     kHertzTimesHalfPeriod / static_cast<float>(note.half_period_us),
                     static_cast<float>(note.ticks) / 1000, voice);
        }
        first += size_t{note.ticks} * kSampleRate / 1000;
    }
    float peak = 1;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    std::vector<int16_t> scaled(samples.size());
    std::transform(samples.begin(), samples.end(), scaled.begin(), [&](float sample) {
        return static_cast<int16_t>(sample / peak * kPeak * voice.loudness);
    });
    return scaled;
}

}  // namespace menagerie::app
