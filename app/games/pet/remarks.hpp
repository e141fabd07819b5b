// What the rows of Eva's mood leave unsaid: which need went bad, and which mood she drew.
#pragma once

#include "app/inspector/remarks.hpp"

namespace menagerie::app {

extern const inspector::Remarks kEvaRemarks;

}  // namespace menagerie::app
