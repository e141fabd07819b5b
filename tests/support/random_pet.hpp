// Any Eva that may be kept, whether or not play has ever led to her.
#pragma once

#include "app/catalog/catalog.hpp"
#include "app/recording/random_recording.hpp"

namespace menagerie::test {

// Every field is at random. A deadline that host::as_pet() would refuse is as late as it allows.
inline AnyWorld random_pet(Random& random) {
    AnyWorld world = host::random_world(GameId::Pet, random, newest_rules(GameId::Pet));
    const std::span<const Field> fields = host::catalog(GameId::Pet).fields;
    const pet::Seconds furthest = pet::furthest_deadline(world.pet);
    Sink quiet;
    for (size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].kind == FieldKind::Deadline && host::value_of(world, index) > furthest) {
            set_field(world, index, furthest, quiet);
        }
    }
    return world;
}

}  // namespace menagerie::test
