// The App's own part of what the probe reports (probe.hpp).
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

void report_state(App& app, std::string_view screen_name);

}  // namespace menagerie::app
