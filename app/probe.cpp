#include "app/probe.hpp"

#include <cmath>

namespace menagerie::app::probe {
namespace {

struct Notes {
    std::string widgets, places, texts, poses, values, faults;
};

bool g_on = false;
float g_units_per_point = 1;
Notes g_notes;

void append(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ",") + item;
}

std::string numbers_of(Rect place) {
    std::string numbers;
    for (const float value : {place.min.x, place.min.y, place.width(), place.height()}) {
        append(numbers, std::to_string(std::lround(value * g_units_per_point)));
    }
    return numbers;
}

}  // namespace

void switch_on() { g_on = true; }
bool is_on() { return g_on; }

void begin_frame(float window_units_per_point) {
    g_units_per_point = window_units_per_point;
    g_notes = {{}, {}, {}, {}, {}, std::move(g_notes.faults)};
}

void note_widget(std::string_view id, Rect place) {
    if (g_on) append(g_notes.widgets, host::json_string(id) + ":[" + numbers_of(place) + ']');
}

void note_place(std::string_view name, Rect place) {
    if (g_on) append(g_notes.places, host::json_string(name) + ":[" + numbers_of(place) + ']');
}

void note_text(std::string_view words, Rect place) {
    if (g_on) append(g_notes.texts, '[' + host::json_string(words) + ',' + numbers_of(place) + ']');
}

void note_sprite(std::string_view name, bool flipped) {
    if (g_on) g_notes.poses += std::string(name) + (flipped ? "< " : " ");
}

void note_value(std::string_view key, std::string_view json) {
    if (g_on) g_notes.values += ',' + host::json_string(key) + ':' + std::string(json);
}

void note_fault(std::string_view what) {
    if (g_on && g_notes.faults.find(host::json_string(what)) == std::string::npos) {
        append(g_notes.faults, host::json_string(what));
    }
}

std::string report() {
    return "{\"widgets\":{" + g_notes.widgets + "},\"places\":{" + g_notes.places +
           "},\"texts\":[" + g_notes.texts + "],\"faults\":[" + g_notes.faults +
           "],\"poses\":" + host::json_string(g_notes.poses) + g_notes.values + '}';
}

}  // namespace menagerie::app::probe
