// The desktop as the front end's Platform: a GLFW window with OpenGL 3.3, and its events.
#pragma once

#include <random>

#include "app/app.hpp"

struct GLFWwindow;

namespace menagerie::native {

class Window final : public app::Platform {
  public:
    // A hidden window is for drawing pictures and for benchmarks.
    static host::Result<std::unique_ptr<Window>> open(int width, int height, bool visible = true);
    ~Window() override;

    // Sends this window's events to `app` from now on.
    void connect(app::App& app);
    // The clock for App::update(), which events are timed by too.
    static double steady_ms();
    bool should_close() const;
    // Takes in events, and waits this long for the first.
    void wait_for_events(double milliseconds);
    app::ui::Viewport viewport() const;
    void show_frame();
    // A frame should take at least this long, since show_frame() may not wait for the screen.
    double shortest_frame_ms() const;
    // Makes random_seed() give the same numbers on every run.
    void seed_with(uint32_t seed) { seeds_.seed(seed); }
    // Leaves the kept game's time of day alone, for a window that runs on a clock of its own.
    void ignore_local_time() { has_local_time_ = false; }
    bool has_gamepad() const { return has_gamepad_; }

    double wall_clock_ms() override;
    std::optional<int> utc_offset_seconds(double wall_ms) override;
    uint32_t random_seed() override;
    void copy(const std::string& text) override;
    std::optional<bool> take_copied() override { return std::exchange(copied_, std::nullopt); }
    std::string paste() override;
    std::string site_address() override;
    void show_status(const std::string& title, std::string_view icon) override;
    app::Bitmap draw_text(std::string_view characters, int height_pixels,
                          app::Colour colour) override;
    std::string key_label(char us_letter) override;
    app::Gamepad gamepad() override;

  private:
    explicit Window(GLFWwindow* window) : window_(window) {}

    GLFWwindow* window_;
    bool has_gamepad_ = false;
    bool has_local_time_ = true;
    std::optional<bool> copied_;
    std::mt19937 seeds_{std::random_device()()};
};

}  // namespace menagerie::native
