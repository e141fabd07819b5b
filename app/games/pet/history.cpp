#include "app/games/pet/history.hpp"

#include "app/storage/sealed_text.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {
namespace {

// Drops the sample that leaves the smallest gap. The first stays, so the chart spans her life.
void drop_densest(History& history) {
    const auto gap_left = [&](size_t at) { return history[at + 1].clock - history[at - 1].clock; };
    size_t densest = 1;
    for (size_t at = 2; at < history.size() - kExactSamples; ++at) {
        if (gap_left(at) < gap_left(densest)) densest = at;
    }
    history.erase(history.begin() + static_cast<std::ptrdiff_t>(densest));
}

History& opened(Diary& diary) {
    return diary.has_value() ? *std::any_cast<History>(&diary) : diary.emplace<History>();
}

void read_sample(LineReader& line, History& history) {
    Sample sample;
    sample.clock = static_cast<pet::Seconds>(line.number(pet::kLastSecond));
    sample.mood = line.named<pet::Mood>();
    sample.life = line.named<pet::Life>();
    for (uint8_t* score : {&sample.health, &sample.happiness, &sample.discipline}) {
        *score = static_cast<uint8_t>(line.number(pet::kFullScore));
    }
    if (!history.empty() && sample.clock <= history.back().clock) {
        line.refuse("the history is out of order");
    }
    if (history.size() == kMostSamples) line.refuse("the history is too long");
    history.push_back(sample);
}

std::string lines_of(const Diary& diary) {
    std::string lines;
    for (const Sample& sample : history_in(diary)) {
        lines += "at " + std::to_string(sample.clock) + ' ' + host::name_of(sample.mood) + ' ' +
                 host::name_of(sample.life);
        for (const int score : {sample.health, sample.happiness, sample.discipline}) {
            lines += ' ' + std::to_string(score);
        }
        lines += '\n';
    }
    return lines;
}

bool tally_sleep(Tallies& tallies, Event event, const AnyWorld& world) {
    if (event.source != pet::kSleep) return false;
    if (event.from == index_of(pet::Sleep::Asleep))
        ++tallies[world.pet.slept_lit ? kLitSleeps : kDarkSleeps];
    return true;
}

}  // namespace

void note(History& history, const pet::World& eva) {
    const auto as_now = [&](pet::Seconds clock) {
        return Sample{clock, eva.mood, eva.life, eva.health, eva.happiness, eva.discipline};
    };
    while (!history.empty() && history.back().clock >= eva.clock) history.pop_back();
    if (!history.empty() && history.back() == as_now(history.back().clock)) return;
    history.push_back(as_now(eva.clock));
    if (history.size() > kMostSamples) drop_densest(history);
}

const History& history_in(const Diary& diary) {
    static const History kNone;
    return diary.has_value() ? *std::any_cast<History>(&diary) : kNone;
}

Chronicle eva_chronicle() {
    return {
        .note = [](Diary& diary, const AnyWorld& world) { note(opened(diary), world.pet); },
        .lines_of = lines_of,
        .read_line =
            [](LineReader& line, Diary& diary) {
                if (line.is("at")) read_sample(line, opened(diary));
            },
        .scores = {"health", "happiness", "discipline"},
        .restless_machine = pet::kMood,
        .tally = tally_sleep,
        .seconds_of = [](const AnyWorld& world) -> uint64_t { return world.pet.clock; },
    };
}

}  // namespace menagerie::app
