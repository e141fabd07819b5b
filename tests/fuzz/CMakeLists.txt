# libFuzzer targets under ASan and UBSan: one for each NAME.cpp here. tests/fuzz/fuzz.sh NAME SECONDS
# runs one. They need Clang, so they are a build of their own, which the target `fuzzers` makes.
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)

include(ExternalProject)
ExternalProject_Add(fuzzers SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/project" EXCLUDE_FROM_ALL ON
                    BINARY_DIR "${MENAGERIE_BUILD_ROOT}/fuzz" BUILD_ALWAYS ON INSTALL_COMMAND ""
                    CMAKE_ARGS -DCMAKE_CXX_COMPILER=clang++ --log-level=WARNING)

# So that the compiler and the linter check them in every test run.
add_library(fuzzers_checked OBJECT ${fuzzers})
menagerie_target(fuzzers_checked 20)
target_compile_options(fuzzers_checked PRIVATE -O0)
target_link_libraries(fuzzers_checked PRIVATE menagerie_host)

foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_test(NAME "fuzz: ${name}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh" ${name})
  add_test(NAME "fuzz: ${name}, a minute" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh" ${name} 60)
  menagerie_only_in_full("fuzz: ${name}" "fuzz: ${name}, a minute")
endforeach()
