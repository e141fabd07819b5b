#include "native/desktop/desktop.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include "app/catalog/program.hpp"
#include "app/probe.hpp"
#include "native/desktop/file_chooser.hpp"
#include "native/desktop/window.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int kBadFile = 2;
constexpr int kNoDisplay = 3;
constexpr int kWidth = 1100;
constexpr int kHeight = 700;
// A test reads the probe's file more slowly than this anyway, and its OpenGL is all software.
constexpr Milliseconds kShortestProbedFrame{30};

#ifdef SIGHUP
constexpr int kEndingSignals[] = {SIGTERM, SIGINT, SIGHUP};
#else
constexpr int kEndingSignals[] = {SIGTERM, SIGINT, SIGBREAK};
#endif

volatile std::sig_atomic_t g_ending_signal = 0;

// The first of these signals ends the game once it has saved, and a second ends it at once.
void end_tidily_on_signals() {
    for (const int number : kEndingSignals) {
        const auto before = std::signal(number, [](int caught) {
            g_ending_signal = caught;
            std::signal(caught, SIG_DFL);
        });
        if (before == SIG_IGN) std::signal(number, SIG_IGN);  // as under nohup
    }
}

// Renamed into place, so that a reader never sees half a report.
void write_probe(const std::string& path) {
    std::ofstream(path + ".new") << app::probe::report();
    std::error_code ignored;
    std::filesystem::rename(path + ".new", path, ignored);
}

app::Route first_route(const DesktopOptions& options) {
    if (!options.game) return {};
    app::Route route = app::route_to(*options.game, options.seed);
    // As in an address, a seed that names no mode is one of the first.
    if (options.seed && app::mode_count(*options.game) > 1) route.rules = 1;
    if (options.game != host::kept_game() || options.seed)
        route.rules = options.rules.value_or(route.rules);
    return route;
}

}  // namespace

int run_desktop(const DesktopOptions& options) {
    if (const auto error = options.file.empty() ? "" : error_in_file(options.file);
        !error.empty()) {
        show_error(host::program().name, error);
        return kBadFile;
    }
    auto opened = Window::open(kWidth, kHeight);
    if (!opened) {
        show_error(host::program().name, opened.error());
        return kNoDisplay;
    }
    Window& window = **opened;
    const char* probe_path = std::getenv("MENAGERIE_PROBE");
    if (probe_path != nullptr) app::probe::switch_on();
    app::App app(window, first_route(options));
    if (!options.file.empty()) app.open_file(options.file);
    window.connect(app);

    end_tidily_on_signals();
    while (!window.should_close() && g_ending_signal == 0) {
        const auto began = std::chrono::steady_clock::now();
        app.update(Window::steady_ms());
        if (!app.wants_frame()) {
            window.wait_for_events(window.has_gamepad() ? app::kIdleWithGamepadMs : app::kIdleMs);
            continue;
        }
        app.draw(window.viewport());
        window.show_frame();
        if (probe_path != nullptr) write_probe(probe_path);
        const Milliseconds shortest_frame{window.shortest_frame_ms()};
        std::this_thread::sleep_until(
            began + (probe_path != nullptr ? kShortestProbedFrame : shortest_frame));
        window.wait_for_events(0);
    }
    app.update(Window::steady_ms());
    app.leave();
    if (g_ending_signal != 0) std::raise(g_ending_signal);
    return 0;
}

}  // namespace menagerie::native
