// menagerie-board: runs a firmware image on the virtual board, in real time or for a host's link.
#include <CLI/CLI.hpp>
#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

#include "native/board/program/files.hpp"
#include "native/board/program/link_pipe.hpp"
#include "native/board/program/speaker.hpp"
#include "native/board/program/window.hpp"

namespace menagerie::board {
namespace {

enum ExitStatus : uint8_t { kSuccess, kBadUsage = 2, kUnavailable };

// Longer than the firmware's debouncing, so that the shortest tap counts.
constexpr unsigned kMillisecondsPerFrame = 18;
// Long enough for the firmware to save the player's last action.
constexpr Cycles kFarewell = milliseconds(5000);

struct Options {
    std::string image;
    std::string eeprom;
    bool headless = false;
    bool link = false;
    // `menagerie board` gives one of these two, which count only if no image is named.
    std::string built_image;
    std::string why_no_built_image;
};

void describe(CLI::App& app, Options& options) {
    app.name("menagerie board");
    app.description(
        "Runs the firmware on a simulated ATmega32, and prints its serial port's name.");
    app.footer(
        "Keys: the arrows or W A S D; Space or Enter fires; Esc presses left and right together.");
    app.add_option("IMAGE", options.image, "An Intel HEX file; the built firmware by default");
    app.add_option("--eeprom", options.eeprom,
                   "Where the EEPROM is kept; ~/.local/share/IMAGE/board.eeprom by default")
        ->type_name("FILE")
        ->take_last();
    app.add_flag("--headless", options.headless, "No window and no sound; Ctrl+C ends it");
    app.add_flag("--link", options.link,
                 "No window, port or EEPROM file: the UART is standard input and output");
    app.add_option("--built-image", options.built_image)->group("");
    app.add_option("--why-no-built-image", options.why_no_built_image)->group("");
}

void fill_in_defaults(Options& options) {
    if (options.image.empty()) options.image = options.built_image;
    if (options.image.empty()) {
        if (options.why_no_built_image.empty()) throw CLI::RequiredError("IMAGE");
        throw std::runtime_error(options.why_no_built_image);
    }
    if (options.eeprom.empty()) options.eeprom = EepromFile::default_path(options.image).string();
}

volatile std::sig_atomic_t interrupted = 0;

void run_in_real_time(const Image& image, const Options& options) {
    using Clock = std::chrono::steady_clock;
    EepromFile eeprom(options.eeprom);
    Board board(image, eeprom.contents(), std::random_device{}());
    const auto window = options.headless ? nullptr : std::make_unique<Window>();
    const auto speaker = options.headless ? nullptr : std::make_unique<Speaker>();
    Terminal terminal;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    board.run_until_asleep();
    std::cout << "EEPROM: " << options.eeprom << "\nSerial port: " << terminal.path() << '\n'
              << std::flush;

    Peripherals& parts = board.parts();
    for (auto due = Clock::now(); interrupted == 0 && !(window && window->is_closed());) {
        if (window) parts.buttons = window->read_buttons();
        for (unsigned i = 0; i < kMillisecondsPerFrame; ++i) {
            terminal.exchange(board);
            board.run(milliseconds(1));
            // A computer that falls far behind does not race to catch up.
            due = std::max(due + std::chrono::milliseconds(1),
                           Clock::now() - std::chrono::milliseconds(100));
            std::this_thread::sleep_until(due);
        }
        eeprom.update(parts.eeprom.contents());
        if (window) window->show(parts.display.picture(), parts.buttons);
        if (speaker) speaker->play(parts.tones, board.now());
        parts.tones.clear();
    }
    parts.buttons = 0;
    board.run(kFarewell);
    eeprom.update(parts.eeprom.contents());
}

}  // namespace
}  // namespace menagerie::board

int main(int count, char** words) {
    using namespace menagerie::board;
    CLI::App app;
    Options options;
    try {
        describe(app, options);
        app.parse(count, words);
        fill_in_defaults(options);
        if (options.link) {
            Board board(read_image(options.image));
            serve_link_on_pipes(board);
        } else {
            run_in_real_time(read_image(options.image), options);
        }
        return kSuccess;
    } catch (const CLI::ParseError& mistake) {
        return app.exit(mistake) == 0 ? kSuccess : kBadUsage;
    } catch (const std::exception& fault) {
        std::cerr << "menagerie-board: " << fault.what() << '\n';
        return kUnavailable;
    }
}
