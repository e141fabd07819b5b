#include "app/front_end.hpp"
#include "app/games/pet/keeping.hpp"

namespace menagerie::app {

FrontEnd pet_front_end() {
    FrontEnd eva{.game = GameId::Pet};
    eva.tagline = "Small pet, big feelings.";
    eva.invitation = "Meet her →";
    eva.keeping = &eva_keeping();
    return eva;
}

}  // namespace menagerie::app
