// Two columns of equal width, for a card in a low window. They do not nest. Dear ImGui's tables
// would do the same, and make the page larger by all else that they can do.
#pragma once

namespace menagerie::app::ui {

void begin_columns();
void next_column();
// Goes on below the longer of the two.
void end_columns();

}  // namespace menagerie::app::ui
