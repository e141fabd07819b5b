// Results as JSON, each on one line. docs/formats.md has their shape.
#pragma once

#include "native/cli/report.hpp"

namespace menagerie::native {

std::string miss_json(const Miss& miss);
std::string report_json(const Report& report);

}  // namespace menagerie::native
