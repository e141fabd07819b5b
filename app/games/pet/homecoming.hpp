// What the player is told about Eva after time away (E23).
#pragma once

#include "app/kept/account.hpp"

namespace menagerie::app {

Account account_of(const Absence& absence, const AnyWorld& world, const std::string& name);

}  // namespace menagerie::app
