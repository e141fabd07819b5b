#include "app/recording/random_recording.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/recording/bot.hpp"

namespace menagerie::host {
namespace {

uint32_t draw_long(Random& random) {
    const uint32_t high = draw_word(random);
    return (high << 16) | draw_word(random);
}

bool one_in(Random& random, uint16_t count) { return draw_below(random, count) == 0; }

// Where rules change their minds, and where 8-, 16- and 32-bit arithmetic does.
constexpr uint32_t kThresholds[] = {1,   20,     50,     80,      100,       128,
                                    256, 0x8000, 0xFFFF, 0x10000, 0x80000000};

uint32_t edge_value(const Field& field, Random& random) {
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

class Generator {
  public:
    Generator(GameId game, Style style, uint32_t seed)
        : style_(style), bot_(make_bot(game, seed)), recorder_(recording_from(setup(game, seed))) {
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
    Setup setup(GameId game, uint32_t seed) {
        seed_random(random_, ~seed);
        if (game != GameId::Pet) return {game, seed};
        const pet::Pace pace = one_in(random_, 3) ? pet::Pace::Daily : pet::Pace::Lively;
        return {game, seed, pace, one_in(random_, 4)};
    }

    Input random_input() {
        const bool is_pet = world_.game == GameId::Pet;
        if (!is_pet && one_in(random_, 200)) held_ = static_cast<uint8_t>(draw_below(random_, 32));
        const auto action = static_cast<Action>(draw_below(random_, count_of<Action>()));
        const bool acts = one_in(random_, is_pet ? 150 : 500) && has_action(world_.game, action);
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
    void set(std::string_view name, uint32_t value) {
        set(*catalog(world_.game).find_field(name), value);
    }

    void meddle() {
        if (is_finished(world_)) return revive();
        if (style_ == Style::Deep) return jump_ahead();
        const auto index =
            static_cast<uint8_t>(draw_below(random_, stored_field_count(world_.game)));
        const Field& field = catalog(world_.game).fields[index];
        if (is_settable(field)) set(index, edge_value(field, random_));
    }

    // A finished game would compare nothing but its tick from here on.
    void revive() {
        const Catalog& names = catalog(world_.game);
        for (uint8_t index = 0; index < stored_field_count(world_.game); ++index) {
            const std::string_view name = names.fields[index].name;
            if (name.ends_with("health")) set(index, names.fields[index].most);
        }
        for (const MachineInfo& machine : names.machines) {
            const auto state = static_cast<uint8_t>(read_field(world_, machine.id));
            if (machine.table->final_states.has(state)) set(machine.id, machine.table->first_state);
        }
        if (world_.game == GameId::Pirate) set("kills", 0);
    }

    void jump_ahead() {
        if (world_.game == GameId::Pet) {
            if (one_in(random_, 3)) set("mood.state", draw_below(random_, count_of<pet::Mood>()));
            return hasten_a_deadline();
        }
        if (!one_in(random_, 8)) return;
        const bool first = one_in(random_, 2);
        if (world_.game == GameId::Dragon) {
            const uint32_t value = draw_below(random_, 60);
            set(first ? "dragon.hunger" : "dragon.health", first ? 40 + value : value);
        } else if (first) {
            set("kills", world_.pirate.kills + draw_below(random_, 8));
        } else {
            set("pirate.health", world_.pirate.protector.state == pirate::ProtectorState::Heal
                                     ? 95
                                     : 1 + draw_below(random_, 60));
        }
    }

    void hasten_a_deadline() {
        const auto fields = catalog(GameId::Pet).fields;
        const uint32_t delay = one_in(random_, 4) ? 1 : 0;
        for (;;) {
            const auto index = static_cast<uint8_t>(draw_below(random_, fields.size()));
            if (fields[index].kind == FieldKind::Deadline)
                return set(index, world_.pet.clock + delay);
            if (fields[index].kind == FieldKind::MoodDeadline) {
                return set(index, world_.pet.mood_clock + delay);
            }
        }
    }

    Style style_;
    Random random_{};
    std::unique_ptr<Bot> bot_;
    Recorder recorder_;
    AnyWorld world_{};
    Sink quiet_;
    uint8_t held_ = 0;
};

}  // namespace

Recording random_recording(GameId game, Style style, uint32_t seed, uint64_t ticks) {
    return Generator(game, style, seed).generate(ticks);
}

Recording random_recording(uint32_t series_seed, uint32_t index, uint64_t ticks) {
    const auto kGameCount = static_cast<uint32_t>(games().size());
    constexpr Style kStyles[] = {Style::Deep, Style::Edges, Style::Mash};
    Random random{};
    seed_random(random, series_seed);
    return random_recording(games()[index % kGameCount],
                            kStyles[index / kGameCount % std::size(kStyles)],
                            draw_long(random) + index, ticks);
}

AnyWorld random_world(GameId game, Random& random) {
    std::vector<uint8_t> bytes{index_of(game)};
    for (const Field& field : catalog(game).fields) {
        const uint32_t value = edge_value(field, random);
        for (int byte = 0; byte < field.size; ++byte) {
            bytes.push_back(static_cast<uint8_t>(value >> (8 * byte)));
        }
    }
    AnyWorld world{};
    deserialise(world, bytes.data(), static_cast<uint8_t>(bytes.size()));
    return world;
}

}  // namespace menagerie::host
