find_package(Threads REQUIRED)

# All that differs between operating systems.
menagerie_sources(sources os)
add_library(menagerie_os STATIC ${sources})
menagerie_target(menagerie_os 20)
target_include_directories(menagerie_os PUBLIC "${MENAGERIE_ROOT}")

# Playing recordings on the three targets, and comparing them.
menagerie_sources(sources targets compare)
add_library(menagerie_targets STATIC ${sources})
menagerie_target(menagerie_targets 20)
target_link_libraries(menagerie_targets PUBLIC menagerie_host menagerie_os Threads::Threads)

add_subdirectory(device)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
menagerie_sources(sources cli)
add_library(menagerie_cli OBJECT ${sources})
menagerie_target(menagerie_cli 20)
target_link_libraries(menagerie_cli PUBLIC menagerie_targets menagerie_device
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml)

# A program links either this or desktop/.
add_library(menagerie_windowless OBJECT windowless/desktop.cpp)
menagerie_target(menagerie_windowless 20)
target_link_libraries(menagerie_windowless PUBLIC menagerie_targets)
