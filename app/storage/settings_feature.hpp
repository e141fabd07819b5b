// The Feature that opens the App's settings, best scores and hints, and saves each change to them.
#pragma once

#include "app/feature.hpp"
#include "app/storage/storage.hpp"

namespace menagerie::app {

// It says when they cannot be saved, unless `is_trouble_known()`: the player is being told already.
std::unique_ptr<Feature> make_settings_feature(std::shared_ptr<Storage> storage,
                                               std::function<bool()> is_trouble_known);

}  // namespace menagerie::app
