# The zip of ./run windows, under Wine. The Windows build itself adds programs/.
file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(windows FULL ${files})
