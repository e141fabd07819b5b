# Tests are labelled `quick` (./run test --quick), `full` (only in ./run test --full), or neither.
find_package(doctest REQUIRED)
include("${doctest_DIR}/doctest.cmake")
find_program(NODE node)

add_library(test_main OBJECT support/main.cpp)
menagerie_target(test_main 20)
target_compile_options(test_main PRIVATE -O0)
target_link_libraries(test_main PUBLIC doctest::doctest)

add_custom_target(quick_tests)
# Each area adds its own targets to these with add_dependencies(). Give them USES_TERMINAL, so
# that benchmarks run one at a time.
add_custom_target(bench)
add_custom_target(pin)
add_custom_target(pictures)

# menagerie_doctest(NAME SOURCES... LIBRARIES... [LABEL label]): one CTest test for each TEST_CASE.
function(menagerie_doctest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" LABEL "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  menagerie_target(${name} 20)
  # Tests spend their time in the libraries; optimising them too only slows the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_options(${name} PRIVATE -fno-lto)
  target_link_libraries(${name} PRIVATE test_main ${arg_LIBRARIES})
  target_compile_definitions(${name} PRIVATE MENAGERIE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             MENAGERIE_BUILD_ROOT="${MENAGERIE_BUILD_ROOT}")
  if(NOT arg_LABEL)
    set(arg_LABEL ${name})
  elseif(arg_LABEL STREQUAL quick)
    add_dependencies(quick_tests ${name})
  endif()
  # CMake splits a name at a semicolon, and the halves would pass by matching no test case.
  doctest_discover_tests(${name} TEST_PREFIX "${name}: " ADD_LABELS 0
                         PROPERTIES LABELS ${arg_LABEL} TIMEOUT 900
                                    FAIL_REGULAR_EXPRESSION "cases: +0 ")
endfunction()

# menagerie_node_tests(PREFIX [FULL] FILE...): one CTest test for each node:test file.
function(menagerie_node_tests prefix)
  cmake_parse_arguments(PARSE_ARGV 1 arg FULL "" "")
  foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(GET file STEM name)
    cmake_path(ABSOLUTE_PATH file)
    add_test(NAME "${prefix}: ${name}" COMMAND "${NODE}" "${file}"
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties("${prefix}: ${name}" PROPERTIES LABELS ${prefix} TIMEOUT 900)
    if(arg_FULL)
      menagerie_only_in_full("${prefix}: ${name}")
    endif()
  endforeach()
endfunction()

# menagerie_only_in_full(TEST...): for what ./run test has no time for.
function(menagerie_only_in_full)
  set_tests_properties(${ARGN} PROPERTIES LABELS full TIMEOUT 3600)
endfunction()

# The folders mirror the source tree, and each has its own list.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt app/*/CMakeLists.txt app/games/*/CMakeLists.txt
     native/*/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
