// A call into the page that has several things to say leaves them, as an object, in Module.answer.
#pragma once

#include <optional>
#include <string>

namespace menagerie::app {

// That member of the latest answer, which is text or bytes. Nothing if it is absent.
std::optional<std::string> answered(const char* key);

}  // namespace menagerie::app
