menagerie_doctest(inspector_tests LIBRARIES menagerie_app
                  SOURCES control_test.cpp findings_test.cpp lessons_test.cpp readings_test.cpp
                          timeline_test.cpp)
target_precompile_headers(inspector_tests PRIVATE <doctest/doctest.h> ../../../app/session.hpp)
menagerie_node_tests(inspector browser.test.mjs desktop.test.mjs diagrams.test.mjs)

add_executable(seek_bench EXCLUDE_FROM_ALL seek_bench.cpp)
menagerie_target(seek_bench 20)
target_link_libraries(seek_bench PRIVATE menagerie_app)
add_custom_target(bench_seek COMMAND seek_bench USES_TERMINAL)
add_dependencies(bench bench_seek)

add_custom_target(pin_diagrams COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/pin_diagrams.mjs"
                  VERBATIM)
add_dependencies(pin_diagrams menagerie menagerie-print-diagrams)
add_dependencies(pin pin_diagrams)

add_custom_target(inspector_picture COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/picture.mjs"
                  USES_TERMINAL VERBATIM)
add_dependencies(pictures inspector_picture)
