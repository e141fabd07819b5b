#include "app/aiming/explorer.hpp"

#include <algorithm>

#include "app/recording/random_recording.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::host {
namespace {

constexpr uint64_t kTicksWatched = 5000;
constexpr size_t kTriesInARound = 1000;
constexpr int kMostRounds = 1000;

// The words between braces.
std::vector<std::string> quoted_in(std::string_view reason) {
    std::vector<std::string> names;
    for (size_t open = 0; (open = reason.find('{', open)) != std::string_view::npos; ++open)
        names.emplace_back(reason.substr(open + 1, reason.find('}', open) - open - 1));
    return names;
}

}  // namespace

Explorer::Explorer(GameId game, uint8_t rules, uint32_t seed)
    : names_(&catalog(game)), rules_(rules), values_(game, rules) {
    seed_random(random_, seed);
    start(opening_.world, {.game = game, .seed = seed, .rules = rules});
    for (const ActionInfo& one : actions_of(opening_.world)) actions_.push_back(one.action);
    watch_a_bot(seed);
    seek_untaken_rows();
    seek_punctual_rows();
}

void Explorer::watch_a_bot(uint32_t seed) {
    const Recording game = random_recording(names_->game, Style::Deep, seed, kTicksWatched, rules_);
    Script script(game);
    AnyWorld world = first_world(game);
    Sink quiet;
    while (script.tick() < game.end) {
        script.apply_lines(
            [&](uint8_t field, uint32_t value) { set_field(world, field, value, quiet); });
        learn_from({world, script.next_span(script.tick() + 1).input});
        world = trial_.after();
    }
}

void Explorer::seek_untaken_rows() {
    for (int round = 0; round < kMostRounds; ++round) {
        std::vector<std::pair<const MachineInfo*, uint8_t>> untaken;
        for (const MachineInfo& machine : machines_of(opening_.world)) {
            for (uint8_t row = 0; row < machine.table->row_count; ++row) {
                if (machine.table->row(row).since <= rules_ &&
                    goal_of_feat_.count(row_feat(names_->game, machine.id, row).key()) == 0)
                    untaken.emplace_back(&machine, row);
            }
        }
        if (untaken.empty()) return;
        explore(kTriesInARound / 2);
        for (size_t tries = 0; tries < kTriesInARound / 2; ++tries) {
            const auto [machine, row] = draw_from(random_, untaken);
            Moment moment = draw_moment();
            disturb(moment);
            lean_toward(moment, *machine, row);
            learn_from(moment);
        }
    }
}

// Any number may be a deadline that was not declared as one. So in worlds that have come to rest,
// each in turn is made to fall due in the next tick.
void Explorer::seek_punctual_rows() {
    constexpr int kMostTicksToRest = 16;
    const std::optional<uint8_t> millisecond = millisecond_field(names_->game);
    if (!millisecond) return;
    std::vector<AnyWorld> worlds{opening_.world};
    for (const uint32_t goal : rows_.all) worlds.push_back(goals_[goal].moment.world);
    Sink quiet;
    for (AnyWorld& world : worlds) {
        for (int tick = 0; tick < kMostTicksToRest; ++tick) step(world, {}, quiet);
        put_field(world, *millisecond, kTicksPerSecond - 1);
        for (const uint8_t clock : values_.fields()) {
            if (names_->fields[clock].role != FieldRole::Clock) continue;
            const uint64_t next_second = uint64_t{read_field(world, clock)} + 1;
            for (const uint8_t field : values_.fields()) {
                const Field& info = names_->fields[field];
                if (info.size == 1 || next_second < info.least ||
                    next_second > info.most_in(rules_))
                    continue;
                Moment moment{world, {}};
                put_field(moment.world, field, static_cast<uint32_t>(next_second));
                learn_from(moment);
            }
        }
    }
}

// Puts the machine where the row is tried, and changes the fields that its reason quotes.
void Explorer::lean_toward(Moment& moment, const MachineInfo& machine, uint8_t row) {
    const auto put_among = [&](const MachineInfo& one, fsm::States states) {
        const uint32_t count = names_->fields[one.field].most_in(rules_) + 1;
        const uint32_t first = draw_index(random_, count);
        for (uint32_t step = 0; step < count; ++step) {
            const auto state = static_cast<uint8_t>((first + step) % count);
            if (states.has(state)) return put_field(moment.world, one.field, state);
        }
    };
    const fsm::RowInfo info = machine.table->row(row);
    put_among(machine, info.from);
    const auto field_of = [&](const MachineInfo& one) {
        return names_->facts->in_version(names_->fields[one.field], rules_);
    };
    for (Field nested = field_of(machine); nested.owner != kNoMachine;) {
        const MachineInfo& parent = names_->machines[nested.owner];
        put_among(parent, fsm::States{nested.owner_states});
        nested = field_of(parent);
    }
    const std::vector<std::string> quoted = quoted_in(info.reason);
    const auto& tuning = names_->facts->constants;
    for (const std::string& name : quoted) {
        const std::optional<uint8_t> field =
            names_->find_field(name.starts_with("self.") ? machine.name + name.substr(4) : name);
        if (!field || std::count(values_.fields().begin(), values_.fields().end(), *field) == 0)
            continue;
        uint32_t value = values_.draw(moment.world, *field, random_);
        const std::string& beside = draw_from(random_, quoted);
        for (const TunedConstant& constant : std::span(tuning.items, tuning.count)) {
            if (beside == constant.name)
                value = values_.draw_beside(*field, constant.value, random_);
        }
        put_field(moment.world, *field, value);
    }
}

void Explorer::explore(size_t tries) {
    while (tries != 0) {
        Moment moment = draw_moment();
        disturb(moment);
        // What one tick begins, such as a message or a blow, the next often ends.
        do {
            learn_from(moment);
            moment = {trial_.after(), {moment.input.buttons, Action::None}};
        } while (--tries != 0 && one_in(random_, 3));
    }
}

Moment Explorer::draw_moment() {
    const Deck& deck = one_in(random_, 2) ? events_ : changes_;
    if (deck.all.empty() || one_in(random_, 32)) return opening_;
    return goals_[draw_from(random_, deck.all)].moment;
}

void Explorer::disturb(Moment& moment) {
    do {
        values_.disturb(moment.world, random_);
    } while (!one_in(random_, 3));
    if (one_in(random_, 4)) {
        const bool acts = !actions_.empty() && one_in(random_, 2);
        moment.input.action = acts ? draw_from(random_, actions_) : Action::None;
    }
    if (names_->is_steered && one_in(random_, 4))
        moment.input.buttons = static_cast<uint8_t>(draw_below(random_, 1U << count_of<Button>()));
    if (const auto millisecond = millisecond_field(names_->game); millisecond && one_in(random_, 4))
        put_field(moment.world, *millisecond, kTicksPerSecond - 1);
}

void Explorer::learn_from(const Moment& moment) {
    trial_.run(moment);
    for (const Feat feat : trial_.feats()) {
        const auto index = static_cast<uint32_t>(goals_.size());
        const auto [known, is_new] = goal_of_feat_.try_emplace(feat.key(), index);
        if (is_new) {
            goals_.push_back({feat, moment});
            deck_of(feat).all.push_back(index);
            deck_of(feat).left.push_back(index);
        } else if (one_in(random_, 16) && !is_finished(trial_.after())) {
            goals_[known->second].moment = moment;
        }
    }
}

Explorer::Deck& Explorer::deck_of(Feat feat) {
    if (feat.kind == Feat::Kind::Change) return changes_;
    return feat.kind == Feat::Kind::Event ? events_ : rows_;
}

std::optional<Goal> Explorer::next_goal() {
    is_turn_of_events_ = !is_turn_of_events_;
    const bool takes_event = changes_.all.empty() || (is_turn_of_events_ && !events_.all.empty());
    Deck& deck = !rows_.left.empty() ? rows_ : takes_event ? events_ : changes_;
    if (deck.all.empty()) return std::nullopt;
    if (deck.left.empty()) {
        deck.left = deck.all;
        if (&deck == &events_) rows_.left = rows_.all;
    }
    std::swap(deck.left[draw_index(random_, deck.left.size())], deck.left.back());
    const Goal& goal = goals_[deck.left.back()];
    deck.left.pop_back();
    return goal;
}

}  // namespace menagerie::host
