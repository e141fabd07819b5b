find_package(X11 REQUIRED)
add_executable(drop drop.cpp)
menagerie_target(drop 20)
target_link_libraries(drop PRIVATE X11::X11)

add_library(weston_seat MODULE weston_seat.cpp)
menagerie_target(weston_seat 20)
set_target_properties(weston_seat PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

file(GLOB files CONFIGURE_DEPENDS *.test.mjs)
menagerie_node_tests(desktop ${files})
menagerie_node_tests(desktop FULL wayland.full.mjs)
