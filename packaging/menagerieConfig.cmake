# find_package(menagerie) gives menagerie::core and menagerie_program(). What is installed is the
# source, so that it is compiled by whichever toolchain the project has.
get_filename_component(menagerie_SOURCE "${CMAKE_CURRENT_LIST_DIR}/../../menagerie/source" ABSOLUTE)
if(NOT TARGET menagerie::core)
  add_subdirectory("${menagerie_SOURCE}" "${CMAKE_BINARY_DIR}/_menagerie")
endif()
