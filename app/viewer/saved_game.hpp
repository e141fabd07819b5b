// Makes the file of a game that a player saves. Its only expectation is the fingerprint at its end.
// Any that the game's own file had are dropped, so the new file always passes.
#pragma once

#include <memory>

#include "app/recording/timeline.hpp"

namespace menagerie::app {

class SavedGame {
  public:
    // Without `last_fingerprint` the recording has to be played, which work() does in slices.
    SavedGame(host::Recording recording, std::optional<uint32_t> last_fingerprint);

    // Works for part of a frame. Returns the file's text once it is known.
    std::optional<std::string> work();
    const std::string& file_name() const { return file_name_; }
    // From 0 to 1.
    float progress() const;

  private:
    std::string file_name_;
    std::string text_;
    std::unique_ptr<host::Timeline> timeline_;
};

}  // namespace menagerie::app
