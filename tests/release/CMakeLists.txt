file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(release ${tests})
set_tests_properties("release: clone" "release: tutorial" PROPERTIES LABELS full TIMEOUT 1800)
# These compile on every core, which would starve the tests that play in real time.
set_tests_properties("release: new_project" "release: package" PROPERTIES PROCESSORS 2 TIMEOUT 1800)
