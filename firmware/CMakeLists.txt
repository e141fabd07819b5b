# The image of the program `name`: the console, the drivers of one board, and the library `core`.
include(boards/atmega32/board.cmake)

menagerie_sources(sources . "${board_dir}")
menagerie_image(${name} ${core} ${sources})
target_compile_definitions(${name} PRIVATE ${board_definitions})

add_custom_target(${name}_size ALL
  COMMAND "${CMAKE_COMMAND}" -DELF=$<TARGET_FILE:${name}> -P "${board_dir}/size.cmake"
  DEPENDS ${name} VERBATIM)
