// The pocket console as the front end knows it. The chip runs in the chips script, and
// web/chips/console/desk.js lists the letters that go to and fro.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

// Closed is before it is first shown, and after it is left. Ousted is by another tab.
MENAGERIE_ENUM(ConsolePhase, Closed, Loading, Saving, On, Off, Ousted, Failed);

struct ConsoleImage {
    std::string name;
    std::string games;  // in words
};

class Console {
  public:
    // Takes the desk's answers, and tells it whether the player is playing.
    void update(App& app);
    void report() const;

    // Goes on from where the console was left, in whichever tab, or switches it on.
    void open(App& app);
    // These two let the firmware save first.
    void start(App& app, const std::string& image);
    void switch_off(App& app);
    // `pressed` went down since the last call, however briefly.
    void hold(App& app, uint8_t held, uint8_t pressed = 0);

    bool has_chip() const { return phase == ConsolePhase::On || phase == ConsolePhase::Off; }
    uint8_t held() const { return held_; }
    // "8.0 MHz", and the share of full speed if it falls short. Empty until it has been measured.
    std::string speed_in_words() const;

    ConsolePhase phase = ConsolePhase::Closed;
    std::string failure;
    std::vector<ConsoleImage> images;
    std::string image;             // the one in the chip
    std::vector<uint8_t> picture;  // as a mono::Screen, or empty while the display is off
    bool is_kept = true;           // in the browser's storage

  private:
    void take(App& app, Letter& letter);

    std::vector<double> play_;  // as the desk last heard it
    uint8_t held_ = 0;
    double hertz_ = 0;
    double full_hertz_ = 0;
};

}  // namespace menagerie::app
