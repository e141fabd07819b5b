# The Clang build of the fuzzers. ../CMakeLists.txt starts it.
cmake_minimum_required(VERSION 3.21)
project(menagerie_fuzz LANGUAGES CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
                    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,address,undefined)
set(CMAKE_BUILD_TYPE None)
set(MENAGERIE_WINDOW OFF)
add_subdirectory(../../.. _menagerie)
menagerie_program(menagerie GAMES ${MENAGERIE_RELEASED_GAMES})
set_target_properties(menagerie PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB fuzzers CONFIGURE_DEPENDS ../*.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  menagerie_target(${name} 20)
  target_link_libraries(${name} PRIVATE menagerie_host)
  # NAME.cmake may add the sources of a parser that is not in menagerie_host.
  include("${CMAKE_CURRENT_SOURCE_DIR}/../${name}.cmake" OPTIONAL)
endforeach()
