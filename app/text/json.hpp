// The one JSON escaper, for the command line's output and the probe's.
#pragma once

#include <string>
#include <string_view>

namespace menagerie::host {

// Any bytes as a JSON string, with its quotes. Each byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

constexpr const char* json_flag(bool value) { return value ? "true" : "false"; }

}  // namespace menagerie::host
