// menagerie-board: runs a firmware image on the virtual board, in real time or for a host's link.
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

constexpr const char* kUsage = R"(usage: menagerie board [IMAGE.hex] [--eeprom FILE] [--headless]
       menagerie-board IMAGE.hex --link

Runs the firmware on a simulated ATmega32, and prints the name of its serial port.

  --eeprom FILE  where the EEPROM is kept (default: ~/.local/share/IMAGE/board.eeprom)
  --headless     no window and no sound; Ctrl+C ends it
  --link         no window, port or EEPROM file: the UART is standard input and output

Keys: the arrows or W A S D; Space or Enter fires; Esc presses left and right together.
)";

enum ExitStatus : uint8_t { kSuccess, kBadUsage = 2, kUnavailable };

// Longer than the firmware's debouncing, so that the shortest tap counts.
constexpr unsigned kMillisecondsPerFrame = 18;
// Long enough for the firmware to save the player's last action.
constexpr Cycles kFarewell = milliseconds(5000);

struct Options {
    std::string image;
    std::filesystem::path eeprom;
    bool headless = false;
    bool link = false;
    bool help = false;
};

Options parse(std::span<char*> words) {
    Options options;
    for (size_t i = 0; i < words.size(); ++i) {
        const std::string word = words[i];
        if (word == "--eeprom") {
            if (++i == words.size()) throw std::invalid_argument("--eeprom needs a file");
            options.eeprom = words[i];
        } else if (word == "--headless") {
            options.headless = true;
        } else if (word == "--link") {
            options.link = true;
        } else if (word == "--help" || word == "-h") {
            options.help = true;
        } else if (word.starts_with('-') || !options.image.empty()) {
            throw std::invalid_argument("unexpected argument '" + word + "'");
        } else {
            options.image = word;
        }
    }
    if (options.image.empty() && !options.help) throw std::invalid_argument("no image is named");
    if (options.eeprom.empty()) options.eeprom = EepromFile::default_path(options.image);
    return options;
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
    std::cout << "EEPROM: " << options.eeprom.string() << "\nSerial port: " << terminal.path()
              << '\n'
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
    try {
        const Options options = parse({words + 1, words + count});
        if (options.help) {
            std::cout << kUsage;
        } else if (options.link) {
            Board board(read_image(options.image));
            serve_link_on_pipes(board);
        } else {
            run_in_real_time(read_image(options.image), options);
        }
        return kSuccess;
    } catch (const std::invalid_argument& mistake) {
        std::cerr << "menagerie-board: " << mistake.what() << "\n\n" << kUsage;
        return kBadUsage;
    } catch (const std::exception& fault) {
        std::cerr << "menagerie-board: " << fault.what() << '\n';
        return kUnavailable;
    }
}
