menagerie_sources(sources .)
menagerie_doctest(keep_tests SOURCES ${sources} LIBRARIES menagerie_desktop menagerie_app)
target_precompile_headers(keep_tests PRIVATE keeping.hpp)

add_library(mischief MODULE mischief/mischief.cpp)
menagerie_target(mischief 20)
set_target_properties(mischief PROPERTIES PREFIX "")
target_link_libraries(mischief PRIVATE ${CMAKE_DL_LIBS})

file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(keep ${scripts})
add_test(NAME "keep: 200 kills" COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/kill.test.mjs" 200)
menagerie_node_tests(keep browser_files.full.mjs)
set_tests_properties("keep: 200 kills" "keep: browser_files" PROPERTIES LABELS full TIMEOUT 1800)
