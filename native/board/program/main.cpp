// menagerie-board: runs a firmware image on the virtual board, in real time or for a host's link.
#include <CLI/CLI.hpp>
#include <chrono>
#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "app/catalog/program.hpp"
#include "native/board/program/eeprom_file.hpp"
#include "native/board/program/link_pipe.hpp"
#include "native/board/program/speaker.hpp"
#include "native/board/program/window.hpp"
#include "native/board/terminal.hpp"
#include "native/targets/boards.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::board {
namespace {

enum ExitStatus : uint8_t { kSuccess, kBadUsage = 2, kUnavailable };

// Longer than the firmware's debouncing, so that the shortest tap counts.
constexpr unsigned kMillisecondsPerFrame = 18;
// Long enough for the firmware to save the player's last action.
constexpr unsigned kFarewellMilliseconds = 5000;

struct Options {
    std::string image;
    std::string built_image = "usual";
    std::string board = native::kReferenceBoard;
    std::string eeprom;
    std::string bootloader;
    bool headless = false;
    bool link = false;
    std::string command_folder;  // `menagerie board` gives its own
};

void describe(CLI::App& app, Options& options) {
    app.name("menagerie board");
    app.description("Runs the firmware on a simulated board, and prints its serial port's name.");
    app.footer("Keys: the arrows or W A S D; Space or Enter fires; Esc pauses.");
    CLI::Option* file =
        app.add_option("IMAGE", options.image, "An Intel HEX file; the built firmware by default");
    const std::string& second = host::program().second_image;
    app.add_option(
           "--image", options.built_image,
           "Which built image: usual (the default)" + (second.empty() ? "" : " or " + second))
        ->type_name("NAME")
        ->excludes(file);
    app.add_option("--board", options.board, "atmega32 (the default), uno, uno-i2c or arduboy")
        ->type_name("NAME");
    app.add_option("--bootloader", options.bootloader,
                   "An Intel HEX file with an Uno's bootloader, so that avrdude can flash it")
        ->type_name("FILE");
    app.add_option(
           "--eeprom", options.eeprom,
           "Where the EEPROM is kept; by default one for each board in ~/.local/share/IMAGE/")
        ->type_name("FILE")
        ->take_last();
    app.add_flag("--headless", options.headless, "No window and no sound; Ctrl+C ends it");
    app.add_flag("--link", options.link,
                 "No window, port or EEPROM file: the UART is standard input and output");
    app.add_option("--command-folder", options.command_folder)->group("");
}

// A program's two images share one EEPROM, as they do on a chip.
std::string usual_image_beside(std::filesystem::path image) {
    const host::Program& program = host::program();
    if (image.stem() == program.name + '-' + program.second_image)
        image.replace_filename(program.name + ".hex");
    return image.string();
}

void fill_in_defaults(Options& options) {
    options.board =
        (options.link ? native::linked_board_called : native::board_called)(options.board);
    const Model& model = model_of(options.board);
    if (!options.bootloader.empty() && !model.is_reset_by_host)
        throw native::BadInput("--bootloader goes only with --board uno or uno-i2c");
    if (options.image.empty()) {
        if (options.command_folder.empty()) throw CLI::RequiredError("IMAGE");
        options.image = native::firmware_image(options.board, options.command_folder,
                                               native::image_called(options.built_image))
                            .string();
    }
    if (options.eeprom.empty())
        options.eeprom =
            EepromFile::default_path(usual_image_beside(options.image), model).string();
}

// Runs it until the firmware first sleeps.
std::unique_ptr<Board> power_up(const Options& options, const Image& image,
                                const Eeprom::Contents& eeprom, uint32_t noise_seed) {
    auto board = std::make_unique<Board>(
        model_of(options.board), image, eeprom, noise_seed,
        options.bootloader.empty() ? Image{} : read_image(options.bootloader));
    try {
        board->run_until_asleep();
    } catch (const Fault& fault) {
        throw Fault(std::string(fault.what()) + "; is it an image for --board " + options.board +
                    '?');
    }
    return board;
}

// The build leaves a note beside an image that lacks some of its program's games.
std::string note_on_games(std::filesystem::path image) {
    std::ostringstream note;
    note << std::ifstream(image.replace_extension(".games")).rdbuf();
    return note.str();
}

volatile std::sig_atomic_t g_interrupted = 0;

void run_in_real_time(const Image& image, const Options& options) {
    using Clock = std::chrono::steady_clock;
    EepromFile eeprom(options.eeprom);
    const auto powered = power_up(options, image, eeprom.contents(), std::random_device{}());
    Board& board = *powered;
    const auto window = options.headless ? nullptr : std::make_unique<Window>(board.model());
    const auto speaker =
        options.headless ? nullptr : std::make_unique<Speaker>(board.model().clock);
    const auto terminal = board.model().has_uart() ? std::make_unique<Terminal>() : nullptr;
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { g_interrupted = 1; });
    std::cout << note_on_games(options.image) << "EEPROM: " << options.eeprom
              << "\nSerial port: " << (terminal ? terminal->path() : "none") << '\n'
              << std::flush;

    Peripherals& parts = board.parts();
    for (auto due = Clock::now(); g_interrupted == 0 && !(window && window->is_closed());) {
        if (window) parts.buttons = window->read_buttons();
        for (unsigned i = 0; i < kMillisecondsPerFrame; ++i) {
            if (terminal) terminal->exchange(board);
            board.run(board.milliseconds(1));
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
    board.run(board.milliseconds(kFarewellMilliseconds));
    eeprom.update(parts.eeprom.contents());
}

int run_command_line(int count, char** words) {
    CLI::App app;
    Options options;
    describe(app, options);
    try {
        app.parse(count, words);
        fill_in_defaults(options);
    } catch (const CLI::ParseError& mistake) {
        return app.exit(mistake) == 0 ? kSuccess : kBadUsage;
    }
    if (options.link) {
        serve_link_on_pipes(*power_up(options, read_image(options.image), Eeprom::blank(), 1));
    } else {
        run_in_real_time(read_image(options.image), options);
    }
    return kSuccess;
}

}  // namespace
}  // namespace menagerie::board

int main(int count, char** words) {
    using namespace menagerie::board;
    try {
        return run_command_line(count, words);
    } catch (const std::exception& fault) {
        std::cerr << "menagerie-board: " << fault.what() << '\n';
        return dynamic_cast<const menagerie::native::BadInput*>(&fault) != nullptr ? kBadUsage
                                                                                   : kUnavailable;
    }
}
