file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(release ${tests})
foreach(name IN ITEMS clone example gathered installed new_names new_project package tutorial
                      tutorial_edits)
  menagerie_only_in_full("release: ${name}")
endforeach()
# These compile on every core, which would starve the tests that play in real time.
set_tests_properties("release: new_project" "release: package" PROPERTIES PROCESSORS 2)
