#include "app/viewer/saved_game.hpp"

#include <chrono>

#include "app/recording/expectations.hpp"

namespace menagerie::app {
namespace {

constexpr std::chrono::milliseconds kWorkPerFrame{25};

std::string file_name_of(const host::Recording& recording) {
    const std::string seed = recording.save ? "" : '-' + std::to_string(recording.setup.seed);
    return host::catalog(recording.game()).name + seed + ".rec";
}

std::string text_of(host::Recording recording, uint32_t last_fingerprint) {
    host::expect_at_end(recording, std::nullopt, last_fingerprint);
    return host::to_text(recording);
}

}  // namespace

SavedGame::SavedGame(host::Recording recording, std::optional<uint32_t> last_fingerprint)
    : file_name_(file_name_of(recording)) {
    recording.expectations.clear();
    if (last_fingerprint) {
        text_ = text_of(std::move(recording), *last_fingerprint);
    } else {
        timeline_ = std::make_unique<host::Timeline>(std::move(recording));
    }
}

std::optional<std::string> SavedGame::work() {
    if (!timeline_) return text_;
    const auto deadline = std::chrono::steady_clock::now() + kWorkPerFrame;
    while (!timeline_->read_on()) {
        if (std::chrono::steady_clock::now() > deadline) return std::nullopt;
    }
    const host::Recording& recording = timeline_->recording();
    return text_of(recording, fingerprint(timeline_->world_at(recording.end)));
}

float SavedGame::progress() const {
    if (!timeline_) return 1;
    return static_cast<float>(timeline_->ticks_read()) /
           static_cast<float>(timeline_->recording().end + 1);
}

}  // namespace menagerie::app
