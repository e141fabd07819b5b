#include "app/chips/console/console.hpp"

#include <cmath>

#include "app/catalog/program.hpp"
#include "app/dialog_parts.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr char kTopic[] = "console";
// Less than this short of full speed is the timers' jitter.
constexpr long kFullSpeedPercent = 97;

// The text has the image's name and its games' names. Each number is the newest version of a game's
// rules that it holds, or 0 for all.
ConsoleImage image_in(const Letter& letter) {
    size_t at = 0;
    const auto next_word = [&] {
        const size_t from = std::exchange(at, letter.text.find(' ', at) + 1);
        return letter.text.substr(from, at - 1 - from);
    };
    ConsoleImage image{next_word(), {}};
    for (const double limit : letter.numbers) {
        const GameId game = host::find_game(next_word()).value();
        image.games += (image.games.empty() ? "" : "\n") + host::catalog(game).title;
        const uint8_t modes = limit != 0 ? static_cast<uint8_t>(limit) : mode_count(game);
        for (uint8_t rules = 1; mode_count(game) > 1 && rules <= modes; ++rules)
            image.games += (rules == 1 ? ": " : ", ") + mode_of(game, rules).name;
    }
    return image;
}

}  // namespace

void Console::take(App& app, Letter& letter) {
    const auto enter = [&](ConsolePhase next) {
        if (phase != ConsolePhase::Closed) phase = next;
    };
    if (letter.kind == "picture") picture = std::move(letter.bytes);
    if (letter.kind == "image") images.push_back(image_in(letter));
    if (letter.kind == "off") enter(ConsolePhase::Off);
    if (letter.kind == "ousted") enter(ConsolePhase::Ousted);
    if (letter.kind == "speed") {
        hertz_ = letter.numbers[0];
        full_hertz_ = letter.numbers[1];
    }
    if (letter.kind == "on") {
        image = letter.text;
        enter(ConsolePhase::On);
    }
    if (letter.kind == "failed") {
        if (phase != ConsolePhase::Failed) app.platform().announce(letter.text);
        failure = letter.text;
        enter(ConsolePhase::Failed);
    }
    if (letter.kind == "keeping") {
        is_kept = letter.numbers[0] != 0;
        if (!letter.text.empty()) tell(app, "About the console's memory", letter.text);
    }
}

void Console::update(App& app) {
    while (std::optional<Letter> letter = app.platform().take_letter(kTopic)) take(app, *letter);

    const Settings& settings = app.profile().settings;
    const bool is_played = app.route().console && phase == ConsolePhase::On &&
                           app.shown_session() == nullptr && !ui::is_dialog_open();
    const bool is_heard = is_played && !settings.muted && app.platform().may_sound();
    if (!is_played) hold(app, 0);
    if (!app.route().console) phase = ConsolePhase::Closed;
    if (play_.empty() && !is_played) return;  // the first letter would load the script
    std::vector<double> play{is_played ? 1.0 : 0.0, is_heard ? settings.volume_percent / 100.0 : 0};
    if (play == play_) return;
    play_ = std::move(play);
    app.platform().send_letter({kTopic, "play", {}, play_});
}

void Console::open(App& app) {
    phase = ConsolePhase::Loading;
    app.platform().send_letter({kTopic, "open", host::program().name});
}

void Console::start(App& app, const std::string& name) {
    if (!has_chip()) return;
    phase = phase == ConsolePhase::On ? ConsolePhase::Saving : ConsolePhase::Loading;
    app.platform().send_letter({kTopic, "start", name});
}

void Console::switch_off(App& app) {
    if (phase != ConsolePhase::On) return;
    phase = ConsolePhase::Saving;
    app.platform().send_letter({kTopic, "off"});
}

void Console::hold(App& app, uint8_t held, uint8_t pressed) {
    if (held == held_ && pressed == 0) return;
    // The chip is given three sets of buttons in turn, so that it misses no brief press. A button
    // that was held, and is pressed again, has been up in between.
    const auto before_press = static_cast<double>(held_ & ~pressed);
    const auto during_press = static_cast<double>(held | pressed);
    app.platform().send_letter(
        {kTopic, "buttons", {}, {before_press, during_press, static_cast<double>(held)}});
    held_ = held;
}

std::string Console::speed_in_words() const {
    if (full_hertz_ == 0) return {};
    const long percent = std::lround(100 * hertz_ / full_hertz_);
    const long tenths = std::lround(hertz_ / 1e5);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " MHz" +
           (percent < kFullSpeedPercent ? ", " + std::to_string(percent) + "% speed" : "");
}

void Console::report() const {
    std::string columns;
    for (const uint8_t column : picture) columns += ',' + std::to_string(column);
    probe::note_value(kTopic, "{\"phase\":" + host::json_string(host::name_of(phase)) +
                                  ",\"image\":" + host::json_string(image) +
                                  ",\"held\":" + std::to_string(held_) + ",\"picture\":[" +
                                  columns.erase(0, 1) + "]}");
}

}  // namespace menagerie::app
