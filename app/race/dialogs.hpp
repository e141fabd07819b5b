// The dialogs of racing: today's challenge in each game, and a place to paste a link.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

// Their names in a route.
inline constexpr char kDailyDialog[] = "daily";
inline constexpr char kLinkDialog[] = "link";

Dialog make_daily_dialog(App& app);
Dialog make_link_dialog(App& app);

}  // namespace menagerie::app
