// The listed games' stored fields without their names, as fields.cpp walks them. The compiler makes
// these tables from the descriptions.
#pragma once

#include "core/listed.hpp"

namespace menagerie {
namespace packed_fields {

// A four-byte field keeps the top half of its upper limit.
struct Packed {
    uint8_t offset;
    uint8_t least_and_size;  // a nibble each
    uint16_t most;           // in the game's newest version
};

// One version of one game. That of a version which the game lacks is all zero.
struct Shape {
    uint8_t first_field;
    uint8_t end_field;
    uint8_t bytes;
};

// A field whose range was shorter in a version.
struct Narrowing {
    uint8_t field;  // among those of all games
    uint8_t rules;
    uint16_t most;
};

constexpr uint16_t packed_most(const Field& field, uint8_t rules) {
    return static_cast<uint16_t>(field.size == 4 ? field.most_in(rules) >> 16
                                                 : field.most_in(rules));
}

constexpr unsigned stored_count(const GameFacts& game, uint8_t rules) {
    unsigned count = 0;
    while (count < game.fields.count && game.fields[count].size != 0 &&
           game.fields[count].first_version <= rules)
        ++count;
    return count;
}

template <unsigned Fields, unsigned Narrowings>
struct Tables {
    Packed fields[Fields];
    Shape shapes[listed::kCount * listed::kNewestRules];
    Narrowing narrowings[Narrowings];
    unsigned field_count;
    unsigned narrowing_count;
};

// What does not fit is only counted.
template <unsigned Fields, unsigned Narrowings>
constexpr Tables<Fields, Narrowings> pack() {
    Tables<Fields, Narrowings> all{};
    for (uint8_t place = 0; place < listed::kCount; ++place) {
        const GameFacts game = listed::facts_at(place);
        for (uint8_t rules = 1; rules <= game.newest_rules; ++rules) {
            all.shapes[place * listed::kNewestRules + rules - 1] = {
                static_cast<uint8_t>(all.field_count),
                static_cast<uint8_t>(all.field_count + stored_count(game, rules)),
                static_cast<uint8_t>(game_checks::stored_bytes(game, rules))};
        }
        const unsigned stored = stored_count(game, game.newest_rules);
        for (unsigned at = 0; at < stored; ++at) {
            const Field& field = game.fields[at];
            const uint16_t most = packed_most(field, game.newest_rules);
            for (uint8_t rules = field.first_version; rules < game.newest_rules; ++rules) {
                if (packed_most(field, rules) == most) continue;
                if (all.narrowing_count < Narrowings)
                    all.narrowings[all.narrowing_count] = {static_cast<uint8_t>(all.field_count),
                                                           rules, packed_most(field, rules)};
                all.narrowing_count += 1;
            }
            if (all.field_count < Fields)
                all.fields[all.field_count] = {
                    field.offset, static_cast<uint8_t>(field.least << 4 | field.size), most};
            all.field_count += 1;
        }
    }
    return all;
}

constexpr unsigned kFieldCount = pack<1, 1>().field_count;
constexpr unsigned kNarrowingCount = pack<1, 1>().narrowing_count;
static_assert(kFieldCount <= kByteMax, "a program's games have at most 255 stored fields together");

constexpr auto kTables MENAGERIE_FLASH =
    pack<kFieldCount, kNarrowingCount != 0 ? kNarrowingCount : 1>();

}  // namespace packed_fields
}  // namespace menagerie
