menagerie_sources(sources . base pet dragon pirate)
menagerie_doctest(core_tests SOURCES ${sources} LIBRARIES menagerie_host LABEL quick)
target_precompile_headers(core_tests PRIVATE ../support/story.hpp <set> <map>)

menagerie_sources(sources balance)
menagerie_doctest(balance_tests SOURCES ${sources} LIBRARIES menagerie_host)
target_compile_options(balance_tests PRIVATE -O1)

menagerie_node_tests(core base/mistakes.test.mjs)
