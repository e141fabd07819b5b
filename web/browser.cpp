#include "web/browser.hpp"

#include "app/catalog/program.hpp"
#include "web/letters.hpp"

#include <GLFW/glfw3.h>
#include <emscripten.h>

#include <cstdlib>
#include <memory>

// clang-format off
// GLFW's port listens to keys by their letters, swallows Tab, Backspace and the wheel, and takes
// a finger for a mouse. The page has listeners of its own, so GLFW keeps only the window.
EM_JS(void, page_deafen_glfw, (), {
    for (const target of [window, Module.canvas]) {
        for (const type of ["keydown", "keypress", "keyup", "blur", "touchstart", "touchmove",
                            "touchend", "touchcancel", "mousedown", "mousemove", "mouseup",
                            "wheel", "mousewheel", "drop", "dragover"]) {
            for (const name of Object.keys(GLFW)) {
                if (name.startsWith("on")) target.removeEventListener(type, GLFW[name], true);
            }
        }
    }
});
EM_JS(double, page_wall_clock_ms, (), { return Date.now(); });
EM_JS(int, page_utc_offset_seconds, (double ms), { return -60 * new Date(ms).getTimezoneOffset(); });
EM_JS(int, page_random_seed, (), { return crypto.getRandomValues(new Int32Array(1))[0]; });
EM_JS(void, page_copy, (const char* text), {
    Module.page.copyText(UTF8ToString(text)).then((copied) => {
        Module.copied = copied;
        Module.page.wake();
    });
});
// Returns -1 while there is no answer.
EM_JS(int, page_take_copied, (), {
    const copied = Module.copied;
    Module.copied = undefined;
    return copied === undefined ? -1 : copied;
});
EM_JS(void, page_announce, (const char* text), { Module.page.announce(UTF8ToString(text)); });
EM_JS(void, page_show_status, (const char* title, const char* svg), {
    Module.page.showStatus(UTF8ToString(title), UTF8ToString(svg));
});
// Returns 1 if it has the focus, plus 2 if Enter was pressed.
EM_JS(int, page_edit_text, (const char* label, char* text, int max_bytes, const float* place, int focus), {
    const lengths = Array.from(HEAPF32.subarray(place / 4, place / 4 + 5));
    const box = Module.page.textBoxes.edit(UTF8ToString(label), UTF8ToString(text), lengths, max_bytes, focus);
    stringToUTF8(box.text, text, max_bytes + 1);
    return box.hasFocus + 2 * box.submitted;
});
// Returns the width. With no `pixels` it only measures.
EM_JS(int, page_draw_text, (const char* text, int height, unsigned colour, void* pixels), {
    const image = Module.page.drawText(UTF8ToString(text), height, colour);
    if (pixels) HEAPU8.set(image.data, pixels);
    return image.width;
});
EM_JS(void, page_key_label, (int letter, char* label, int size), {
    const place = String.fromCharCode(letter);
    stringToUTF8((Module.page.keyLabels.get("Key" + place) || place).toUpperCase(), label, size);
});
// Returns the buttons, or -1 if there is no gamepad.
EM_JS(int, page_gamepad, (float* stick), {
    const pad = Module.page.readGamepads();
    if (pad) HEAPF32.set([pad.x, pad.y], stick / 4);
    return pad ? pad.buttons : -1;
});
EM_JS(int, page_has_chips, (), { return !!Module.page.letters.script; });
EM_JS(int, page_prefers_reduced_motion, (), { return Module.page.calm.matches; });
// A browser that cannot tell is asked to try.
EM_JS(int, page_may_sound, (), { return !navigator.userActivation || navigator.userActivation.hasBeenActive; });
EM_JS(void, page_show_trail, (const char* queries), {
    Module.page.pageHistory.show(UTF8ToString(queries).split(" "));
});
EM_JS(void, page_keep_for_reload, (const char* name, const char* text), {
    Module.page.keepForReload(UTF8ToString(name), UTF8ToString(text));
});
// Calls one of the page's functions that give a text. The caller frees it.
EM_JS(char*, page_ask, (const char* question, const char* about), {
    const answer = Module.page[UTF8ToString(question)](UTF8ToString(about));
    const size = lengthBytesUTF8(answer) + 1;
    const address = _malloc(size);
    stringToUTF8(answer, address, size);
    return address;
});
// clang-format on

namespace menagerie::web {
namespace {

std::string ask_page(const char* question, const char* about = "") {
    const std::unique_ptr<char, decltype(&std::free)> answer(page_ask(question, about), std::free);
    return answer.get();
}

}  // namespace

bool Browser::open_window(int width, int height) {
    if (glfwInit() == 0) return false;
    GLFWwindow* window =
        glfwCreateWindow(width, height, host::program().title.c_str(), nullptr, nullptr);
    page_deafen_glfw();
    if (window != nullptr) glfwMakeContextCurrent(window);
    return window != nullptr;
}

double Browser::wall_clock_ms() { return page_wall_clock_ms(); }
std::optional<int> Browser::utc_offset_seconds(double wall_ms) {
    return page_utc_offset_seconds(wall_ms);
}
uint32_t Browser::random_seed() { return static_cast<uint32_t>(page_random_seed()); }
void Browser::copy(const std::string& text) { page_copy(text.c_str()); }
void Browser::announce(const std::string& text) { page_announce(text.c_str()); }
bool Browser::prefers_reduced_motion() { return page_prefers_reduced_motion() != 0; }
bool Browser::may_sound() { return page_may_sound() != 0; }

std::optional<bool> Browser::take_copied() {
    const int copied = page_take_copied();
    return copied < 0 ? std::nullopt : std::optional(copied != 0);
}

app::TextBoxState Browser::edit_text(const app::TextBox& box, std::string& text) {
    const float place[] = {box.place.min.x, box.place.min.y, box.place.width(), box.place.height(),
                           box.font_size};
    text.resize(box.max_bytes);
    const int state =
        page_edit_text(std::string(box.label).c_str(), text.data(), static_cast<int>(box.max_bytes),
                       place, box.take_focus ? 1 : 0);
    text.resize(std::char_traits<char>::length(text.c_str()));
    return {(state & 1) != 0, (state & 2) != 0};
}

void Browser::show_status(const std::string& title, std::string_view icon) {
    page_show_status(title.c_str(), std::string(app::svg_of(icon)).c_str());
}

app::Bitmap Browser::draw_text(std::string_view characters, int height_pixels, app::Colour colour) {
    const std::string text(characters);
    app::Bitmap bitmap{page_draw_text(text.c_str(), height_pixels, colour, nullptr), height_pixels};
    bitmap.pixels.resize(static_cast<size_t>(bitmap.width) * bitmap.height);
    page_draw_text(text.c_str(), height_pixels, colour, bitmap.pixels.data());
    return bitmap;
}

std::string Browser::key_label(char us_letter) {
    char label[16];
    page_key_label(us_letter, label, sizeof label);
    return label;
}

app::Gamepad Browser::gamepad() {
    float stick[2] = {};
    const int buttons = page_gamepad(stick);
    has_gamepad_ = buttons >= 0;
    return {has_gamepad_ ? static_cast<uint32_t>(buttons) : 0, {stick[0], stick[1]}};
}

std::string Browser::page_address() { return ask_page("ownAddress"); }
std::string Browser::address_fragment() { return ask_page("addressFragment"); }
std::string Browser::address_value(const char* key) { return ask_page("addressValue", key); }

void Browser::show_trail(const std::vector<std::string>& trail) {
    std::string queries;
    for (const std::string& query : trail) queries += query + ' ';
    queries.pop_back();
    page_show_trail(queries.c_str());
}

void Browser::keep_for_reload(const std::string& name, const std::string& text) {
    page_keep_for_reload(name.c_str(), text.c_str());
}

std::string Browser::kept_for_reload(const std::string& name) {
    return ask_page("keptForReload", name.c_str());
}

bool Browser::has_chips() { return page_has_chips() != 0; }
void Browser::send_letter(const app::Letter& letter) { send_to_script(letter); }
std::optional<app::Letter> Browser::take_letter(std::string_view topic) {
    return take_from_script(topic);
}

}  // namespace menagerie::web
