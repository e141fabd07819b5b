#include "app/aiming/aimed_recording.hpp"

#include <algorithm>

#include "app/recording/bot.hpp"

namespace menagerie::host {
namespace {

constexpr uint64_t kMeanTicksBetweenGoals = 200;
// A short recording hurries, so as to take every row.
constexpr uint64_t kLeastGoals = 100;
constexpr size_t kTriesForAGoal = 100;
constexpr int kEdgesTried = 24;

class Aimer {
  public:
    Aimer(Explorer& explorer, const Setup& setup, uint64_t ticks)
        : explorer_(explorer),
          values_(explorer.values()),
          fields_(catalog(setup.game).fields),
          end_(ticks),
          recorder_(recording_from(setup)),
          world_(first_world(recorder_.recording())) {
        seed_random(random_, ~setup.seed);
    }

    Recording record() {
        const uint64_t mean = std::min(kMeanTicksBetweenGoals, end_ / kLeastGoals);
        while (recorder_.recording().end < end_) {
            explorer_.explore(kTriesForAGoal);
            if (std::optional<Goal> goal = explorer_.next_goal()) reach(*goal);
            // A game that is skipped gets some long gaps, which cost its targets little.
            const bool is_long = catalog(world_.game).has_clocks && !explorer_.has_rows_left() &&
                                 one_in(random_, 50);
            play({held_, Action::None}, draw_index(random_, is_long ? end_ / 10 : mean * 3 / 2) +
                                            std::max<uint64_t>(1, mean / 8));
        }
        return recorder_.recording();
    }

  private:
    bool achieves(const Moment& moment, Feat feat) {
        trial_.run(moment, feat.kind == Feat::Kind::Change);
        return trial_.has(feat);
    }

    void reach(Goal goal) {
        Moment& moment = goal.moment;
        basics_of(moment.world).tick = basics_of(world_).tick;
        // Entering a state may change other fields, so the machines go first.
        keep_only_what_is_needed(goal, true);
        set_toward(moment.world, true);
        keep_only_what_is_needed(goal, false);
        // A deadline is skipped up to, not stepped into. An edge, such as the clock's last second,
        // could end that skip by itself.
        uint16_t lead_ticks = 0;
        if (goal.feat.kind == Feat::Kind::Punctual) {
            lead_ticks = 2 + draw_below(random_, 8);
            put_field(moment.world, millisecond_field(world_.game).value(),
                      kTicksPerSecond - 1 - lead_ticks);
        } else {
            push_to_edges(goal);
        }
        set_toward(moment.world, false);
        held_ = moment.input.buttons;
        play(moment.input, 1 + lead_ticks);
    }

    // Gives each field the value that it has in the recording, if the goal is then still achieved
    // and leaves as much of the game running. With `machines`, it does so for them alone.
    void keep_only_what_is_needed(Goal& goal, bool machines) {
        trial_.run(goal.moment, false);
        const size_t running = running_machines(trial_.after());
        for (const uint8_t field : values_.fields()) {
            const uint32_t wanted = read_field(goal.moment.world, field);
            const uint32_t present = read_field(world_, field);
            if (is_machine(field) != machines || wanted == present) continue;
            put_field(goal.moment.world, field, present);
            if (!achieves(goal.moment, goal.feat) || running_machines(trial_.after()) < running)
                put_field(goal.moment.world, field, wanted);
        }
    }

    // Gives edge values to fields that the tick writes, or that change what it writes.
    void push_to_edges(Goal& goal) {
        AnyWorld& world = goal.moment.world;
        trial_.run(goal.moment, false);
        AnyWorld after = trial_.after();
        for (int tries = 0, pushed = 0; tries < kEdgesTried && pushed < 3; ++tries) {
            const uint8_t field = draw_from(random_, values_.fields());
            if (is_machine(field) || is_basic(fields_[field])) continue;
            const uint32_t before = read_field(world, field);
            const bool is_written = read_field(after, field) != before;
            put_field(world, field, values_.draw(world, field, random_));
            const bool is_achieved = achieves(goal.moment, goal.feat);
            if (is_achieved && running_machines(trial_.after()) >= running_machines(after) &&
                (is_written || differs_beside(after, trial_.after(), field) ||
                 one_in(random_, 24))) {
                after = trial_.after();
                ++pushed;
            } else {
                put_field(world, field, before);
            }
        }
    }

    bool differs_beside(AnyWorld one, const AnyWorld& other, uint8_t field) const {
        put_field(one, field, read_field(other, field));
        return !std::equal(std::begin(one.room), std::end(one.room), std::begin(other.room));
    }

    bool is_machine(uint8_t field) const { return fields_[field].role == FieldRole::Machine; }

    void set_toward(const AnyWorld& wanted, bool machines) {
        for (const uint8_t field : values_.fields()) {
            const uint32_t value = read_field(wanted, field);
            if (is_machine(field) == machines && read_field(world_, field) != value &&
                set_field(world_, field, value, quiet_))
                recorder_.set(field, value);
        }
    }

    void play(Input input, uint64_t ticks) {
        ticks = std::min(ticks, end_ - recorder_.recording().end);
        advance(world_, input, to_ticks(ticks), quiet_);
        recorder_.played(input, ticks);
    }

    Explorer& explorer_;
    const Values& values_;
    std::span<const Field> fields_;
    uint64_t end_;
    Recorder recorder_;
    AnyWorld world_;
    Random random_{};
    Trial trial_;
    Sink quiet_;
    uint8_t held_ = 0;
};

}  // namespace

Recording aimed_recording(Explorer& explorer, const Setup& setup, uint64_t ticks) {
    return Aimer(explorer, setup, ticks).record();
}

}  // namespace menagerie::host
