# The image of the program `name`, whose games are in the library `core`.
# The console, and the drivers of one board.
include(boards/atmega32/board.cmake)

menagerie_sources(sources . "${board_dir}")
menagerie_image(${name} ${core} ${sources})
target_compile_definitions(${name} PRIVATE ${board_definitions})

add_custom_target(${name}_size ALL
  COMMAND "${CMAKE_COMMAND}" -DELF=$<TARGET_FILE:${name}> -P "${board_dir}/size.cmake"
  DEPENDS ${name} VERBATIM)
