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
    if (g_on) append(g_notes.widgets, quoted(id) + ":[" + numbers_of(place) + ']');
}

void note_place(std::string_view name, Rect place) {
    if (g_on) append(g_notes.places, quoted(name) + ":[" + numbers_of(place) + ']');
}

void note_text(std::string_view words, Rect place) {
    if (g_on) append(g_notes.texts, '[' + quoted(words) + ',' + numbers_of(place) + ']');
}

void note_sprite(std::string_view name, bool flipped) {
    if (g_on) g_notes.poses += std::string(name) + (flipped ? "< " : " ");
}

void note_value(std::string_view key, std::string_view json) {
    if (g_on) g_notes.values += ',' + quoted(key) + ':' + std::string(json);
}

void note_fault(std::string_view what) {
    if (g_on && g_notes.faults.find(quoted(what)) == std::string::npos) {
        append(g_notes.faults, quoted(what));
    }
}

std::string quoted(std::string_view words) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string json = "\"";
    for (const char letter : words) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || letter == '"' || letter == '\\') {
            json += {'\\', 'u', '0', '0', kDigits[code >> 4], kDigits[code & 15]};
        } else {
            json += letter;
        }
    }
    return json + '"';
}

std::string report() {
    return "{\"widgets\":{" + g_notes.widgets + "},\"places\":{" + g_notes.places +
           "},\"texts\":[" + g_notes.texts + "],\"faults\":[" + g_notes.faults +
           "],\"poses\":" + quoted(g_notes.poses) + g_notes.values + '}';
}

}  // namespace menagerie::app::probe
