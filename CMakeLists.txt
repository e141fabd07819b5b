# One build for all targets. The toolchain decides which one this is; CMakePresets.json names them.
cmake_minimum_required(VERSION 3.21)
project(menagerie VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Three small games whose every character is a state machine")

option(MENAGERIE_CORE_ONLY "Build only core/, which needs no library" OFF)
option(MENAGERIE_WINDOW "Give programs their window or page, and the virtual board" ON)
set(MENAGERIE_TESTS OFF CACHE STRING "ON builds the tests, and FULL also what only the slow ones need")
option(MENAGERIE_WERROR "Treat warnings as errors" OFF)
set(MENAGERIE_GAMES "" CACHE STRING "The games of a firmware image, with commas; empty means the usual")

# In the cache, because other projects call our functions from their own folders.
set(MENAGERIE_ROOT "${PROJECT_SOURCE_DIR}" CACHE INTERNAL "")
set(MENAGERIE_BINARY_DIR "${PROJECT_BINARY_DIR}" CACHE INTERNAL "")
set(MENAGERIE_RELEASED_GAMES pet dragon pirate CACHE INTERNAL "The games of menagerie::core")

if(WIN32 AND NOT MENAGERIE_CORE_ONLY AND NOT MSVC)
  enable_language(C RC) # for its libraries and its icon
endif()

include(cmake/Dependencies.cmake)
include(cmake/Libraries.cmake)
include(cmake/Targets.cmake)
include(cmake/Program.cmake)
menagerie_add_core(menagerie_core "${PROJECT_BINARY_DIR}/core" "")
add_library(menagerie::core ALIAS menagerie_core)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
elseif(MENAGERIE_CORE_ONLY)
  add_custom_target(core_only ALL DEPENDS menagerie_core)
  return()
endif()

# The three builds lie side by side, so each can find what the others made.
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH MENAGERIE_BUILD_ROOT)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# No chip has room for Eva beside the quest and the voyage, so those have an image of their own.
menagerie_program(menagerie TITLE Menagerie SUMMARY "${PROJECT_DESCRIPTION}."
    DESCRIPTION "Three small games: a pet, a cleric with a dragon, and a pirate among ghosts."
    GAMES ${MENAGERIE_RELEASED_GAMES}
    LEAVE_OUT uno=dragon uno-i2c=dragon arduboy=dragon
    CHIP_RULES dragon=1 pirate=1
    SECOND_IMAGE action dragon pirate)

# Beside the shipped image, the other boards' trees hold only one with the game that it lacks.
if(MENAGERIE_BOARD AND NOT MENAGERIE_BOARD STREQUAL "atmega32")
  if(MENAGERIE_TESTS STREQUAL FULL)
    menagerie_program(console_dragon GAMES pet dragon RULES dragon=1)
  endif()
  set(MENAGERIE_TESTS OFF)
endif()

if(WIN32 AND MENAGERIE_WINDOW)
  add_subdirectory(packaging)
  if(MENAGERIE_TESTS)
    add_subdirectory(tests/native/windows/programs)
  endif()
  return()
endif()

if(MENAGERIE_TESTS)
  # The tests' own programs, which all three builds make.
  file(GLOB lists CONFIGURE_DEPENDS tests/*/programs.cmake)
  foreach(list IN LISTS lists)
    include("${list}")
  endforeach()
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
  add_custom_target(size DEPENDS menagerie_size)
  if(MENAGERIE_TESTS)
    add_subdirectory(tests/bench/avr)
  endif()
elseif(EMSCRIPTEN AND MENAGERIE_WINDOW)
  add_custom_target(site DEPENDS menagerie_site)
  if(MENAGERIE_TESTS STREQUAL FULL)
    add_subdirectory(tests/bench/wasm)
  endif()
elseif(MENAGERIE_WINDOW)
  add_subdirectory(packaging)
  if(MENAGERIE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
