// What widgets go in. Each begin has its end, always. All scroll by wheel, finger and focus when
// their content is too tall, and the focus moves freely between regions and cards.
//
//     if (open) {
//         open = ui::begin_dialog("Export");
//         ui::paragraph("...");
//         ui::end_dialog();
//     }
#pragma once

#include <string_view>

#include "app/gfx/shapes.hpp"

namespace menagerie::app::ui {

// A rectangle of the screen. Regions may nest.
void begin_region(std::string_view id, Rect place, Colour background = kPaper, float padding = 10);
void end_region();

// A sheet of paper in the middle of `area`, as tall as its content.
void begin_card(std::string_view id, Rect area, float width);
void end_card();

// A card over everything, with a title and a Close button that never scroll away. Action games wait
// while one shows. Returns false when the player closes it. The one that was opened last is on top.
bool begin_dialog(std::string_view title, float width = 400);
void end_dialog();

}  // namespace menagerie::app::ui
