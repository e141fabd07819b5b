# One core library, `core_target`: the engine, what works on any game, and `game_folders`.
# menagerie_add_core() reads this once for each list of games.
if(NOT game_folders)
  list(TRANSFORM MENAGERIE_RELEASED_GAMES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/"
       OUTPUT_VARIABLE game_folders)
endif()
menagerie_sources(sources . arena base link mono sound)
list(TRANSFORM game_folders APPEND "/*.cpp")
file(GLOB_RECURSE games CONFIGURE_DEPENDS ${game_folders})

add_library(${core_target} STATIC ${sources} ${games})
menagerie_target(${core_target} 14)
target_compile_features(${core_target} INTERFACE cxx_std_14)
target_include_directories(${core_target} PUBLIC "${MENAGERIE_ROOT}")
if(rules_are_built_for_speed)
  set(rules ${games} base/geometry.cpp base/random.cpp arena/course.cpp)
  list(FILTER rules EXCLUDE REGEX "/(picture|scene)[.]cpp$")
  set_source_files_properties(${rules} PROPERTIES COMPILE_OPTIONS -O2)
endif()
if(EMSCRIPTEN)
  # The page is built for size, but its core also catches up on a year away. Emscripten 3.1 keeps
  # the effect of -Os when -O2 follows it, so it has to be replaced.
  string(REPLACE -Os -O2 CMAKE_CXX_FLAGS_MINSIZEREL "${CMAKE_CXX_FLAGS_MINSIZEREL}")
endif()
if(NOT MENAGERIE_WINDOW AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CROSSCOMPILING AND NOT MSVC)
  # The `cli` preset is unoptimised so that it builds soon, but the core is where a run's time goes.
  target_compile_options(${core_target} PRIVATE -O2)
endif()

if(CMAKE_SOURCE_DIR STREQUAL MENAGERIE_ROOT AND NOT MENAGERIE_CORE_ONLY)
  # A tick is mostly calls between the characters' files, and these options let them be inlined. A
  # project that includes this one chooses its own, and cmake/avr.cmake has the chip's.
  if(EMSCRIPTEN)
    target_compile_options(${core_target} PRIVATE -flto)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND MENAGERIE_WINDOW AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(${core_target} PRIVATE -flto=auto -ffat-lto-objects)
  endif()
elseif(NOT EMSCRIPTEN AND NOT CMAKE_SYSTEM_NAME STREQUAL Generic)
  # Another project may link it into a shared library, which must not cost GCC its inlining.
  set_target_properties(${core_target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${core_target} PRIVATE
                         $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()
