#include "native/compare/difference.hpp"

#include <algorithm>

namespace menagerie::native {

const Difference::Side* Difference::stopped_side() const {
    const auto side =
        std::find_if(sides.begin(), sides.end(), [](const Side& one) { return one.has_stopped; });
    return side == sides.end() ? nullptr : &*side;
}

const Difference::Side& Difference::trusted_side() const {
    const auto votes_for = [&](const Side& side) {
        return std::count_if(sides.begin(), sides.end(), [&](const Side& other) {
            return !side.has_stopped && other.world == side.world && other.events == side.events;
        });
    };
    return *std::max_element(sides.begin(), sides.end(), [&](const Side& one, const Side& other) {
        return votes_for(one) < votes_for(other);
    });
}

uint32_t stored_value(const host::Recording& recording, const Bytes& world, uint8_t field) {
    const auto fields = host::catalog(recording.game()).fields;
    // The fields follow the number of the game and, from version 2 on, that of the rules.
    size_t offset = recording.setup.rules == 1 ? 1 : 2;
    for (const Field& before : fields.first(field)) offset += before.size;
    uint32_t value = 0;
    for (size_t at = std::min(offset + fields[field].size, world.size()); at > offset; --at)
        value = (value << 8) | world[at - 1];
    return value;
}

std::vector<uint8_t> differing_fields(const host::Recording& recording,
                                      const Difference& difference) {
    const auto fields = host::catalog(recording.game()).fields;
    std::vector<uint8_t> differing;
    for (size_t index = 0; index < fields.size(); ++index) {
        const auto field = static_cast<uint8_t>(index);
        if (fields[field].first_version > recording.setup.rules) continue;
        const uint32_t trusted = stored_value(recording, difference.trusted_side().world, field);
        const auto differs = [&](const Difference::Side& side) {
            return !side.has_stopped && stored_value(recording, side.world, field) != trusted;
        };
        if (std::any_of(difference.sides.begin(), difference.sides.end(), differs))
            differing.push_back(field);
    }
    std::stable_partition(differing.begin(), differing.end(),
                          [&](uint8_t field) { return !host::is_basic(fields[field]); });
    return differing;
}

host::Recording cut_at(const host::Recording& recording, const Difference& difference) {
    host::Recording cut = host::cut_at(recording, difference.tick);
    cut.expectations.clear();
    uint32_t sets_left = difference.sets;
    for (size_t at = cut.lines.size(); sets_left != 0; ++at) {
        if (recording.lines[at].verb != host::Verb::Set) continue;
        cut.lines.push_back(recording.lines[at]);
        --sets_left;
    }
    return cut;
}

}  // namespace menagerie::native
