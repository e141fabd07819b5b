// The real App in a hidden window, on a clock of its own: for the layout test and for pictures.
#pragma once

#include "native/desktop/window.hpp"

namespace menagerie::test {

struct Format {
    std::string name;
    int width;  // in CSS pixels
    int height;
    int density;
    app::Device device;
};

class Studio {
  public:
    // Exits if there is no display.
    explicit Studio(Format format);

    app::App& app() { return *app_; }
    // Draws frames for so long. Games move on, unless they are paused.
    void film(int milliseconds, int frame_ms = 100);
    // One frame, with no update before it.
    void draw();
    // Shows a recording's game at a tick, having played its last moments so that effects show.
    void show(const host::Recording& recording, uint64_t tick, int lead_ms = 500);
    // Press and let go, with frames between and after.
    void click(app::Vec2 at);
    void press(ImGuiKey key);
    // Writes the window as a PNG, once its background is sharp.
    void shoot(const std::string& path);

  private:
    Format format_;
    std::unique_ptr<native::Window> window_;
    std::unique_ptr<app::App> app_;
    double now_ms_ = 0;
};

// Exits if the text is not a recording.
host::Recording recording_of(const std::string& text);

}  // namespace menagerie::test
