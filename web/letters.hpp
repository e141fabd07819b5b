// Carries letters between a WebAssembly module and its script, which is Module.page.letters.
#pragma once

#include <optional>
#include <string_view>

#include "app/chips/letter.hpp"

namespace menagerie::web {

void send_to_script(const app::Letter& letter);
// The oldest one of this topic that has not been taken.
std::optional<app::Letter> take_from_script(std::string_view topic);

}  // namespace menagerie::web
