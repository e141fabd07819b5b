# What browser, desktop and command line share that needs no window.
set(here "${CMAKE_CURRENT_LIST_DIR}")
menagerie_sources(sources "${here}/text" "${here}/catalog" "${here}/recording")
file(GLOB bots CONFIGURE_DEPENDS "${here}/games/*/bot*.cpp")
add_library(menagerie_host STATIC ${sources} ${bots})
menagerie_target(menagerie_host 20)
menagerie_precompile(menagerie_host <algorithm> <optional> <span> <string> <vector>)
target_link_libraries(menagerie_host PUBLIC menagerie_core)
