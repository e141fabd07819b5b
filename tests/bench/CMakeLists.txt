add_executable(core_bench core_bench.cpp)
menagerie_target(core_bench 20)
target_link_libraries(core_bench PRIVATE menagerie_app)

add_library(bench_cycles STATIC cycles.cpp)
menagerie_target(bench_cycles 20)
target_link_libraries(bench_cycles PUBLIC menagerie_board menagerie_targets)
target_compile_definitions(bench_cycles PRIVATE MENAGERIE_BUILD_ROOT="${MENAGERIE_BUILD_ROOT}")
add_executable(avr_bench avr_bench.cpp)
menagerie_target(avr_bench 20)
target_link_libraries(avr_bench PRIVATE bench_cycles)
menagerie_doctest(cycles_tests SOURCES cycles_test.cpp LABEL full LIBRARIES bench_cycles)

# Node would take a .js file below package.json for a module, so it is given as standard input.
add_custom_target(bench_core USES_TERMINAL VERBATIM
                  COMMAND core_bench native
                  COMMAND "${NODE}" - wasm < "${MENAGERIE_BUILD_ROOT}/wasm/core_bench.js"
                  COMMAND avr_bench)
add_dependencies(bench bench_core)

add_custom_target(bench_targets USES_TERMINAL VERBATIM
                  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/targets_bench.mjs")
add_dependencies(bench bench_targets)
