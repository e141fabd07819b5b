#include "core/fields.hpp"

#include <string.h>

#include "core/base/crc.hpp"
#include "core/packed_fields.hpp"

namespace menagerie {
namespace {

using namespace packed_fields;

constexpr bool kHasVersions = listed::kNewestRules != 1;

constexpr uint8_t kSizeBits = 0x0F;
constexpr uint8_t size_of(Packed field) { return field.least_and_size & kSizeBits; }
constexpr uint8_t least_of(Packed field) { return field.least_and_size / 0x10U; }

MENAGERIE_ONE_COPY Shape shape_of(GameId game, uint8_t rules) {
    const uint8_t place = listed::place_of(game);
    if (!kIsChip && place >= listed::kCount) return {0, 0, 1};
    const uint8_t index = place * listed::kNewestRules + (kHasVersions ? rules - 1 : 0);
    return from_flash(kTables.shapes[index]);
}

// The narrowings are few, so they become comparisons, and their table stays off the chip.
constexpr uint16_t narrowed(game_steps::Number<kNarrowingCount> /*end*/, uint16_t most,
                            uint8_t /*index*/, uint8_t /*rules*/) {
    return most;
}

template <unsigned Nth>
MENAGERIE_INLINE uint16_t narrowed(game_steps::Number<Nth> /*nth*/, uint16_t most, uint8_t index,
                                   uint8_t rules) {
    constexpr Narrowing kWas = kTables.narrowings[Nth];
    if (rules == kWas.rules && index == kWas.field) return kWas.most;
    return narrowed(game_steps::Number<Nth + 1>{}, most, index, rules);
}

// `index` counts among the fields of all games.
MENAGERIE_ONE_COPY Packed field_at(uint8_t index, uint8_t rules) {
    Packed field = from_flash(kTables.fields[index]);
    field.most = narrowed(game_steps::Number<0>{}, field.most, index, rules);
    return field;
}

MENAGERIE_ONE_COPY bool in_range(uint32_t value, Packed field) {
    if (value < least_of(field)) return false;
    return (size_of(field) == 4 ? value >> 16 : value) <= field.most;
}

// The compiler folds this to a constant.
MENAGERIE_INLINE bool is_little_endian() {
    const uint16_t one = 1;
    return *reinterpret_cast<const uint8_t*>(&one) == 1;
}

// Copies a number between memory and its little-endian form, in either direction.
MENAGERIE_ONE_COPY void copy_number(void* to, const void* from, uint8_t size) {
    for (uint8_t i = 0; i < size; ++i) {
        const uint8_t source = is_little_endian() ? i : size - 1 - i;
        static_cast<uint8_t*>(to)[i] = static_cast<const uint8_t*>(from)[source];
    }
}

MENAGERIE_ONE_COPY uint32_t little_endian(const uint8_t* bytes, uint8_t size) {
    uint32_t value = 0;
    for (bytes += size; size != 0; --size) value = (value << 8) | *--bytes;
    return value;
}

// What a serialised world begins with.
struct Opening {
    GameId game;
    uint8_t rules;
};

MENAGERIE_INLINE Opening read_opening(const uint8_t*& bytes) {
    const uint8_t first = *bytes++;
    if (!kHasVersions || (first & kVersionFollows) == 0) return {static_cast<GameId>(first), 1};
    return {static_cast<GameId>(first - kVersionFollows), *bytes++};
}

// Checks each field, and stores it too if given a world.
MENAGERIE_ONE_COPY bool unpack(AnyWorld* world, const uint8_t* bytes, uint8_t count) {
    if (count < 2) return false;
    const bool is_short = (*bytes & kVersionFollows) == 0;
    const Opening opening = read_opening(bytes);
    // Version 1 has only the short opening.
    if (kHasVersions && !is_short && (opening.rules < 2 || opening.rules > listed::kNewestRules))
        return false;
    if (listed::place_of(opening.game) >= listed::kCount) return false;
    const Shape shape = shape_of(opening.game, opening.rules);
    if (count != shape.bytes) return false;
    if (world != nullptr) {
        memset(world, 0, sizeof *world);
        world->game = opening.game;
        if (kHasVersions) basics_of(*world).later_rules = opening.rules - 1;
    }
    for (uint8_t index = shape.first_field; index != shape.end_field; ++index) {
        const Packed field = field_at(index, opening.rules);
        if (!in_range(little_endian(bytes, size_of(field)), field)) return false;
        if (world != nullptr) copy_number(world->room + field.offset, bytes, size_of(field));
        bytes += size_of(field);
    }
    return true;
}

// In front of the first other field, a machine's id is its index.
constexpr unsigned leading_machines(const GameFacts& game) {
    unsigned count = 0;
    while (count < game.count_of_role(FieldRole::Machine, game.newest_rules) &&
           game.index_of_role(FieldRole::Machine, count) == count)
        ++count;
    return count;
}

template <class World, unsigned Index>
struct FindMachine {
    static MENAGERIE_INLINE void run(const uint8_t& field, uint8_t& next_id, uint8_t& found) {
        if (field == Index) found = next_id;
        ++next_id;
    }
};

// The id of the machine whose state a field is, or kNoMachine.
MENAGERIE_INLINE uint8_t machine_at(GameId id, uint8_t field) {
    uint8_t found = kNoMachine;
    listed::with_game(id, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr unsigned kLeading = leading_machines(description_of<World>());
        uint8_t next_id = kLeading;
        game_steps::ForEach<FindMachine, World, FieldRole::Machine, kLeading>::run(field, next_id,
                                                                                   found);
        if (field < kLeading) found = field;
    });
    return found;
}

template <uint8_t Place, uint8_t Version = listed::kNewestRules>
constexpr uint8_t end_of_fields(uint8_t rules) {
    constexpr uint8_t kEnd = kTables.shapes[Place * listed::kNewestRules + Version - 1].end_field;
    constexpr uint8_t kBefore = Version == 1 ? 1 : Version - 1;
    return Version == 1 || rules == Version ? kEnd : end_of_fields<Place, kBefore>(rules);
}

// Puts the fields that a version added at the bottom of their ranges. On the chip, an older world
// has just been read, so they are 0.
template <uint8_t Place>
MENAGERIE_INLINE void begin_fields(AnyWorld& world, uint8_t rules) {
    const uint8_t end = end_of_fields<Place>(rules);
    for (uint8_t index = end_of_fields<Place>(rules - 1); index != end; ++index) {
        const Packed field = field_at(index, rules);
        const uint8_t least[sizeof(uint32_t)] = {least_of(field)};
        if (kIsChip) {
            world.room[field.offset] = least_of(field);
        } else {
            copy_number(world.room + field.offset, least, size_of(field));
        }
    }
}

}  // namespace

uint8_t machine_count(GameId id) {
    uint8_t count = 0;
    listed::with_game(id, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr uint8_t kCount = description_of<World>().count_of_role(FieldRole::Machine, 1);
        count = kCount;
    });
    return count;
}

uint8_t stored_field_count(GameId game) { return stored_fields_in(game, 1); }

uint8_t stored_fields_in(GameId game, uint8_t rules) {
    const Shape shape = shape_of(game, rules);
    return shape.end_field - shape.first_field;
}

uint32_t read_field(const AnyWorld& world, uint8_t index) {
    const Packed field = field_at(shape_of(world.game, 1).first_field + index, 1);
    uint8_t bytes[sizeof(uint32_t)] = {};
    copy_number(bytes, world.room + field.offset, size_of(field));
    return little_endian(bytes, sizeof bytes);
}

bool set_field(AnyWorld& world, uint8_t index, uint32_t value, Sink& sink) {
    GameId id = world.game;  // avr-g++ 5 cannot capture a const
    const uint8_t rules = listed::rules_of(world);
    const Shape shape = shape_of(id, rules);
    if (index >= static_cast<uint8_t>(shape.end_field - shape.first_field)) return false;
    const Packed field = field_at(shape.first_field + index, rules);
    if (!in_range(value, field)) return false;
    uint8_t* place = world.room + field.offset;
    uint8_t machine = machine_at(id, index);
    if (machine == kNoMachine) {
        uint8_t bytes[sizeof value];
        copy_number(bytes, &value, sizeof value);
        copy_number(place, bytes, size_of(field));
        return true;
    }
    auto state = static_cast<uint8_t>(value);
    emit(sink, {machine, kSetRow, *place, state});
    listed::with_game(id, [&](auto game) {
        run_on_exit(world_in<typename decltype(game)::World>(world), machine);
    });
    *place = state;
    listed::with_game(id, [&](auto game) {
        run_on_enter(world_in<typename decltype(game)::World>(world), machine);
    });
    basics_of(world).cue = Cue::None;
    return true;
}

MENAGERIE_ONE_COPY uint8_t serialise(const AnyWorld& world, uint8_t* bytes) {
    const uint8_t rules = listed::rules_of(world);
    *bytes = index_of(world.game);
    if (rules != 1) {
        *bytes |= kVersionFollows;
        *++bytes = rules;
    }
    ++bytes;
    const Shape shape = shape_of(world.game, rules);
    const Packed* field = &kTables.fields[shape.first_field];
    for (uint8_t left = shape.end_field - shape.first_field; left != 0; --left, ++field) {
        const uint8_t size = from_flash(field->least_and_size) & kSizeBits;
        copy_number(bytes, world.room + from_flash(field->offset), size);
        bytes += size;
    }
    return shape.bytes;
}

bool is_valid_world(const uint8_t* bytes, uint8_t count) { return unpack(nullptr, bytes, count); }

MENAGERIE_ONE_COPY bool deserialise(AnyWorld& world, const uint8_t* bytes, uint8_t count) {
    return is_valid_world(bytes, count) && unpack(&world, bytes, count);
}

bool migrate(AnyWorld& any) {
    bool was_older = false;
    listed::with_game(any.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kUpgrade = description_of<World>().upgrade;
        constexpr uint8_t kNewest = NewestRules<World>::kValue;
        World& world = world_in<World>(any);
        for (uint8_t rules = 2; rules <= kNewest; ++rules) {
            if (world.base.later_rules != rules - 2) continue;
            begin_fields<decltype(game)::kPlace>(any, rules);
            ++world.base.later_rules;
            begin_machines(world, rules, rules);
            kUpgrade(world, rules);
            world.base.cue = Cue::None;
            was_older = true;
        }
    });
    return was_older;
}

uint32_t fingerprint(const AnyWorld& world) {
    uint8_t bytes[kMaxWorldBytes];
    const uint8_t count = serialise(world, bytes);
    return crc32(bytes, count);
}

}  // namespace menagerie
