// The Feature that carries this visit's action games and recordings over a reload of the page.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app::keep {

std::unique_ptr<Feature> make_reload_feature();

}  // namespace menagerie::app::keep
