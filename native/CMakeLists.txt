find_package(Threads REQUIRED)

# Playing recordings on the three targets. Its POSIX-only parts are in os/.
menagerie_sources(sources targets os)
add_library(menagerie_targets STATIC ${sources})
menagerie_target(menagerie_targets 20)
target_link_libraries(menagerie_targets PUBLIC menagerie_host Threads::Threads)

add_subdirectory(board)
add_subdirectory(device)
add_subdirectory(desktop)

find_package(CLI11 REQUIRED)
menagerie_sources(sources cli)
add_executable(menagerie ${sources})
menagerie_target(menagerie 20)
target_compile_definitions(menagerie PRIVATE MENAGERIE_VERSION="${PROJECT_VERSION}")
target_link_libraries(menagerie PRIVATE menagerie_targets menagerie_device menagerie_desktop
                      CLI11::CLI11)
