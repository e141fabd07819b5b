find_package(Threads REQUIRED)

# All that differs between operating systems.
menagerie_sources(sources os)
add_library(menagerie_os STATIC ${sources})
menagerie_target(menagerie_os 20)
target_include_directories(menagerie_os PUBLIC "${PROJECT_SOURCE_DIR}")

# Playing recordings on the three targets.
menagerie_sources(sources targets)
add_library(menagerie_targets STATIC ${sources})
menagerie_target(menagerie_targets 20)
target_link_libraries(menagerie_targets PUBLIC menagerie_host menagerie_os Threads::Threads)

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
