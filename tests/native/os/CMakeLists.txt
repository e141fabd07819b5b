add_executable(echo_child echo.cpp)
menagerie_target(echo_child 20)
target_link_libraries(echo_child PRIVATE menagerie_os)

menagerie_doctest(os_tests SOURCES folders_test.cpp processes_test.cpp LIBRARIES menagerie_os)
add_dependencies(os_tests echo_child)
