# Every *.test.mjs here plays the page that the web preset built.
file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(browser ${files})
file(GLOB files CONFIGURE_DEPENDS chips/*.test.mjs)
menagerie_node_tests(chips ${files})
menagerie_only_in_full("browser: history" "browser: hosting" "browser: one_game" "browser: pitfalls"
                       "chips: console_kept" "chips: errands" "chips: flash" "chips: flash_cable"
                       "chips: twin" "browser: webkit")

add_custom_target(bench_page COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bench.mjs"
                  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/bench_start.mjs"
                  USES_TERMINAL VERBATIM)
add_dependencies(bench bench_page)
add_custom_target(bench_console COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/chips/console_bench.mjs"
                  USES_TERMINAL VERBATIM)
add_dependencies(bench bench_console)
