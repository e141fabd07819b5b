#include "app/challenge/packing.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "app/catalog/program.hpp"
#include "app/challenge/coder.hpp"

namespace menagerie::host {
namespace {

using coder::Coder;
using coder::Odds;

constexpr uint8_t kButtons = count_of<Button>();
// A Change's subject, when it is an action and not a button.
constexpr uint8_t kAnAction = kButtons;
constexpr int kTickBits = 24;
constexpr int kCountBits = 20;

// What comes before the changes of input. code() both writes and reads it, as its Coder does.
struct Preamble {
    uint32_t game, rules, seed, was_slowed, end, period, count;

    void code(Coder& coder) {
        game = coder.plain(game, 8);
        rules = coder.plain(rules, 8);
        seed = coder.plain(seed, 32);
        was_slowed = coder.plain(was_slowed, 1);
        end = coder.plain(end, kTickBits);
        period = coder.plain(period, kTickBits);
        count = coder.plain(count, kCountBits);
    }
};

struct Change {
    uint32_t wait = 0;    // in periods, since the change before
    uint8_t subject = 0;  // the button that goes down or up, or kAnAction
    uint8_t action = 0;
};

// Learns a player's habits from the changes so far, and so foretells the next.
class Habits {
  public:
    explicit Habits(Coder& coder) : coder_(coder) {}

    Change code(Change change) {
        const int crowd = std::min(std::popcount(held_), kCrowds - 1);
        change.subject = code_subject(change.subject, crowd);
        if (change.subject == kAnAction) change.action = code_by_tree(actions_, change.action, 8);
        const bool is_press = !is_held(change.subject);
        change.wait = code_wait(change.wait, widths_[crowd][is_press][was_press_]);
        was_press_ = is_press;
        if (is_press) last_pressed_ = change.subject;
        if (change.subject != kAnAction) held_ ^= 1U << change.subject;
        return change;
    }

    uint8_t held() const { return held_; }

  private:
    static constexpr int kCrowds = 3;  // no button is held, one, or more
    static constexpr int kLearntBits = 8;

    bool is_held(uint8_t subject) const { return (held_ >> subject & 1) != 0; }

    // Asks of each held button whether it is the one, and then of each other.
    uint8_t code_subject(uint8_t subject, int crowd) {
        bool is_first = true;
        for (uint8_t button = 0; button < kButtons; ++button) {
            if (!is_held(button)) continue;
            if (coder_.bit(releases_[crowd][is_first][button == last_pressed_], button == subject))
                return button;
            is_first = false;
        }
        for (uint8_t button = 0; button < kButtons; ++button) {
            if (!is_held(button) && coder_.bit(presses_[last_pressed_][button], button == subject))
                return button;
        }
        return kAnAction;
    }

    // How many bits the number has, in unary, and then those below its highest.
    uint32_t code_wait(uint32_t wait, Odds* widths) {
        const auto wanted = static_cast<int>(std::bit_width(wait));
        int width = 0;
        while (width < kTickBits && coder_.bit(widths[width], width < wanted)) ++width;
        if (width-- == 0) return 0;
        return 1U << width |
               (width < kLearntBits ? code_by_tree(waits_ + (1U << width), wait, width)
                                    : coder_.plain(wait, width));
    }

    // Each bit has odds of its own for all that the bits above it may be.
    uint32_t code_by_tree(Odds* tree, uint32_t value, int bits) {
        uint32_t node = 1;
        for (int place = bits; place-- != 0;)
            node = node << 1 | (coder_.bit(tree[node], (value >> place & 1) != 0) ? 1 : 0);
        return node - (1U << bits);
    }

    Coder& coder_;
    uint8_t held_ = 0;
    uint8_t last_pressed_ = 0;
    bool was_press_ = false;
    Odds releases_[kCrowds][2][2];
    Odds presses_[kButtons + 1][kButtons];
    Odds actions_[256];
    Odds widths_[kCrowds][2][2][kTickBits];
    Odds waits_[1U << kLearntBits];
};

std::optional<Failure> failure_in(const Preamble& preamble) {
    const auto game = static_cast<GameId>(preamble.game);
    if (std::find(games().begin(), games().end(), game) == games().end()) {
        return Failure{"the link is for a game that " + program().title +
                           " lacks: it comes from a newer release, or from another program",
                       FailureKind::Newer};
    }
    if (preamble.rules > newest_rules(game)) {
        return Failure{"the link needs a newer release: it is for version " +
                           std::to_string(preamble.rules) + " of the rules of " +
                           catalog(game).title,
                       FailureKind::Newer};
    }
    if (preamble.end > kLongestRunTicks || preamble.count > kMostChanges)
        return Failure{"the link's run is too long to replay: a run may last an hour"};
    return std::nullopt;
}

}  // namespace

uint32_t input_period_of(const Recording& recording) {
    uint32_t period = 0;
    for (const Line& line : recording.lines)
        period = std::gcd(period, static_cast<uint32_t>(line.tick));
    return period;
}

std::string pack_run(const PackedRun& run) {
    const Recording& recording = run.recording;
    Preamble preamble{static_cast<uint32_t>(recording.game()),
                      recording.setup.rules,
                      recording.setup.seed,
                      run.was_slowed ? 1U : 0U,
                      static_cast<uint32_t>(recording.end),
                      std::max(input_period_of(recording), 1U),
                      static_cast<uint32_t>(recording.lines.size())};
    coder::Writer writer;
    preamble.code(writer);
    Habits habits(writer);
    uint64_t tick = 0;
    for (const Line& line : recording.lines) {
        habits.code({static_cast<uint32_t>((line.tick - tick) / preamble.period),
                     line.verb == Verb::Act ? kAnAction : line.subject, line.subject});
        tick = line.tick;
    }
    return writer.finish();
}

Result<PackedRun> unpack_run(std::string_view letters) {
    const Failure impossible{"the link holds no run that a game could have made",
                             FailureKind::Impossible};
    coder::Reader reader(letters);
    Preamble preamble{};
    preamble.code(reader);
    if (const auto failure = failure_in(preamble)) return *failure;
    if (preamble.rules == 0) return impossible;

    Recorder recorder(recording_from(Setup{.game = static_cast<GameId>(preamble.game),
                                           .seed = preamble.seed,
                                           .rules = static_cast<uint8_t>(preamble.rules)}));
    Habits habits(reader);
    Input input{};
    for (uint32_t left = preamble.count; left != 0; --left) {
        const Change change = habits.code({});
        const uint64_t ticks = uint64_t{change.wait} * preamble.period;
        if (recorder.recording().end + ticks >= preamble.end) return impossible;
        recorder.played(input, ticks);
        if (ticks != 0) input.action = Action::None;
        if (change.subject == kAnAction) input.action = static_cast<Action>(change.action);
        input.buttons = habits.held();
    }
    if (!reader.is_at_end()) return impossible;
    recorder.played(input, preamble.end - recorder.recording().end);
    return PackedRun{recorder.recording(), preamble.was_slowed != 0};
}

}  // namespace menagerie::host
