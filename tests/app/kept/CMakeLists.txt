# One program holds the doctests of all the folders that take part in saving.
menagerie_sources(sources . ../storage ../viewer)
menagerie_doctest(saving_tests LIBRARIES menagerie_desktop menagerie_app
                  SOURCES ${sources} ../games/pet/family_test.cpp ../games/pet/history_test.cpp
                          ../games/pet/homecoming_test.cpp ../games/pet/time_of_day_test.cpp
                          ../../native/desktop/folder_storage_test.cpp)
target_precompile_headers(saving_tests PRIVATE fixtures.hpp)

# A kept game that has two versions and no Keeping, and a program that keeps nothing.
menagerie_program(kept_lamp GAMES lamp pirate ROOT "${PROJECT_SOURCE_DIR}/tests/versions/second")
menagerie_program(unkept_kettle GAMES kettle ROOT "${PROJECT_SOURCE_DIR}/examples/kettle")
menagerie_doctest(kept_lamp_tests SOURCES lamp/lamp_test.cpp
                  LIBRARIES menagerie_desktop menagerie_app)
set_target_properties(kept_lamp_tests PROPERTIES MENAGERIE_PROGRAM kept_lamp)

add_library(mischief MODULE mischief/mischief.cpp)
menagerie_target(mischief 20)
set_target_properties(mischief PROPERTIES PREFIX "")
target_include_directories(mischief PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(mischief PRIVATE ${CMAKE_DL_LIBS})

file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(kept ${scripts})
add_test(NAME "kept: 200 kills" COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/kill.test.mjs" 200)
menagerie_node_tests(kept FULL browser_files.full.mjs)
menagerie_only_in_full("kept: 200 kills" "kept: desktop")
