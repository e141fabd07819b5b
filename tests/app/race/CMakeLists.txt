menagerie_doctest(race_tests SOURCES length_test.cpp race_test.cpp store_test.cpp
                  LIBRARIES menagerie_desktop menagerie_app)

file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(race ${scripts})
menagerie_only_in_full("race: browser" "race: desktop")
