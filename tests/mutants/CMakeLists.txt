menagerie_node_tests(mutants faults.test.mjs chip.test.mjs skip.test.mjs)
set_tests_properties("mutants: faults" "mutants: chip" PROPERTIES LABELS full TIMEOUT 3600)
