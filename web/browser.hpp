// The page as the front end's Platform. web/page/ has the other half.
#pragma once

#include "app/platform.hpp"

namespace menagerie::web {

class Browser final : public app::Platform {
  public:
    // Makes the canvas's WebGL 2 context current. Returns false if there is none.
    static bool open_window(int width, int height);
    // A value in the page's address, or empty.
    static std::string address_value(const char* key);
    // All of it from the '#' on.
    static std::string address_fragment();
    bool has_gamepad() const { return has_gamepad_; }

    double wall_clock_ms() override;
    std::optional<int> utc_offset_seconds(double wall_ms) override;
    uint32_t random_seed() override;
    void copy(const std::string& text) override;
    std::optional<bool> take_copied() override;
    app::TextBoxState edit_text(const app::TextBox& box, std::string& text) override;
    bool has_text_boxes() override { return true; }
    void announce(const std::string& text) override;
    void show_status(const std::string& title, std::string_view icon) override;
    app::Bitmap draw_text(std::string_view characters, int height_pixels,
                          app::Colour colour) override;
    std::string key_label(char us_letter) override;
    app::Gamepad gamepad() override;
    bool prefers_reduced_motion() override;
    bool may_sound() override;
    std::string page_address() override;
    void show_trail(const std::vector<std::string>& trail) override;
    void keep_for_reload(const std::string& name, const std::string& text) override;
    std::string kept_for_reload(const std::string& name) override;
    bool has_chips() override;
    void send_letter(const app::Letter& letter) override;
    std::optional<app::Letter> take_letter(std::string_view topic) override;

  private:
    bool has_gamepad_ = false;
};

}  // namespace menagerie::web
