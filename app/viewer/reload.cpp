#include "app/viewer/reload.hpp"

#include <cstdlib>

#include "app/app.hpp"
#include "app/catalog/catalog.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// A longer recording would make leaving the page, or starting it, slow.
constexpr size_t kMostLines = 50'000;
constexpr uint64_t kMostTicksToReplay = 2 * host::kHourMs;
// Comments before the recording hold its Session::Marks. A past game that was cut counts as
// rewound.
constexpr std::pair<std::string_view, bool Session::Marks::*> kFlags[] = {
    {"# marked\n", &Session::Marks::was_rewound},
    {"# driven\n", &Session::Marks::was_driven},
    {"# slowed\n", &Session::Marks::was_slowed}};
constexpr std::string_view kDaily = "# daily ";
constexpr std::string_view kRival = "# rival ";
// A comment after it: the lines that its expectations have in the player's file.
constexpr std::string_view kPlaces = "# lines";

struct Carried {
    host::Recording recording;
    Session::Marks marks;
};

std::string marks_text(const Session::Marks& marks) {
    std::string text;
    for (const auto& [comment, flag] : kFlags) {
        if (marks.*flag) text += comment;
    }
    if (marks.daily) text += std::string(kDaily) + std::to_string(*marks.daily) + '\n';
    if (!marks.rival.empty()) text += std::string(kRival) + marks.rival + '\n';
    return text;
}

Session::Marks marks_in(const std::string& text) {
    const auto after = [&](std::string_view comment) {
        const size_t at = text.find(comment);
        if (at == std::string::npos) return std::string();
        return text.substr(at + comment.size(), text.find('\n', at) - at - comment.size());
    };
    Session::Marks marks{.rival = after(kRival)};
    for (const auto& [comment, flag] : kFlags)
        marks.*flag = text.find(comment) != std::string::npos;
    if (const std::string day = after(kDaily); !day.empty())
        marks.daily = static_cast<uint32_t>(std::strtoul(day.c_str(), nullptr, 10));
    return marks;
}

std::string places_text(const host::Recording& recording) {
    std::string text;
    for (const host::Expectation& one : recording.expectations)
        text += ' ' + std::to_string(one.line);
    return text.empty() ? text : std::string(kPlaces) + text + '\n';
}

void restore_places(host::Recording& recording, std::string& text) {
    const size_t start = text.rfind(kPlaces);
    if (start == std::string::npos) return;
    char* next = &text[start + kPlaces.size()];
    for (host::Expectation& one : recording.expectations) one.line = std::strtoul(next, &next, 10);
}

void carry(App& app, const std::string& name, const host::Recording* recording,
           const Session::Marks& marks) {
    const bool fits = recording != nullptr &&
                      recording->lines.size() + recording->expectations.size() <= kMostLines;
    app.platform().keep_for_reload(
        name, fits ? marks_text(marks) + host::to_text(*recording) + places_text(*recording) : "");
}

std::optional<Carried> fetch(App& app, const std::string& name) {
    std::string text = app.platform().kept_for_reload(name);
    if (text.empty()) return std::nullopt;
    auto recording = host::parse_recording(text);
    if (!recording) return std::nullopt;
    restore_places(*recording, text);
    return Carried{std::move(*recording), marks_in(text)};
}

std::string past_name(size_t index) { return "past-" + std::to_string(index); }

void restore_past_games(App& app) {
    PastGames& past = app.past_games();
    for (size_t index = PastGames::kMost; index-- != 0;) {
        if (auto game = fetch(app, past_name(index)))
            past.add(PastGame{std::move(game->recording), game->marks.was_rewound});
    }
    past.take_news_of_cut();  // the player heard it before the reload
    if (auto watched = fetch(app, "watched")) past.watched = std::move(watched->recording);
}

// A game that would take too long to replay joins the past games instead.
void restore_game(App& app, GameId id) {
    auto game = fetch(app, host::catalog(id).name);
    if (!game || game->recording.game() != id) return;
    if (game->recording.end > kMostTicksToReplay) {
        app.past_games().add(PastGame{std::move(game->recording)});
        return;
    }
    Session& session = app.session(id);
    session.restart(std::move(game->recording));
    session.marks = game->marks;
    session.marks.was_judged = is_finished(session.world());
}

class Reload final : public Feature {
  public:
    void start(App& app) override {
        restore_past_games(app);
        for (const GameId id : host::games()) {
            if (id != host::kept_game()) restore_game(app, id);
        }
    }

    void leaving(App& app) override {
        if (app.platform().page_address().empty()) return;
        for (const GameId id : host::games()) {
            if (id == host::kept_game()) continue;
            const Session& session = app.transport().latest_of(app.session(id));
            carry(app, host::catalog(id).name, &session.whole(), session.marks);
        }
        const PastGames& past = app.past_games();
        for (size_t index = 0; index < PastGames::kMost; ++index) {
            const PastGame* game = index < past.all().size() ? &past.all()[index] : nullptr;
            carry(app, past_name(index), game != nullptr ? &game->recording : nullptr,
                  {.was_rewound = game != nullptr && game->was_cut});
        }
        carry(app, "watched", past.watched ? &*past.watched : nullptr, {});
    }
};

}  // namespace

std::unique_ptr<Feature> make_reload_feature() { return std::make_unique<Reload>(); }

}  // namespace menagerie::app
