#include "app/aiming/values.hpp"

#include <algorithm>
#include <cstring>

#include "app/recording/random_recording.hpp"

namespace menagerie::host {
namespace {

// Each is the first number that some integer type cannot hold.
constexpr uint32_t kEdges[] = {0x80, 0x100, 0x8000, 0x10000, 0x1000000, 0x80000000};

std::string_view last_part(std::string_view name) { return name.substr(name.rfind('.') + 1); }

bool is_large_number(const Field& field) {
    return field.kind != FieldKind::Flag && field.kind != FieldKind::Named && field.most > 16;
}

template <class Number>
void put(uint8_t* place, uint32_t value) {
    const auto number = static_cast<Number>(value);
    std::memcpy(place, &number, sizeof number);
}

}  // namespace

uint32_t draw_index(Random& random, size_t count) {
    return static_cast<uint32_t>((uint64_t{draw_long(random)} * count) >> 32);
}

void put_field(AnyWorld& world, uint8_t field, uint32_t value) {
    const Field& info = catalog(world.game).fields[field];
    uint8_t* const place = world.room + info.offset;
    switch (info.size) {
        case 1: return put<uint8_t>(place, value);
        case 2: return put<uint16_t>(place, value);
        default: return put<uint32_t>(place, value);
    }
}

Values::Values(GameId game, uint8_t rules)
    : names_(&catalog(game)), rules_(rules), kin_(names_->fields.size()) {
    const auto all = names_->fields;
    for (size_t index = 0; index < all.size(); ++index) {
        if (is_settable(all[index]) && all[index].first_version <= rules)
            fields_.push_back(static_cast<uint8_t>(index));
    }
    for (const uint8_t one : fields_) {
        for (const uint8_t other : fields_) {
            if (other == one || all[other].size != all[one].size || is_basic(all[other])) continue;
            // A namesake is the likeliest to be compared with it, and so is a deadline's clock.
            const bool is_close = last_part(all[other].name) == last_part(all[one].name) ||
                                  all[other].role == FieldRole::Clock;
            kin_[one].insert(kin_[one].end(), is_close ? 8 : 1, other);
        }
    }
    const auto& tuning = names_->facts->constants;
    for (const TunedConstant& constant : std::span(tuning.items, tuning.count))
        constants_.push_back(constant.value);
}

uint32_t Values::clamped(uint8_t field, int64_t value) const {
    const Field& info = names_->fields[field];
    return static_cast<uint32_t>(std::clamp<int64_t>(value, info.least, info.most_in(rules_)));
}

// Mostly tiny, and of any size at times.
int64_t Values::draw_noise(Random& random) const {
    const uint16_t kind = draw_below(random, 8);
    if (kind < 2) return 0;
    const int64_t size = kind < 4    ? 1
                         : kind == 4 ? draw_from(random, constants_)
                                     : draw_word(random) >> draw_below(random, 16);
    return one_in(random, 2) ? size : -size;
}

uint32_t Values::draw_beside(uint8_t field, uint32_t value, Random& random) const {
    return clamped(field, int64_t{value} - 1 + draw_below(random, 3));
}

uint32_t Values::draw(const AnyWorld& world, uint8_t field, Random& random) const {
    const Field& info = names_->fields[field];
    const uint32_t most = info.most_in(rules_);
    const uint32_t any = info.least + draw_index(random, uint64_t{most} - info.least + 1);
    if (!is_large_number(info)) return any;
    const auto near = [&](uint32_t value) {
        return value > most ? any : clamped(field, value + draw_noise(random));
    };
    switch (draw_below(random, 9)) {
        case 0: return draw_beside(field, info.least, random);
        case 1: return near(most);
        case 2: {
            const auto count =
                std::upper_bound(std::begin(kEdges), std::end(kEdges), most) - kEdges;
            return count == 0 ? any
                              : near(kEdges[draw_index(random, count)] - draw_below(random, 2));
        }
        // Where a carry leaves the low byte or word.
        case 3: return draw_beside(field, any | (one_in(random, 2) ? kByteMax : kWordMax), random);
        case 4: {
            const uint32_t constant = draw_from(random, constants_);
            return constant > most ? any : draw_beside(field, constant, random);
        }
        case 5:
        case 6:
            return kin_[field].empty() ? any
                                       : near(read_field(world, draw_from(random, kin_[field])));
        case 7: return near(read_field(world, field));
        default: return any;
    }
}

void Values::disturb(AnyWorld& world, Random& random) const {
    const uint8_t field = draw_from(random, fields_);
    if (!kin_[field].empty() && one_in(random, 4)) {
        const uint8_t model = draw_from(random, kin_[field]);
        const auto next = static_cast<uint8_t>(field + 1);
        if (next < kin_.size() && std::count(kin_[next].begin(), kin_[next].end(), model + 1) > 1) {
            put_field(world, field, clamped(field, read_field(world, model) + draw_noise(random)));
            put_field(world, next,
                      clamped(next, read_field(world, model + 1) + draw_noise(random)));
            return;
        }
    }
    put_field(world, field, draw(world, field, random));
}

}  // namespace menagerie::host
