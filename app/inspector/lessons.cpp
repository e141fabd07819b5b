#include "app/inspector/lessons.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/inspector/packed.hpp"

namespace menagerie::app::inspector {

host::Result<Lesson> parse_lesson(std::string_view text) {
    constexpr std::string_view kComment = "# ";
    constexpr std::string_view kWatch = "watch: ";
    host::Result<host::Recording> recording = host::parse_recording(std::string(text));
    if (!recording) return recording.failure();
    Lesson lesson;
    lesson.recording = *recording;
    lesson.recording.expectations.clear();
    std::string watched;
    for (; text.starts_with(kComment); text.remove_prefix(text.find('\n') + 1)) {
        text.remove_prefix(kComment.size());
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (line.starts_with(kWatch)) {
            watched = line.substr(kWatch.size());
        } else if (lesson.title.empty()) {
            lesson.title = line;
        } else {
            lesson.explanation.append(lesson.explanation.empty() ? "" : " ").append(line);
        }
    }
    if (lesson.explanation.empty()) {
        return host::Failure{"a lesson opens with two comments: its title and its explanation"};
    }
    const auto& machines = host::catalog(recording->game()).machines;
    const auto machine =
        std::find_if(machines.begin(), machines.end(),
                     [&](const host::MachineInfo& one) { return one.name == watched; });
    if (machine == machines.end())
        return host::Failure{"\"# watch: MACHINE\" must name a machine of this game"};
    lesson.machine = machine->id;
    return lesson;
}

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> kLessons = [] {
        std::vector<Lesson> all;
        for (const std::string_view text : packed_lessons()) {
            const host::Result<Lesson> lesson = parse_lesson(text);
            all.push_back(lesson ? *lesson : Lesson{"A faulty lesson", lesson.error(), 0, {}});
        }
        return all;
    }();
    return kLessons;
}

}  // namespace menagerie::app::inspector
