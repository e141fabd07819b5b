// Shows what a chip is playing as a recording that grows, so the inspector can rewind it too.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

class LiveWatch {
  public:
    // Takes an answer to "follow". Returns false once the player has stopped watching.
    bool follow(App& app, const Letter& news);
    // What has been seen stays, as a plain recording.
    void end(App& app);

  private:
    std::optional<host::Recorder> recorder_;
    bool is_live_ = false;  // the transport has been told that it is
};

}  // namespace menagerie::app
