# One build for all targets. The toolchain decides which one this is; CMakePresets.json names them.
cmake_minimum_required(VERSION 3.21)
project(menagerie VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Three small games whose every character is a state machine")

set(CMAKE_CXX_EXTENSIONS OFF)
option(MENAGERIE_CORE_ONLY "Build only core/, which needs no library" OFF)
option(MENAGERIE_TESTS "Build the tests and benchmarks" OFF)
option(MENAGERIE_WERROR "Treat warnings as errors" OFF)

include(cmake/Targets.cmake)
add_subdirectory(core)
if(MENAGERIE_CORE_ONLY OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# The three builds lie side by side, so each can find what the others made.
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH MENAGERIE_BUILD_ROOT)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
  include(cmake/Image.cmake)
  add_subdirectory(firmware)
  if(MENAGERIE_TESTS)
    add_subdirectory(tests/bench/avr)
  endif()
  return()
endif()

include(cmake/Dependencies.cmake)
include(app/Host.cmake)
add_subdirectory(app)
include(cmake/Licences.cmake)
if(EMSCRIPTEN)
  add_subdirectory(web/link)
  add_subdirectory(web)
  if(MENAGERIE_TESTS)
    add_subdirectory(tests/bench/wasm)
  endif()
  return()
endif()

add_subdirectory(native)
add_subdirectory(packaging)
if(MENAGERIE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
