# The console, and the drivers of one board.
include(boards/atmega32/board.cmake)

menagerie_sources(sources . "${board_dir}")
menagerie_image(menagerie ${sources})
target_compile_definitions(menagerie PRIVATE ${board_definitions})

add_custom_target(size ALL
  COMMAND "${CMAKE_COMMAND}" -DELF=$<TARGET_FILE:menagerie> -P "${board_dir}/size.cmake"
  DEPENDS menagerie)
