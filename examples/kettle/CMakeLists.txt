cmake_minimum_required(VERSION 3.21)

# menagerie.path says where Menagerie is. The presets choose one of its toolchains.
file(STRINGS menagerie.path menagerie ENCODING UTF-8 LIMIT_COUNT 1)
get_filename_component(menagerie "${menagerie}" ABSOLUTE)
if(TOOLCHAIN)
  set(CMAKE_TOOLCHAIN_FILE "${menagerie}/cmake/${TOOLCHAIN}.cmake")
endif()

project(kettle VERSION 0.1.0 LANGUAGES CXX)
add_subdirectory("${menagerie}" _menagerie)

menagerie_program(kettle TITLE "Kettle" SUMMARY "A small game made of state machines."
                  GAMES kettle)

# Each recording must play, and give the same on the desktop, in WebAssembly and on the chip.
if(NOT CMAKE_CROSSCOMPILING)
  enable_testing()
  file(GLOB recordings CONFIGURE_DEPENDS recordings/*.rec)
  foreach(recording IN LISTS recordings)
    cmake_path(GET recording FILENAME name)
    add_test(NAME "${name}" COMMAND kettle compare "${recording}")
  endforeach()
endif()
