#include "app/front_end.hpp"

namespace menagerie::app {

FrontEnd pet_front_end() {
    FrontEnd eva{.game = GameId::Pet};
    eva.tagline = "Small pet, big feelings.";
    eva.invitation = "Meet her →";
    return eva;
}

}  // namespace menagerie::app
