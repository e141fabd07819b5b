# programs.cmake has the programs.
menagerie_doctest(versions_tests SOURCES lamp_test.cpp LIBRARIES menagerie_host LABEL quick)
set_target_properties(versions_tests PROPERTIES MENAGERIE_PROGRAM lamp2)
menagerie_node_tests(versions FULL targets.test.mjs)
