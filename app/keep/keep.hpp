// The Feature that saves Eva, the settings and the best scores, lives out time away, and saves
// and opens recordings. docs/saves.md has the map of this folder.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app::keep {

std::unique_ptr<Feature> make_feature();

}  // namespace menagerie::app::keep
