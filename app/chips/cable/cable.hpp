// The dialogs for a real board on a USB cable: "flash" writes the firmware to it, and "chip" runs
// errands on it. web/chips/cable/ decides what they say, and does the work.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

class Errands;

// `errands` must outlive it.
std::unique_ptr<Feature> make_cable_feature(Errands& errands);

}  // namespace menagerie::app
