file(GLOB tests CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(cli ${tests})
set_tests_properties("cli: sweep" PROPERTIES PROCESSORS 2 COST 100)

menagerie_doctest(link_client_tests SOURCES link_client_test.cpp LIBRARIES menagerie_device)
