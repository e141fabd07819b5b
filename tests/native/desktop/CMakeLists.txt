find_package(X11 REQUIRED)
add_executable(drop drop.cpp)
menagerie_target(drop 20)
target_link_libraries(drop PRIVATE X11::X11)

file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(desktop ${files})
