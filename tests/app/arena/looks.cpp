#include "tests/app/arena/looks.hpp"

#include "app/arena/view.hpp"

namespace menagerie::test {

std::string placed(const std::string& name, int x, int y, int tick) {
    const std::string set = std::to_string(tick) + " set " + name;
    return set + ".x " + std::to_string(x * pixels(1)) + '\n' + set + ".y " +
           std::to_string(y * pixels(1)) + '\n';
}

void expect_poses(Gallery& gallery, const std::string& scene,
                  const std::vector<std::string>& poses) {
    const std::string drawn = last_frame()["poses"];
    for (const std::string& pose : poses) {
        if (drawn.find(pose) == std::string::npos)
            gallery.complain(scene, "it does not draw " + pose);
    }
}

void expect_danger(Gallery& gallery, const std::string& scene, int reach_pixels) {
    const auto places = last_frame()["places"];
    if (!places.contains("danger")) return gallery.complain(scene, "it marks no danger");
    const float unit =
        app::kPixelsPerUnit * rect_of(places["background"]).width() / app::kBackgroundSize.x;
    const float spare =
        rect_of(places["danger"]).height() / 2 / unit - static_cast<float>(reach_pixels);
    if (spare < 0 || spare > 1)
        gallery.complain(scene, "its mark is " + std::to_string(spare) + " pixels too wide");
}

void expect_hint(Gallery& gallery, const std::string& scene, int number, const std::string& words) {
    int& seen = gallery.studio().app().profile().hints_seen;
    seen &= ~(1 << number);
    // An update could save the settings, which brings back the hints that were stored as seen.
    gallery.studio().draw();
    seen |= 1 << number;
    if (last_frame().value("hint", "").find(words) == std::string::npos)
        gallery.complain(scene, "no hint says " + words);
}

}  // namespace menagerie::test
