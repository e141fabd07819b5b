// The command line: which words mean which command. docs/commands.md is its manual.
#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <set>

#include "app/catalog/graph.hpp"
#include "app/catalog/program.hpp"
#include "app/recording/bot.hpp"
#include "app/text/text_file.hpp"
#include "app/text/word_list.hpp"
#include "native/cli/commands.hpp"
#include "native/desktop/desktop.hpp"
#include "native/device/device.hpp"

namespace menagerie::native {
namespace {

template <class Enum>
Enum named(const std::string& what, const std::string& word) {
    std::vector<std::string> choices;
    for (const std::string& name : host::names<Enum>()) {
        if (host::same_word(word, name)) return static_cast<Enum>(choices.size());
        choices.push_back(host::lower_case(name));
    }
    throw BadInput("unknown " + what + ' ' + host::in_quotes(word) +
                   host::suggestion(word, choices));
}

GameId game_called(const std::string& word) {
    if (const std::optional<GameId> game = host::find_game(word)) return *game;
    throw BadInput("unknown game " + host::in_quotes(word) +
                   host::suggestion(word, host::game_names()));
}

TargetId target_called(const std::string& word) { return named<TargetId>("target", word); }

// Those that the words name, in their usual order. With no word, all.
template <class Id>
std::vector<Id> chosen(std::vector<Id> all, const std::vector<std::string>& words,
                       Id (*called)(const std::string&)) {
    std::set<Id> wanted;
    for (const std::string& word : words) wanted.insert(called(CLI::detail::trim_copy(word)));
    if (!words.empty()) std::erase_if(all, [&](Id one) { return !wanted.contains(one); });
    return all;
}

std::string game_choices() { return host::word_list(host::game_names(), "or"); }

// Plain decimal only. On its own, CLI11 would read 010 as 8 and -1 as a huge number.
CLI::Validator whole_number(uint64_t least, uint64_t most) {
    const auto check = [=](std::string& text) -> std::string {
        uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < least ||
            value > most) {
            return host::in_quotes(text) + " is not a whole number from " + std::to_string(least) +
                   " to " + std::to_string(most);
        }
        text = std::to_string(value);
        return "";
    };
    return {check, ""};
}

// Holds what the arguments are read into, and the status that the chosen command leaves.
class CommandLine {
  public:
    CommandLine() {
        app_.set_version_flag("--version", host::program().name + ' ' + host::program().version);
        app_.require_subcommand(0, 1);
        app_.footer(
            "With no command, the game opens in a window.\nExit status: 0 success, 1 an "
            "expectation fails or the targets differ, 2 bad usage or input, 3 a target or device "
            "is unavailable.");
        add_window();
        add_run();
        add_compare();
        add_link();
        add_graph();
        add_bot();
        add_device();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? kSuccess : kBadInput;
        }
        if (!app_.get_subcommands().empty()) return status_;
        if (std::error_code unknown; !window_.file.empty() && !is_link(window_.file) &&
                                     !std::filesystem::exists(window_.file, unknown)) {
            std::vector<std::string> commands;
            for (const CLI::App* command : app_.get_subcommands({})) {
                commands.push_back(command->get_name());
            }
            throw BadInput(host::in_quotes(window_.file) + " is neither a command nor a file" +
                           host::suggestion(window_.file, commands));
        }
        return run_desktop(window_);
    }

  private:
    template <class Seed>
    static CLI::Option* add_seed(CLI::App* command, Seed& seed, const std::string& help) {
        return command->add_option("--seed", seed, help)->transform(whole_number(0, kLongMax));
    }

    void add_rules(CLI::App* command, const std::string& help) {
        command->add_option("--rules", rules_, help)->transform(whole_number(1, kByteMax));
    }

    uint8_t rules_for(GameId game) const {
        if (rules_ <= newest_rules(game)) return static_cast<uint8_t>(rules_);
        throw BadInput("rules version " + std::to_string(rules_) +
                       " is newer than this release, which has " +
                       std::to_string(newest_rules(game)));
    }

    static void add_board(CLI::App* command, Chip& chip, const std::string& help) {
        command->add_option_function<std::string>(
            "--board", [&chip](const std::string& word) { chip.board = linked_board_called(word); },
            help + ": atmega32 (the default), uno or uno-i2c");
    }

    // The one that was given, or "".
    static std::string option_for_chip(const CLI::App* command) {
        if (!command->get_option("--port")->as<std::string>().empty()) return "--port";
        return command->count("--board") != 0 ? "--board" : "";
    }

    void add_window() {
        app_.add_option("FILE", window_.file,
                        host::kept_game()
                            ? "A recording to watch, a link to race, or a pet code to import"
                            : "A recording to watch, or a link to race");
        CLI::App* play = app_.add_subcommand("play", "Open one game in a window");
        play->add_option("GAME", word_, game_choices())->required();
        add_seed(play, window_.seed, "The game's seed");
        add_rules(play, "The version of the game's rules, which is its mode");
        play->callback([this, play] {
            window_.game = game_called(word_);
            if (play->count("--rules") != 0) window_.rules = rules_for(*window_.game);
            status_ = run_desktop(window_);
        });
    }

    void add_run() {
        CLI::App* run = app_.add_subcommand("run", "Play a recording without a window");
        run->add_option("FILE", run_.file,
                        "The recording, or a challenge's link; - reads standard input")
            ->required();
        run->add_option("--target", word_, "native (the default), wasm or avr");
        run->add_option("--port", run_.chip.port, "Play it on the chip at this serial port");
        add_board(run, run_.chip, "Play it on this virtual board");
        run->add_flag("--trace", run_.trace, "Print each transition and message");
        run->add_flag("--json", run_.json, "Print JSON Lines");
        run->add_flag("--step", run_.step, "Step through every tick, skipping none");
        run->callback([this, run] {
            if (!option_for_chip(run).empty()) run_.target = TargetId::Avr;
            if (run->count("--target") != 0) run_.target = target_called(word_);
            if (!option_for_chip(run).empty() && run_.target != TargetId::Avr) {
                throw BadInput(option_for_chip(run) +
                               " names a chip, so it goes only with --target avr");
            }
            status_ = run_command(run_);
        });
    }

    void add_compare() {
        CLI::App* compare = app_.add_subcommand("compare", "Play recordings on all three targets");
        compare->add_option("FILE", compare_.files, "Recordings, or folders of .rec files");
        CLI::Option* random =
            compare->add_option("--random", compare_.random_count, "Generate this many recordings")
                ->transform(whole_number(1, kLongMax));
        add_seed(compare, compare_.seed, "The seed that they are generated from (0)")
            ->needs(random);
        compare->add_option("--ticks", compare_.ticks, "The length of each (20000)")
            ->transform(whole_number(0, host::kMaxSteppedTicks))
            ->needs(random);
        compare->add_option("--every", compare_.every, "Compare whole worlds this often (1000)")
            ->transform(whole_number(1, host::kLastTick));
        compare->add_option("--port", compare_.chip.port,
                            "Use the chip at this serial port as avr");
        add_board(compare, compare_.chip, "Use this virtual board as avr");
        compare->add_flag("--step", compare_.step, "Step through every tick, skipping none");
        compare->add_flag("--coverage", compare_.coverage, "List the rows that avr never took");
        add_list(compare, "--targets", target_words_, "Any of native,wasm,avr (all three)");
        add_list(compare, "--game", game_words_, "Play only this game: " + game_choices());
        compare->add_flag("--json", compare_.json, "Print the report as JSON");
        compare->add_option("--junit", compare_.junit,
                            "Write the report to this file as JUnit XML");
        compare->add_option("--out", compare_.out, "Write each difference.rec in this folder");
        compare->add_flag("--no-shrink", compare_.no_shrink,
                          "Only cut a recording at a difference");
        compare->callback([this, compare] {
            choose_targets_and_games();
            if (!option_for_chip(compare).empty() && compare_.targets.back() != TargetId::Avr)
                throw BadInput(option_for_chip(compare) +
                               " names a chip, so --targets must have avr");
            status_ = compare_command(compare_);
        });
    }

    // Its words are joined by commas, or the option is repeated.
    static void add_list(CLI::App* command, const std::string& name,
                         std::vector<std::string>& words, const std::string& help) {
        command->add_option(name, words, help)->delimiter(',')->allow_extra_args(false);
    }

    void choose_targets_and_games() {
        compare_.targets = chosen(std::vector{TargetId::Native, TargetId::Wasm, TargetId::Avr},
                                  target_words_, target_called);
        compare_.games = chosen(std::vector(host::games().begin(), host::games().end()),
                                game_words_, game_called);
    }

    void add_link() {
        CLI::App* link = app_.add_subcommand("link", "Print a challenge's link for a recording");
        link->add_option("FILE", link_.file,
                         "A game that is played to its end; - reads standard input")
            ->required();
        link->add_option("--site", link_.site, "The address of the page that it leads to")
            ->envname(host::kSiteVariable);
        link->add_flag("--slowed", link_.was_slowed, "Say that it was played at a slower speed");
        link->callback([this] { status_ = link_command(link_); });
    }

    void add_graph() {
        CLI::App* graph = app_.add_subcommand("graph", "Print a machine's diagram");
        std::string machines;
        for (const std::string& name : host::diagram_names()) machines += ' ' + name;
        graph->add_option("MACHINE", word_, "One of" + machines)->required();
        graph->add_option("--format", format_, "dot (the default) or mermaid")
            ->check(CLI::IsMember({"dot", "mermaid"}).description(""));
        graph->callback([this] {
            const auto machine = host::find_machine(word_);
            if (!machine) throw BadInput(machine.error());
            std::cout << (format_ == "dot" ? host::to_dot(*machine) : host::to_mermaid(*machine));
        });
    }

    void add_bot() {
        CLI::App* bot = app_.add_subcommand("bot", "Let a bot play, and print the recording");
        bot->add_option("GAME", word_, game_choices())->required();
        add_seed(bot, bot_seed_, "The game's seed (0)");
        add_rules(bot, "The version of the game's rules (1)");
        bot->callback([this] {
            const GameId game = game_called(word_);
            const Setup setup{.game = game, .seed = bot_seed_, .rules = rules_for(game)};
            std::cout << host::to_text(host::let_bot_play(setup));
        });
    }

    void add_device() {
        CLI::App* board = app_.add_subcommand("board", "Run the firmware on the virtual board");
        board->prefix_command()->set_help_flag();
        board->callback([this, board] { status_ = run_board(board->remaining()); });

        CLI::App* device = app_.add_subcommand("device", "Talk to a chip");
        device->require_subcommand(1);
        const auto add = [&](const char* name, const std::string& help) {
            CLI::App* command = device->add_subcommand(name, help);
            command->add_option("--port", port_, "Its serial port, such as /dev/ttyUSB0 or COM3")
                ->required();
            return command;
        };
        if (const std::optional<GameId> kept = host::kept_game()) {
            const std::string& pet = host::catalog(*kept).title;
            add("pull", "Copy " + pet + " from the chip, as a pet code")
                ->callback([this] { status_ = device_pull(port_, pet_file_); })
                ->add_option("FILE", pet_file_,
                             "Where to write the code; standard output by default");
            add("push", "Give " + pet + " to the chip")
                ->callback([this] { status_ = device_push(port_, pet_file_); })
                ->add_option("FILE", pet_file_, "A pet code; standard input by default");
        }
        add("watch", "Print the chip's transitions as they happen")->callback([this] {
            status_ = device_watch(port_);
        });
    }

    CLI::App app_{host::program().summary, host::program().name};
    int status_ = kSuccess;
    DesktopOptions window_;
    RunOptions run_;
    CompareOptions compare_;
    LinkOptions link_;
    std::string word_;  // a game, target or machine
    std::vector<std::string> target_words_;
    std::vector<std::string> game_words_;
    std::string format_ = "dot";
    uint32_t bot_seed_ = 0;
    uint32_t rules_ = 1;
    std::string port_;
    std::string pet_file_ = "-";
};

int complain(const std::exception& error, int status) {
    show_error(host::program().name, error.what());
    return status;
}

}  // namespace
}  // namespace menagerie::native

int main(int argc, char** argv) {
    using namespace menagerie::native;
    join_terminal();
    try {
        const int status = CommandLine().run(argc, argv);
        std::cout.flush();
        check_output();
        return status;
    } catch (const Unavailable& error) {
        return complain(error, kUnavailable);
    } catch (const std::exception& error) {
        return complain(error, kBadInput);
    }
}
