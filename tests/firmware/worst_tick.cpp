#include "tests/firmware/worst_tick.hpp"

#include <cstring>
#include <fstream>
#include <random>
#include <sstream>

#include "app/catalog/catalog.hpp"

namespace menagerie::testing {
namespace {

// A climb ends after so many changes in a row that gain nothing.
constexpr int kPatience = 1500;
constexpr uint8_t kButtonSets = 1U << count_of<Button>();

// With the ranges that they have in that version.
std::vector<Field> stored_fields(GameId game, uint8_t rules) {
    const auto stored = host::catalog(game).fields.first(stored_fields_in(game, rules));
    std::vector<Field> fields(stored.begin(), stored.end());
    for (Field& field : fields) field.most = field.most_in(rules);
    return fields;
}

// Unlike set_field(), it runs no rule.
void put(AnyWorld& world, const Field& field, uint32_t value) {
    value = std::clamp(value, field.least, field.most);
    uint8_t* place = world.room + field.offset;
    const auto word = static_cast<uint16_t>(value);
    if (field.size == 1) *place = static_cast<uint8_t>(value);
    if (field.size == 2) std::memcpy(place, &word, sizeof word);
    if (field.size == 4) std::memcpy(place, &value, sizeof value);
}

Trial new_trial(GameId game, uint8_t rules) {
    Trial trial{};
    Setup setup{game, 1};
    setup.rules = rules;
    start(trial.world, setup);
    return trial;
}

class Climber {
  public:
    Climber(GameId game, uint8_t rules, Watched watched)
        : game_(game), rules_(rules), fields_(stored_fields(game, rules)), stopwatch_(watched) {}

    // Every field is at an edge. In every other such world, all deadlines and timers fall due.
    Trial edge_trial() {
        Trial trial = new_trial(game_, rules_);
        for (const Field& field : fields_) put(trial.world, field, edge_of(field, trial.world));
        change_input(trial);
        if (below(2) == 0) return trial;
        for (const Field& field : fields_) {
            const bool is_timer = std::string_view(field.name).ends_with("timer");
            if (field.role == FieldRole::Deadline || is_timer) put(trial.world, field, 1);
            if (field.role == FieldRole::Clock) put(trial.world, field, 0);
            if (field.role == FieldRole::Millisecond) put(trial.world, field, field.most);
        }
        return trial;
    }

    // It also takes changes that cost nothing, since a dear row often needs two of them.
    WorstTick climb(const Trial& from) {
        WorstTick worst{from, stopwatch_.time(from)};
        for (int idle = 0; idle < kPatience; ++idle) {
            Trial next = worst.trial;
            for (uint32_t left = 1 + below(4); left != 0; --left) change(next);
            const Cycles cycles = stopwatch_.time(next);
            if (cycles > worst.cycles) idle = 0;
            if (cycles >= worst.cycles) worst = {next, cycles};
        }
        return worst;
    }

    // Gives each field that does not matter the value that it has in a new world.
    WorstTick simplified(WorstTick worst) {
        const AnyWorld plain = new_trial(game_, rules_).world;
        for (size_t index = 0; index < fields_.size(); ++index) {
            Trial next = worst.trial;
            put(next.world, fields_[index], read_field(plain, index));
            const Cycles cycles = stopwatch_.time(next);
            if (cycles >= worst.cycles) worst = {next, cycles};
        }
        return worst;
    }

  private:
    uint32_t below(uint64_t count) { return static_cast<uint32_t>(random_() % count); }

    // An end of its range, a value beside that of a field like it, or any.
    uint32_t edge_of(const Field& field, const AnyWorld& world) {
        const uint32_t any = field.least + below(uint64_t{field.most} - field.least + 1);
        if (field.kind == FieldKind::Named || field.kind == FieldKind::Flag) return any;
        size_t like = below(fields_.size());
        while (fields_[like].size != field.size) like = below(fields_.size());
        const uint32_t other = read_field(world, like);
        const uint32_t choices[] = {field.least, field.least + 1,        field.most - 1,
                                    field.most,  other + below(3) - 1,   other + below(8192) - 4096,
                                    any,         field.least + below(32)};
        return choices[below(std::size(choices))];
    }

    void change_input(Trial& trial) {
        const std::vector<host::ActionInfo> actions = host::actions_of(trial.world);
        const size_t choice = below(actions.size() + 1);
        trial.input.action = choice == actions.size() ? Action::None : actions[choice].action;
        if (host::catalog(game_).is_steered) trial.input.buttons = below(kButtonSets);
    }

    // What one machine has found, another with the same table can do too.
    void copy_machine(AnyWorld& world) {
        const host::Catalog& catalog = host::catalog(game_);
        const host::MachineInfo& from = catalog.machines[below(catalog.machines.size())];
        const host::MachineInfo& to = catalog.machines[below(catalog.machines.size())];
        if (from.table != to.table) return;
        for (size_t index = 0; index < fields_.size(); ++index) {
            const std::string name = fields_[index].name;
            if (!name.starts_with(from.name + '.')) continue;
            const auto twin = catalog.find_field(to.name + name.substr(from.name.size()));
            if (twin) put(world, fields_[*twin], read_field(world, index));
        }
    }

    void change(Trial& trial) {
        const uint32_t kind = below(20);
        if (kind == 0) return change_input(trial);
        if (kind == 1) return copy_machine(trial.world);
        const Field& field = fields_[below(fields_.size())];
        put(trial.world, field, edge_of(field, trial.world));
    }

    GameId game_;
    uint8_t rules_;
    std::vector<Field> fields_;
    std::mt19937_64 random_{1};
    Stopwatch stopwatch_;
};

}  // namespace

std::string text_of(const Trial& trial) {
    const GameId game = trial.world.game;
    const uint8_t rules = rules_of(trial.world);
    const std::vector<Field> fields = stored_fields(game, rules);
    std::ostringstream text;
    text << host::catalog(game).name << " rules " << int{rules} << " buttons "
         << int{trial.input.buttons} << " action " << int{index_of(trial.input.action)};
    const AnyWorld plain = new_trial(game, rules).world;
    for (size_t index = 0; index < fields.size(); ++index) {
        const uint32_t value = read_field(trial.world, index);
        if (value != read_field(plain, index)) text << ' ' << fields[index].name << ' ' << value;
    }
    return text.str();
}

Trial trial_from(const std::string& line) {
    std::istringstream words(line);
    std::string name;
    words >> name;
    const GameId game = host::find_game(name).value();
    unsigned rules = 0;
    words >> name >> rules;
    const std::vector<Field> fields = stored_fields(game, rules);
    Trial trial = new_trial(game, rules);
    for (uint32_t value = 0; words >> name >> value;) {
        if (name == "buttons") {
            trial.input.buttons = value;
        } else if (name == "action") {
            trial.input.action = static_cast<Action>(value);
        } else {
            const auto index = host::catalog(game).find_field(name);
            if (!index) throw board::Fault("a pinned tick names no field: " + name);
            put(trial.world, fields[*index], value);
        }
    }
    return trial;
}

std::vector<Trial> pinned_trials() {
    std::vector<Trial> trials;
    std::ifstream lines(MENAGERIE_WORST_TICKS);
    for (std::string line; std::getline(lines, line);) trials.push_back(trial_from(line));
    return trials;
}

Stopwatch::Stopwatch(Watched watched)
    : rig(eeprom_with(make_eva(1, pet::Pace::Daily))),
      watched_(watched),
      view_(rig.variable("console::view")),
      input_(rig.variable("::input")),
      player_(rig.variable("::player")),
      lit_(rig.variable("lit_moments")) {
    if (watched == Watched::No) return;
    silence_ = rig.variable("moments_since_request");
    snapshot_wanted_ = rig.variable("snapshot_wanted");
    // Only the bytes go out: a client would end the watching as it left.
    link::Frame watch;
    watch.begin(1, link::kWatch);
    watch.seal();
    rig.board.send({watch.wire(), watch.wire_size()});
    rig.wait(100);
}

// A paused, dark console has no work, and a new snapshot leaves its live report empty.
void Stopwatch::rest() {
    view_[offsetof(console::View, screen)] = static_cast<uint8_t>(console::Screen::Menu);
    lit_[0] = 0;
    if (watched_ == Watched::Yes) {
        silence_[0] = 0;
        snapshot_wanted_[0] = 1;
        board::require(
            rig.board.run_until([&] { return snapshot_wanted_[0] == 0; }, milliseconds(50)),
            "the chip is not being watched");
    }
    rig.board.run_until_asleep();
    rig.board.parts().usart.output.clear();
    rig.board.parts().tones.clear();
}

Cycles Stopwatch::time(const Trial& trial, const std::function<void()>& as_it_begins) {
    board::Board& board = rig.board;
    rest();
    rig.poke(trial.world);
    view_[offsetof(console::View, screen)] = static_cast<uint8_t>(console::Screen::Play);
    view_[offsetof(console::View, game)] = index_of(trial.world.game);
    lit_[0] = kByteMax;
    // A tune that gives way to any other is about to begin its first note.
    const uint8_t player[] = {index_of(Cue::Play), 0, 0, 0, 1};
    board::require(player_.size() == sizeof player, "tunes::Player has other members");
    std::ranges::copy(player, player_.begin());

    const Cycles before = board.timing().all_ticks;
    board.run_until([&] { return board.is_in_tick(); }, milliseconds(10));
    std::memcpy(input_.data(), &trial.input, sizeof trial.input);
    if (as_it_begins) as_it_begins();
    const AnyWorld on_chip = listed::is_kept(trial.world.game) ? rig.eva() : rig.arcade();

    AnyWorld here = trial.world;
    Sink quiet;
    step(here, trial.input, quiet);
    if (fingerprint(on_chip) != fingerprint(here))
        throw board::Fault("the chip steps this world differently: " + text_of(trial));
    return board.timing().all_ticks - before;
}

WorstTick search_worst_tick(GameId game, uint8_t rules, Watched watched, int climbs,
                            std::span<const Trial> known) {
    const WithGame with_game(game, rules);
    Climber climber(game, rules, watched);
    WorstTick worst{new_trial(game, rules)};
    const auto climb_from = [&](const Trial& trial) {
        const WorstTick found = climber.climb(trial);
        if (found.cycles > worst.cycles) worst = found;
    };
    for (const Trial& trial : known) {
        if (trial.world.game == game && rules_of(trial.world) == rules) climb_from(trial);
    }
    for (; climbs > 0; --climbs) climb_from(climber.edge_trial());
    return climber.simplified(worst);
}

}  // namespace menagerie::testing
