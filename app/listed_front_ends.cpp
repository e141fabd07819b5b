#include "app/front_end.hpp"

namespace menagerie::app {

FrontEnd pet_front_end();
FrontEnd dragon_front_end();
FrontEnd pirate_front_end();

std::vector<FrontEnd> listed_front_ends() {
    return {pet_front_end(), dragon_front_end(), pirate_front_end()};
}

}  // namespace menagerie::app
