// What a player can do with a chip that is on a line, whether it is the console's or a real one:
// give it the pet, take her back, watch it in the inspector, and check it against the page.
// web/chips/link/errands.cpp does the talking.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

class KeptFeature;

class Errands : public Feature {
  public:
    // Draws the buttons, and what came of the last one, into a dialog. `desk` is "console" or
    // "cable".
    virtual void draw(App& app, std::string_view desk) = 0;
};

// `kept` is null if the program keeps no game.
std::unique_ptr<Errands> make_errands(KeptFeature* kept);

}  // namespace menagerie::app
