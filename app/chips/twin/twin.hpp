// Side by side: the game on the screen is played on the simulated chip too, and the two are
// compared. comparison.hpp is its logic, and panel.hpp its face.
#pragma once

#include "app/inspector/inspector.hpp"

namespace menagerie::app {

// `inspector` must outlive it.
std::unique_ptr<Feature> make_twin(InspectorFeature& inspector);

}  // namespace menagerie::app
