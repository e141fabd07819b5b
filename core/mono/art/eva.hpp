// The released path of the pet's art.
#pragma once

#include "core/pet/art.hpp"
