// Draws the values at which rules and arithmetic go wrong, for any game, from its description.
#pragma once

#include "app/catalog/catalog.hpp"

namespace menagerie::host {

uint32_t draw_index(Random& random, size_t count);

template <class List>
const auto& draw_from(Random& random, const List& list) {
    return list[draw_index(random, std::size(list))];
}

// Unlike set_field(), it runs no rule. The value must be in range.
void put_field(AnyWorld& world, uint8_t field, uint32_t value);

class Values {
  public:
    Values(GameId game, uint8_t rules);

    // Those that a `set` line of this version may change.
    const std::vector<uint8_t>& fields() const { return fields_; }

    // At or near the end of its range, an 8-, 16- or 32-bit edge, one of the game's constants,
    // another field or its present value. Or else any.
    uint32_t draw(const AnyWorld& world, uint8_t field, Random& random) const;

    // Changes a field, or brings two neighbours near their namesakes, as one's x and y to
    // another's.
    void disturb(AnyWorld& world, Random& random) const;

    // Within one of `value`, and in range.
    uint32_t draw_beside(uint8_t field, uint32_t value, Random& random) const;

  private:
    uint32_t clamped(uint8_t field, int64_t value) const;
    int64_t draw_noise(Random& random) const;

    const Catalog* names_;
    uint8_t rules_;
    std::vector<uint8_t> fields_;
    std::vector<uint32_t> constants_{0};
    // For each field, the others of its size and range.
    std::vector<std::vector<uint8_t>> kin_;
};

}  // namespace menagerie::host
