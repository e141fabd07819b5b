// All that a game's game.hpp needs: machines, fields, the description, and the checks on them.
#pragma once

#include "core/base/description_checks.hpp"
#include "core/base/machine.hpp"
#include "core/base/running.hpp"
