# Toolchain for the boards' chips. The options were chosen by measuring the image's size.
set(MENAGERIE_BOARD atmega32 CACHE STRING "A folder of firmware/boards. A build tree keeps to one")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MENAGERIE_BOARD)
include("${CMAKE_CURRENT_LIST_DIR}/../firmware/boards/${MENAGERIE_BOARD}/board.cmake")

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR avr)
set(CMAKE_CXX_COMPILER avr-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_AR avr-gcc-ar CACHE FILEPATH "")
set(CMAKE_RANLIB avr-gcc-ranlib CACHE FILEPATH "")

# Without -fno-tree-switch-conversion, a switch that returns constants becomes a table in RAM.
string(JOIN " " CMAKE_CXX_FLAGS_INIT
       -mmcu=${board_chip} -Os -flto -flto-partition=none -mrelax -mcall-prologues -mstrict-X
       -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-tree-switch-conversion
       --param max-jump-thread-duplication-stmts=0 --param iv-consider-all-candidates-bound=1
       -ffunction-sections -fdata-sections)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--gc-sections")
