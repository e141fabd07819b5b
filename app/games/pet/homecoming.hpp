// What the player is told about Eva after time away (E23), and after a migration.
#pragma once

#include "app/kept/account.hpp"

namespace menagerie::app {

Account account_of(const Absence& absence, const AnyWorld& world, const std::string& name);
// What version 2 of her rules has brought.
Account news_of(const AnyWorld& world, const std::string& name);

}  // namespace menagerie::app
