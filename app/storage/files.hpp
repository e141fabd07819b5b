// The player's own files: handing one over, and taking one in. web/files.cpp does it with downloads
// and the browser's chooser, native/desktop/file_chooser.cpp with a chooser of the game's own.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/text/result.hpp"

namespace menagerie::app {

struct Bitmap;

struct Arrival {
    std::string name;                 // empty for a link, which is no file
    host::Result<std::string> bytes;  // cut short just past kMaxRecordingBytes
};

class Files {
  public:
    virtual ~Files() = default;

    // Lets the player save `text`, suggesting a name.
    virtual void offer(const std::string& name, const std::string& text) = 0;
    // The same for a picture, as a PNG.
    virtual void offer_picture(const std::string& name, const Bitmap& picture) = 0;
    // Lets the player choose a file, which then arrives.
    virtual void choose() = 0;
    // Makes the file at this path arrive, where there are paths.
    virtual void open_path(const std::string& /*path*/) {}
    // A file that was chosen or dropped since the last call.
    virtual std::optional<Arrival> take_arrival() = 0;
    // Words about a file that was saved since the last call, if the platform shows none itself.
    virtual std::string take_news() { return {}; }
    // Call it in each frame. Returns whether it showed a chooser.
    virtual bool draw_dialog() { return false; }
};

std::unique_ptr<Files> make_files();

}  // namespace menagerie::app
