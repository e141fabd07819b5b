// Looks at the screens of a Studio, and counts a fault wherever a word or a button is off the
// screen or on top of another. With a folder, it also writes each as a picture, to be looked at.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/app/studio.hpp"

namespace menagerie::test {

class Gallery {
  public:
    Gallery(const Format& format, std::string folder)
        : format_(format), studio_(format), folder_(std::move(folder)) {}

    Studio& studio() { return studio_; }
    const Format& format() const { return format_; }
    bool takes_pictures() const { return !folder_.empty(); }
    int faults() const { return faults_; }

    void complain(const std::string& scene, const std::string& what);
    // The present screen must be sound, and show this text if there is one. Before a
    // picture is taken, the game runs on for `settle_ms`.
    void check(const std::string& scene, const std::string& expected_text, int settle_ms = 200);
    void shoot(const std::string& scene);
    void show_ending(const std::string& scene, const host::Recording& recording,
                     const std::string& title);

  private:
    Format format_;
    Studio studio_;
    std::string folder_;
    int faults_ = 0;
    int count_ = 0;
};

// The probe's report of the last frame.
nlohmann::json last_frame();
// From four numbers of that report.
app::Rect rect_of(const nlohmann::json& numbers, size_t first = 0);
// Just after the first transition of a machine to a state, from `earliest` on.
uint64_t moment_of(const host::Recording& recording, uint8_t machine, uint8_t state,
                   uint64_t earliest);

// Each is in tests/app/games/NAME/tour.cpp.
void tour_pet(Gallery& gallery);
void tour_dragon(Gallery& gallery);
void tour_pirate(Gallery& gallery);
// These two are beside them.
void tour_quest(Gallery& gallery);
void tour_voyage(Gallery& gallery);
// In tests/app/race/tour.cpp.
void tour_races(Gallery& gallery);

}  // namespace menagerie::test
