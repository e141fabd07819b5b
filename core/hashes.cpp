// The hashes by which the two ends of a link tell whether they play alike. Each table's hash is a
// constant of another file, which the linker folds into these sums.
#include "core/fields.hpp"
#include "core/packed_fields.hpp"

namespace menagerie {
namespace {

using fsm::mix;
using fsm::mix_text;

constexpr uint16_t fields_hash(const GameFacts& game, uint8_t rules) {
    uint16_t hash = 0;
    const unsigned stored = packed_fields::stored_count(game, rules);
    for (unsigned at = 0; at < stored; ++at)
        hash = mix(mix_text(hash, game.fields[at].name),
                   packed_fields::packed_most(game.fields[at], rules));
    return hash;
}

constexpr uint16_t all_first_fields_hash() {
    uint16_t hash = fields_hash(listed::facts_at(0), 1);
    for (uint8_t place = 1; place < listed::kCount; ++place)
        hash = mix(hash, fields_hash(listed::facts_at(place), 1));
    return hash;
}

// All of a version but its tables.
template <class World>
constexpr uint16_t description_hash(uint8_t rules) {
    const GameDescription<World> game = description_of<World>();
    uint16_t hash = mix(mix_text(fields_hash(game, rules), game.name), game.actions.last_in(rules));
    const unsigned stored = packed_fields::stored_count(game, rules);
    for (unsigned at = 0; at < stored; ++at) {
        const Field field = game.in_version(game.fields[at], rules);
        hash = mix(mix(mix(mix_text(hash, field.clock), index_of(field.role)), field.owner),
                   field.owner_states);
    }
    for (unsigned at = 0; at < game.constants.count; ++at) {
        const TunedConstant& constant = game.constants[at];
        if (constant.first_version <= rules)
            hash = mix(mix(hash, static_cast<uint16_t>(constant.value)),
                       static_cast<uint16_t>(constant.value >> 16));
    }
    for (unsigned place = 0; place < game.count_of_role(FieldRole::Machine); ++place) {
        const uint8_t id = game_steps::step_at<World>(place).id;
        if (game.machine(id).first_version <= rules) hash = mix(hash, id);
    }
    return hash;
}

template <class World, uint8_t Rules,
          unsigned Count = description_of<World>().count_of_role(FieldRole::Machine, Rules)>
struct MachineHashes {
    static MENAGERIE_INLINE uint16_t sum() {
        constexpr const fsm::Table* kTable = description_of<World>().machine(Count - 1).table;
        return mix(MachineHashes<World, Rules, Count - 1>::sum(), kTable->hashes[Rules - 1]);
    }
};

template <class World, uint8_t Rules>
struct MachineHashes<World, Rules, 0> {
    static constexpr uint16_t sum() { return 0; }
};

template <class World, uint8_t Rules = NewestRules<World>::kValue>
uint16_t hash_of(uint8_t rules) {
    constexpr uint16_t kDescribed = description_hash<World>(Rules);
    constexpr uint8_t kBefore = Rules == 1 ? 1 : Rules - 1;
    if (Rules != 1 && rules < Rules) return hash_of<World, kBefore>(rules);
    return kDescribed + MachineHashes<World, Rules>::sum();
}

}  // namespace

uint16_t tables_hash() {
    constexpr uint16_t kFieldsHash = all_first_fields_hash();
    uint16_t hash = kFieldsHash;
    listed::for_each_game(
        [&](auto game) { hash += MachineHashes<typename decltype(game)::World, 1>::sum(); });
    return hash;
}

uint16_t rules_hash(GameId id, uint8_t rules) {
    uint16_t hash = 0;
    listed::with_game(id,
                      [&](auto game) { hash = hash_of<typename decltype(game)::World>(rules); });
    return hash;
}

}  // namespace menagerie
