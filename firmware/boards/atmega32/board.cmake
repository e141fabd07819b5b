# An ATmega32 at 8 MHz, wired as docs/device.md shows.
option(MENAGERIE_SH1106 "The display has an SH1106, whose columns are offset by 2" OFF)

set(board_dir "${CMAKE_CURRENT_LIST_DIR}")
set(board_definitions F_CPU=8000000UL MENAGERIE_FIRST_COLUMN=$<IF:$<BOOL:${MENAGERIE_SH1106}>,2,0>)
