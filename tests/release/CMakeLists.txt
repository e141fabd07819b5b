file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(release ${tests})
menagerie_only_in_full("release: clone" "release: gathered" "release: installed" "release: new_names"
                       "release: new_project" "release: package" "release: tutorial")
# These compile on every core, which would starve the tests that play in real time.
set_tests_properties("release: new_project" "release: package" PROPERTIES PROCESSORS 2)
