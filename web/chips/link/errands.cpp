// The chip's side of app/chips/errands.cpp. Each job is short, so that the player can stop between
// two, and each gives one answer, which ends it.
#include "app/catalog/catalog.hpp"
#include "app/recording/random_recording.hpp"
#include "native/compare/difference.hpp"
#include "native/device/transfer.hpp"
#include "native/device/watcher.hpp"
#include "native/targets/in_process.hpp"
#include "native/targets/remote_replay.hpp"
#include "web/chips/link/jobs.hpp"
#include "web/chips/link/line.hpp"

namespace menagerie::web {
namespace {

using app::Letter;
using namespace native;

constexpr std::chrono::milliseconds kFollowPatience{100};
constexpr uint64_t kCheckedTicks = 10'000;
constexpr uint64_t kTicksBetweenLooks = 1000;

// What a chip has played since the last answer.
class Watch {
  public:
    Watch()
        : watcher_(line_name(), open_line(),
                   {.on_snapshot = [this](const AnyWorld& world) { begin(world); },
                    .on_gap = [this](const std::string& why) { news_.text = why; },
                    .on_tick = [this](Input input) { add(input); }},
                   line_patience()) {}

    // `bytes` is the world from which it began anew, if it did. `numbers` has the buttons, action
    // and ticks of each span after that. `text` says why something was missed.
    Letter follow() {
        watcher_.follow(kFollowPatience);
        return std::exchange(news_, {});
    }

  private:
    void begin(const AnyWorld& world) {
        news_.bytes = bytes_of(world);
        news_.numbers.clear();
    }

    // Lengthens the last span, or begins one. A span is three numbers: buttons, action and ticks.
    void add(Input input) {
        std::vector<double>& spans = news_.numbers;
        if (spans.empty() || input.action != Action::None || spans.end()[-3] != input.buttons)
            spans.insert(spans.end(), {1.0 * input.buttons, 1.0 * index_of(input.action), 0});
        ++spans.back();
    }

    Letter news_;
    Watcher watcher_;
};

std::unique_ptr<Watch> g_watch;

Bytes take(LinkClient::Tables tables) {
    LinkClient chip = connect(tables);
    try {
        chip.request(link::kPull);
    } catch (const Refused&) {
        chip.fail(
            "has an image that keeps no pet. Any who is on it is safe, and the usual image "
            "brings her back");
    }
    return pull_save(chip);
}

void give(const Bytes& bytes) {
    const auto save = host::from_bytes(bytes);
    if (!save) throw BadInput(save.error());
    LinkClient chip = connect();
    push_pet(chip, *save);
}

// The first field that differs, in words.
std::string difference_of(const host::Recording& recording, const Look& page, const Look& chip) {
    const Difference difference{Difference::Kind::Targets,
                                page.tick,
                                page.sets,
                                0,
                                {{"page", {}, page.world}, {"chip", {}, chip.world}}};
    const std::vector<uint8_t> fields = differing_fields(recording, difference);
    if (fields.empty()) return "their events";
    return host::catalog(recording.game()).fields[fields.front()].name;
}

// Plays a generated game on the chip and here. `numbers` has the ticks that agreed: none if the
// chip lacks the game. `text` says how they differed, if they did.
Letter check(GameId game, uint32_t seed) {
    LinkClient chip = connect();
    if (!chip.has(game)) return {};
    const host::Recording recording = host::random_recording(
        game, host::Style::Deep, seed, kCheckedTicks, chip.newest_rules_of(game));
    const RemoteReplay::Options options{.pacing = host::Pacing::Skip, .plan = [](uint64_t tick) {
                                            return tick + kTicksBetweenLooks;
                                        }};
    LinkClient core = connect_in_process();
    RemoteReplay here(core, recording, options);
    RemoteReplay there(chip, recording, options);
    for (double agreed = 0;;) {
        std::vector<TimedEvent> ours;
        std::vector<TimedEvent> theirs;
        const Look our = here.play_to_next_look({[&](TimedEvent one) { ours.push_back(one); }});
        const Look their =
            there.play_to_next_look({[&](TimedEvent one) { theirs.push_back(one); }});
        if (our.world != their.world || ours != theirs) {
            return {.topic = {},
                    .kind = {},
                    .text = "by tick " + std::to_string(our.tick) + ", in " +
                            difference_of(recording, our, their),
                    .numbers = {agreed}};
        }
        agreed = static_cast<double>(our.tick);
        if (our.is_last) return {.topic = {}, .kind = {}, .numbers = {agreed}};
    }
}

Letter answer_with(Bytes bytes) { return {.topic = {}, .kind = {}, .bytes = std::move(bytes)}; }

// run_errand() fills in the topic and the kind.
Letter answer_to(const Letter& letter) {
    if (letter.kind == "follow" && g_watch) return g_watch->follow();
    g_watch.reset();
    if (letter.kind == "watch" || letter.kind == "follow") g_watch = std::make_unique<Watch>();
    if (letter.kind == "greet") connect(LinkClient::Tables::Any);
    if (letter.kind == "take") return answer_with(take(LinkClient::Tables::Any));
    if (letter.kind == "look") return answer_with(take(LinkClient::Tables::Same));
    if (letter.kind == "give") give(letter.bytes);
    if (letter.kind == "check") {
        return check(host::games()[static_cast<size_t>(letter.numbers[0])],
                     static_cast<uint32_t>(letter.numbers[1]));
    }
    return {};
}

}  // namespace

void run_errand(const Letter& letter) {
    Letter answer = answer_to(letter);
    answer.topic = letter.topic;
    answer.kind = letter.kind;
    reply(answer);
}

}  // namespace menagerie::web
