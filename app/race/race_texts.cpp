#include "app/race/race_texts.hpp"

#include "app/storage/sealed_text.hpp"

namespace menagerie::app {
namespace {

constexpr std::string_view kDiaryHeading = "menagerie-play";
constexpr std::string_view kRunHeading = "menagerie-run";

}  // namespace

std::string to_text(const PlayDiary& diary) {
    std::string body = first_line(kDiaryHeading);
    for (const auto [first, last] : diary.days.spans())
        body += "days " + std::to_string(first) + ' ' + std::to_string(last) + '\n';
    for (const auto& [game, rules] : diary.modes)
        body += "mode " + game + ' ' + std::to_string(rules) + '\n';
    return sealed(body);
}

host::Result<PlayDiary> parse_play_diary(std::string_view bytes) {
    PlayDiary diary;
    const auto failure = read_sealed(bytes, kDiaryHeading, [&](LineReader& line) {
        if (line.is("days")) {
            const auto first = static_cast<Day>(line.number(kLastDay));
            const auto last = static_cast<Day>(line.number(kLastDay));
            if (first > last) return line.refuse("the days run backward");
            diary.days.add({first, last});
        } else if (line.is("mode")) {
            const std::string game(line.word());
            diary.modes[game] = static_cast<uint8_t>(line.number(kByteMax));
        }
    });
    if (failure) return *failure;
    return diary;
}

std::string best_run_text(const host::Challenge& run) {
    return sealed(first_line(kRunHeading) + "link " + std::string(host::kChallengeKey) + run.code +
                  '\n');
}

host::Result<host::Challenge> parse_best_run(std::string_view bytes) {
    std::string link;
    const auto failure = read_sealed(bytes, kRunHeading, [&](LineReader& line) {
        if (line.is("link")) link = line.word();
    });
    if (failure) return *failure;
    return host::parse_challenge(link);
}

}  // namespace menagerie::app
