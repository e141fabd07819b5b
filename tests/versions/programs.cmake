# Two releases of one small game. Each toolchain builds only those that the tests ask it for.
set(first "${CMAKE_CURRENT_LIST_DIR}/first")
set(second "${CMAKE_CURRENT_LIST_DIR}/second")

# Only a slow test runs them on the chip and in WebAssembly.
if(CMAKE_CROSSCOMPILING AND NOT MENAGERIE_TESTS STREQUAL FULL)
  return()
endif()

menagerie_program(lamp2 GAMES lamp ROOT "${second}" WINDOWLESS)
if(NOT EMSCRIPTEN)
  menagerie_program(lamp1 GAMES lamp ROOT "${first}" WINDOWLESS)
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
  menagerie_program(lamp2_as_1 GAMES lamp ROOT "${second}" RULES lamp=1 WINDOWLESS)
  menagerie_program(lamp1_retuned GAMES lamp ROOT "${first}" WINDOWLESS)
  target_compile_definitions(lamp1_retuned_core PUBLIC LAMP_LEAST_SECONDS=21)
  return()
endif()

add_executable(lamp2_migrate "${CMAKE_CURRENT_LIST_DIR}/migrate.cpp")
menagerie_target(lamp2_migrate 20)
target_link_libraries(lamp2_migrate PRIVATE menagerie_host)
set_target_properties(lamp2_migrate PROPERTIES MENAGERIE_PROGRAM lamp2
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
if(EMSCRIPTEN)
  target_link_options(lamp2_migrate PRIVATE -O0)
  menagerie_run_under_node(lamp2_migrate)
endif()
