# The image of the program `name`: the console, the drivers of one board, and the library `core`.
option(MENAGERIE_SH1106 "The display has an SH1106, whose columns are offset by 2" OFF)
include("boards/${MENAGERIE_BOARD}/board.cmake")

menagerie_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/serial.cpp$")  # for the board to choose
menagerie_image(${name} ${core} ${sources} drivers/avr/chip.cpp drivers/avr/ticker.cpp
                ${board_sources})
target_compile_definitions(${name} PRIVATE F_CPU=${board_hertz}UL
                           MENAGERIE_BOARD="firmware/boards/${MENAGERIE_BOARD}/board.hpp"
                           MENAGERIE_FIRST_COLUMN=$<IF:$<BOOL:${MENAGERIE_SH1106}>,2,0>)
target_compile_definitions(${core} PUBLIC MENAGERIE_CONSOLE)
# With so few pointer registers, what is moved out of a loop ends up on the stack.
target_compile_options(${core} PUBLIC -fno-move-loop-invariants -fno-tree-loop-im)
# An image that is too large must link, so that report.cmake can say by how much, and what to do.
target_link_options(${name} PRIVATE -Wl,--defsym=__TEXT_REGION_LENGTH__=0x10000)
