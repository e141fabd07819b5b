// The Feature that carries this visit's recordings, and the games that are not kept, over a reload
// of the page.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

std::unique_ptr<Feature> make_reload_feature();

}  // namespace menagerie::app
