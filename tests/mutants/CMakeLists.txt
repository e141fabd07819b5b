menagerie_node_tests(mutants FULL faults.test.mjs chip.test.mjs skip.test.mjs)
