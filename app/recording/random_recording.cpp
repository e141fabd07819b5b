#include "app/recording/random_recording.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"

namespace menagerie::host {
namespace {

// Values at which the games' rules have a threshold, or 8-, 16- and 32-bit arithmetic overflows.
constexpr uint32_t kThresholds[] = {1,   20,     50,     80,      100,       128,
                                    256, 0x8000, 0xFFFF, 0x10000, 0x80000000};

constexpr uint16_t kMeanTicksBetweenPresses = 200;
constexpr uint16_t kMeanTicksBetweenSteeredActions = 500;
constexpr uint16_t kMeanTicksBetweenMenuActions = 150;

// One time in four an end of the field's range, one in four a value at or beside a threshold if
// that is in range, and otherwise any value.
uint32_t edge_value(Field field, uint8_t rules, Random& random) {
    field.most = field.most_in(rules);
    const uint16_t kind = draw_below(random, 4);
    if (kind == 0) return one_in(random, 2) ? field.least : field.most;
    if (kind == 1) {
        const uint32_t threshold = kThresholds[draw_below(random, std::size(kThresholds))];
        const uint32_t value = threshold - 1 + draw_below(random, 3);
        if (value >= field.least && value <= field.most) return value;
    }
    const uint64_t choices = uint64_t{field.most} - field.least + 1;
    return field.least + static_cast<uint32_t>((draw_long(random) * choices) >> 32);
}

// Seeds the generator too.
Setup draw_setup(GameId game, uint32_t seed, uint8_t rules, Random& random) {
    seed_random(random, ~seed);
    Setup made{.game = game, .seed = seed, .rules = rules};
    const Catalog& names = catalog(game);
    for (size_t place = 0; place < names.options.size(); ++place) {
        const Field& field = names.fields[names.options[place]];
        // The default is the likeliest.
        if (field.first_version > rules || !one_in(random, 3 + place)) continue;
        const uint32_t most = field.most_in(rules);
        set_option(made, place, most <= 1 ? most : 1 + draw_below(random, most));
    }
    return made;
}

class Generator {
  public:
    Generator(GameId game, Style style, uint32_t seed, uint8_t rules)
        : style_(style),
          player_(player_of(game)),
          bot_(make_bot(game, seed)),
          recorder_(recording_from(draw_setup(game, seed, rules, random_))) {
        world_ = first_world(recorder_.recording());
    }

    Recording generate(uint64_t ticks) {
        constexpr uint16_t kMeanTicksBetweenSets = 250;
        for (uint64_t tick = 0; tick < ticks; ++tick) {
            if (style_ != Style::Mash && one_in(random_, kMeanTicksBetweenSets)) meddle();
            const Input input = style_ == Style::Deep ? guided_input() : random_input();
            step(world_, input, quiet_);
            recorder_.played(input);
        }
        return recorder_.recording();
    }

  private:
    Input random_input() {
        const Catalog& names = catalog(world_.game);
        if (names.is_steered && one_in(random_, kMeanTicksBetweenPresses))
            held_ = static_cast<uint8_t>(draw_below(random_, 1U << count_of<Button>()));
        const size_t numbers = std::max<size_t>(count_of<Action>(),
                                                names.facts->actions.last_in(rules_of(world_)) + 1);
        const auto action = static_cast<Action>(draw_below(random_, numbers));
        const bool acts = one_in(random_, names.is_steered ? kMeanTicksBetweenSteeredActions
                                                           : kMeanTicksBetweenMenuActions) &&
                          has_action(world_.game, action, rules_of(world_));
        return {held_, acts ? action : Action::None};
    }

    Input guided_input() {
        const Input chosen = bot_->decide(world_);
        const Action stray = random_input().action;
        return {chosen.buttons, chosen.action != Action::None ? chosen.action : stray};
    }

    void set(uint8_t field, uint32_t value) {
        if (set_field(world_, field, value, quiet_)) recorder_.set(field, value);
    }
    Meddling meddling() {
        return {world_, random_, [this](std::string_view name, uint32_t value) {
                    set(*catalog(world_.game).find_field(name), value);
                }};
    }

    void meddle() {
        if (is_finished(world_)) return revive();
        if (style_ == Style::Deep)
            return (player_.jump_ahead != nullptr ? player_.jump_ahead
                                                  : hasten_a_deadline)(meddling());
        const auto fields = catalog(world_.game).fields;
        const auto is_stored = [&](const Field& field) {
            return field.size != 0 && field.first_version <= rules_of(world_);
        };
        const auto index = static_cast<uint8_t>(
            draw_below(random_, std::count_if(fields.begin(), fields.end(), is_stored)));
        if (is_settable(fields[index]))
            set(index, edge_value(fields[index], rules_of(world_), random_));
    }

    // A finished game would compare nothing but its tick from here on.
    void revive() {
        const Catalog& names = catalog(world_.game);
        for (uint8_t index = 0; index < stored_fields_in(world_.game, rules_of(world_)); ++index) {
            const std::string_view name = names.fields[index].name;
            if (name.ends_with("health")) set(index, names.fields[index].most_in(rules_of(world_)));
        }
        for (const MachineInfo& machine : machines_of(world_)) {
            if (machine.table->final_states.has(state_of(world_, machine)))
                set(machine.field, machine.table->first_state);
        }
        if (player_.revive != nullptr) player_.revive(meddling());
    }

    Style style_;
    Player player_;
    Random random_{};
    std::unique_ptr<Bot> bot_;
    Recorder recorder_;
    AnyWorld world_{};
    Sink quiet_;
    uint8_t held_ = 0;
};

}  // namespace

uint32_t draw_long(Random& random) {
    const uint32_t high = draw_word(random);
    return (high << 16) | draw_word(random);
}

Setup random_setup(GameId game, uint32_t seed, uint8_t rules) {
    Random random{};
    return draw_setup(game, seed, rules, random);
}

Recording random_recording(GameId game, Style style, uint32_t seed, uint64_t ticks, uint8_t rules) {
    return Generator(game, style, seed, rules).generate(ticks);
}

Recording recording_of_round(GameId game, uint64_t round, uint32_t seed, uint64_t ticks,
                             uint8_t newest) {
    constexpr Style kStyles[] = {Style::Deep, Style::Edges, Style::Mash};
    const auto rules = static_cast<uint8_t>(newest - round / std::size(kStyles) % newest);
    return random_recording(game, kStyles[round % std::size(kStyles)], seed, ticks, rules);
}

AnyWorld random_world(GameId game, Random& random, uint8_t rules) {
    AnyWorld world{};
    start(world, {.game = game, .rules = rules});
    std::vector<uint8_t> bytes(kMaxWorldBytes);
    bytes.resize(serialise(world, bytes.data()));
    // The fields follow the number of the game and, from version 2 on, that of the rules.
    size_t at = rules == 1 ? 1 : 2;
    for (const Field& field : catalog(game).fields) {
        if (field.first_version > rules) continue;
        const uint32_t value = edge_value(field, rules, random);
        for (int byte = 0; byte < field.size; ++byte)
            bytes[at++] = static_cast<uint8_t>(value >> (8 * byte));
    }
    deserialise(world, bytes.data(), static_cast<uint8_t>(bytes.size()));
    return world;
}

void hasten_a_deadline(const Meddling& game) {
    const Catalog& names = catalog(game.world.game);
    if (names.facts->count_of_role(FieldRole::Deadline, rules_of(game.world)) == 0) return;
    const uint32_t delay = one_in(game.random, 4) ? 1 : 0;
    // Only the fields of the world's version are counted, so that a new version of the rules does
    // not change what a seed generates for an older one.
    const auto count =
        std::count_if(names.fields.begin(), names.fields.end(),
                      [&](const Field& field) { return is_listed(field, game.world); });
    for (;;) {
        const Field& field = names.fields[draw_below(game.random, count)];
        if (field.role == FieldRole::Deadline && is_listed(field, game.world))
            return game.set(field.name,
                            read_field(game.world, names.facts->clock_of(field)) + delay);
    }
}

}  // namespace menagerie::host
