#include "app/sound/speaker.hpp"

#include <al.h>
#include <alc.h>

#include <array>
#include <chrono>
#include <string_view>

#include "app/sound/synth.hpp"

namespace menagerie::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kSilenceBeforeRest = std::chrono::seconds(4);
constexpr int kMostCuesAtOnce = 3;

// A pet has one voice, so the moods share a source and a new tune ends the last.
size_t source_of(Cue cue) {
    return index_of(cue >= Cue::Excited && cue <= Cue::Naughty ? Cue::Excited : cue);
}

}  // namespace

class Speaker::Device {
  public:
    Device() : device_(alcOpenDevice(nullptr)) {
        if (device_ == nullptr) return;
        // OpenAL Soft 1.19 paces its null driver by the wall clock. If that jumps, the driver mixes
        // all the silence in between while every call waits, so it is never started.
        const char* name = alcGetString(device_, ALC_ALL_DEVICES_SPECIFIER);
        discards_sound_ = name != nullptr && std::string_view(name) == "No Output";
        if (!discards_sound_) context_ = alcCreateContext(device_, nullptr);
        if (context_ != nullptr) alcMakeContextCurrent(context_);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    ~Device() {
        if (context_ != nullptr) {
            for (const ALuint& source : sources_) {
                if (source != 0) alDeleteSources(1, &source);
            }
            alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context_);
        }
        if (device_ != nullptr) alcCloseDevice(device_);
    }

    // The gain is the square of the volume, so that equal steps of the volume sound equal.
    void set_volume(float volume) {
        if (context_ != nullptr) alListenerf(AL_GAIN, volume * volume);
    }

    bool play(Cue cue) {
        if (context_ == nullptr) return discards_sound_;
        set_resting(false);
        last_sound_ = Clock::now();
        ALuint& buffer = buffers_[index_of(cue)];
        if (buffer == 0) {
            const std::vector<int16_t> samples = synthesise(cue);
            alGenBuffers(1, &buffer);
            alBufferData(buffer, AL_FORMAT_MONO16, samples.data(),
                         static_cast<ALsizei>(samples.size() * sizeof samples[0]), kSampleRate);
        }
        ALuint& source = sources_[source_of(cue)];
        if (source == 0) alGenSources(1, &source);
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcePlay(source);
        return alGetError() == AL_NO_ERROR;
    }

    void rest_if_quiet() {
        if (context_ != nullptr && Clock::now() - last_sound_ > kSilenceBeforeRest)
            set_resting(true);
    }

  private:
    void set_resting(bool resting) {
        if (resting == resting_ ||
            alcIsExtensionPresent(device_, "ALC_SOFT_pause_device") == ALC_FALSE)
            return;
        resting_ = resting;
        void* call =
            alcGetProcAddress(device_, resting ? "alcDevicePauseSOFT" : "alcDeviceResumeSOFT");
        if (call != nullptr) reinterpret_cast<void (*)(ALCdevice*)>(call)(device_);
    }

    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
    std::array<ALuint, count_of<Cue>()> buffers_{};
    std::array<ALuint, count_of<Cue>()> sources_{};
    Clock::time_point last_sound_;
    bool resting_ = false;
    bool discards_sound_ = false;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::set_volume(float volume) {
    if (volume != volume_ && device_) device_->set_volume(volume);
    volume_ = volume;
}

void Speaker::play_all(uint64_t cues) {
    if (cues == 0 || volume_ <= 0) return;
    if (!device_) {
        device_ = std::make_unique<Device>();
        device_->set_volume(volume_);
    }
    // The cues listed last matter most.
    int room = kMostCuesAtOnce;
    for (uint8_t index = count_of<Cue>() - 1; index > 0 && room > 0; --index) {
        const auto cue = static_cast<Cue>(index);
        if ((cues & cue_bit(cue)) == 0) continue;
        --room;
        if (device_->play(cue)) played_ |= cue_bit(cue);
    }
}

void Speaker::rest_if_quiet() {
    if (device_) device_->rest_if_quiet();
}

}  // namespace menagerie::app
