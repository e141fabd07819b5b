#include "app/kept/keeping.hpp"

#include "app/catalog/catalog.hpp"
#include "app/front_end.hpp"

namespace menagerie::app {

const Keeping& keeping() {
    static const Keeping kPlain;
    static const Keeping* const kOwn =
        host::kept_game() ? front_end_of(host::kept_game().value()).keeping : nullptr;
    return kOwn != nullptr ? *kOwn : kPlain;
}

const Chronicle& chronicle() { return keeping().chronicle; }

}  // namespace menagerie::app
