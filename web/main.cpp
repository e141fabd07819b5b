// The browser's entry points. web/page/ calls them as events and frames come.
#include <emscripten.h>

#include "app/app.hpp"
#include "app/catalog/words.hpp"
#include "app/gfx/gpu.hpp"
#include "app/probe.hpp"
#include "app/race/races.hpp"
#include "web/browser.hpp"

namespace {

using namespace menagerie;

web::Browser g_browser;
app::App* g_app = nullptr;  // lives as long as the page
bool g_has_graphics = true;

// Tab is missing on purpose: the page asks app_tab() whose it is.
ImGuiKey key_of(std::string_view code) {
    constexpr std::pair<std::string_view, ImGuiKey> kNamed[] = {
        {"ArrowUp", ImGuiKey_UpArrow},
        {"ArrowDown", ImGuiKey_DownArrow},
        {"ArrowLeft", ImGuiKey_LeftArrow},
        {"ArrowRight", ImGuiKey_RightArrow},
        {"Enter", ImGuiKey_Enter},
        {"NumpadEnter", ImGuiKey_Enter},
        {"Space", ImGuiKey_Space},
        {"Escape", ImGuiKey_Escape},
        {"Backspace", ImGuiKey_Backspace},
        {"Delete", ImGuiKey_Delete},
        {"Home", ImGuiKey_Home},
        {"End", ImGuiKey_End},
        {"PageUp", ImGuiKey_PageUp},
        {"PageDown", ImGuiKey_PageDown},
        {"Comma", ImGuiKey_Comma},
        {"Period", ImGuiKey_Period},
        {"BracketLeft", ImGuiKey_LeftBracket},
        {"BracketRight", ImGuiKey_RightBracket}};
    for (const auto& [name, key] : kNamed) {
        if (code == name) return key;
    }
    const char last = code.empty() ? ' ' : code.back();
    const std::string_view kind = code.substr(0, code.size() - 1);
    if (kind == "Key" && last >= 'A' && last <= 'Z')
        return static_cast<ImGuiKey>(ImGuiKey_A + last - 'A');
    if ((kind == "Digit" || kind == "Numpad") && last >= '0' && last <= '9')
        return static_cast<ImGuiKey>(ImGuiKey_0 + last - '0');
    return ImGuiKey_None;
}

host::Result<app::Route> addressed_route() {
    const auto value = web::Browser::address_value;
    return app::parse_address({value("game"), value("seed"), value("watch"), value("lesson"),
                               value("dialog"), value("rules"), web::Browser::address_fragment(),
                               value("console")});
}

bool has_challenge() { return host::resembles_challenge(web::Browser::address_fragment()); }

void refuse_address(const host::Failure& failure) {
    if (has_challenge()) return app::refuse_link(*g_app, failure);
    g_app->toast(failure.text());
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void app_start(bool has_only_touch) {
    app::gpu::set_has_context(false);
    const auto route = addressed_route();
    g_app = new app::App(g_browser, route ? *route : app::Route{});
    if (!route) refuse_address(route.failure());
    if (has_only_touch) g_app->inputs().assume_device(app::Device::Touch);
}

EMSCRIPTEN_KEEPALIVE bool app_open_window(int width, int height) {
    if (!web::Browser::open_window(width, height)) return false;
    app::gpu::set_has_context(true);
    app::gpu::open();
    return true;
}

EMSCRIPTEN_KEEPALIVE void app_follow_history() {
    const auto route = addressed_route();
    if (route) return g_app->follow_history(*route);
    if (has_challenge()) {
        g_app->keep_route();
    } else {
        g_app->follow_history({});
    }
    refuse_address(route.failure());
}

EMSCRIPTEN_KEEPALIVE void app_paste(const char* text) {
    if (host::resembles_challenge(text)) g_app->races().open_link(*g_app, text);
}

EMSCRIPTEN_KEEPALIVE void app_update(double now_ms) { g_app->update(now_ms); }

// How long the page may wait before the next update: 0 asks for a frame.
EMSCRIPTEN_KEEPALIVE double app_wait_ms() {
    if (g_has_graphics && g_app->wants_frame()) return 0;
    return g_browser.has_gamepad() ? app::kIdleWithGamepadMs : app::kIdleMs;
}

EMSCRIPTEN_KEEPALIVE bool app_draw(float width, float height, float pixels_per_unit,
                                   float pixel_ratio) {
    if (app_wait_ms() > 0) return false;
    g_app->draw({{width, height}, pixels_per_unit, pixel_ratio});
    return true;
}

EMSCRIPTEN_KEEPALIVE void app_redraw() { g_app->keep_drawing(); }
EMSCRIPTEN_KEEPALIVE void app_set_hidden(bool hidden) { g_app->set_hidden(hidden); }
EMSCRIPTEN_KEEPALIVE void app_lose_focus() { g_app->lose_focus(); }
EMSCRIPTEN_KEEPALIVE void app_leave() { g_app->leave(); }

EMSCRIPTEN_KEEPALIVE void app_set_graphics(bool available) {
    if (std::exchange(g_has_graphics, available) == available) return;
    if (available) return app::gpu::open();
    app::gpu::close();
    g_app->lose_focus();
}

EMSCRIPTEN_KEEPALIVE void app_key(const char* code, bool down) {
    g_app->inputs().key(key_of(code), down);
}
EMSCRIPTEN_KEEPALIVE bool app_tab(bool backward) { return g_app->inputs().tab(backward); }
EMSCRIPTEN_KEEPALIVE void app_release_keys() { g_app->inputs().release_all(); }
EMSCRIPTEN_KEEPALIVE void app_character(unsigned code_point) {
    g_app->inputs().character(code_point);
}
EMSCRIPTEN_KEEPALIVE void app_wheel(float x, float y) { g_app->inputs().wheel({x, y}); }
EMSCRIPTEN_KEEPALIVE void app_pointer(int phase, int id, bool is_touch, float x, float y,
                                      double ms) {
    g_app->inputs().pointer({static_cast<app::PointerPhase>(phase), id, is_touch, {x, y}, ms});
}

// Returns whether the page may reload now without the player losing anything.
EMSCRIPTEN_KEEPALIVE bool app_offer_release() {
    if (!g_app->inputs().has_gestured()) return true;
    g_app->toast("A new release is ready. It starts on your next visit.");
    return false;
}

// Returns whether it was off.
EMSCRIPTEN_KEEPALIVE bool app_switch_probe_on() {
    const bool was_off = !app::probe::is_on();
    app::probe::switch_on();
    return was_off;
}

// Plays a recording aside from the game, so that this very page can be compared with other targets.
EMSCRIPTEN_KEEPALIVE const char* app_fingerprint_of(const char* text) {
    static std::string answer;
    const auto recording = host::parse_recording(text);
    answer = recording ? host::fingerprint_text(host::last_world(*recording)) : recording.error();
    return answer.c_str();
}

EMSCRIPTEN_KEEPALIVE const char* app_probe() {
    static std::string report;
    report = app::probe::report();
    return report.c_str();
}
}
