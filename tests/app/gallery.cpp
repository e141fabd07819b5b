#include "tests/app/gallery.hpp"

#include <cstdio>

#include "app/probe.hpp"

namespace menagerie::test {

using app::Rect;

nlohmann::json last_frame() { return nlohmann::json::parse(app::probe::report()); }

Rect rect_of(const nlohmann::json& numbers, size_t first) {
    return Rect::sized({numbers[first], numbers[first + 1]},
                       {numbers[first + 2], numbers[first + 3]});
}

void Gallery::complain(const std::string& scene, const std::string& what) {
    std::printf("%s, %s: %s\n", format_.name.c_str(), scene.c_str(), what.c_str());
    ++faults_;
}

void Gallery::check(const std::string& scene, const std::string& expected_text, int settle_ms) {
    studio_.film(folder_.empty() ? 0 : settle_ms);
    studio_.film(0);
    const auto report = last_frame();
    const Rect window = Rect{{0, 0}, app::Vec2(format_.width, format_.height)}.inset(-1.5F);
    const auto check_inside = [&](const std::string& name, Rect place) {
        if (!window.contains(place.min) || !window.contains(place.max))
            complain(scene, name + " is off the screen");
    };
    bool found = expected_text.empty();
    for (const auto& text : report["texts"]) {
        check_inside(text[0], rect_of(text, 1));
        found |= text[0] == expected_text;
    }
    if (!found) complain(scene, "it does not show " + expected_text);
    for (const auto& [name, numbers] : report["widgets"].items()) {
        const Rect place = rect_of(numbers, 0);
        check_inside(name, place);
        for (const auto& [other, other_numbers] : report["widgets"].items()) {
            if (name < other && place.inset(1).overlaps(rect_of(other_numbers, 0))) {
                complain(scene, name + " lies on " += other);
            }
        }
    }
    for (const auto& fault : report["faults"]) complain(scene, fault);
    shoot(scene);
}

void Gallery::shoot(const std::string& scene) {
    if (!folder_.empty())
        studio_.shoot(folder_ + '/' + format_.name + '-' +
                      std::to_string(++count_ + 100).substr(1) + '-' + scene + ".png");
}

void Gallery::show_ending(const std::string& scene, const host::Recording& recording,
                          const std::string& title) {
    studio_.show(recording, recording.end, 100);
    studio_.film(1700);
    check(scene, title);
}

uint64_t moment_of(const host::Recording& recording, uint8_t machine, uint8_t state,
                   uint64_t earliest) {
    app::Session session(host::recording_from(recording.setup));
    session.watch(recording, earliest);
    session.listen([&](Event event) {
        if (is_transition(event) && event.source == machine && event.to == state) session.stop();
    });
    session.run(recording.end);
    return std::min(session.tick() + 200, recording.end);
}

}  // namespace menagerie::test
