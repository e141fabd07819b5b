# What browser, desktop and command line share that needs no window.
set(here "${CMAKE_CURRENT_LIST_DIR}")
menagerie_sources(sources "${here}/text" "${here}/catalog" "${here}/recording" "${here}/aiming"
                  "${here}/challenge")
add_library(menagerie_host STATIC EXCLUDE_FROM_ALL ${sources})
menagerie_target(menagerie_host 20)
menagerie_shrink(menagerie_host)
menagerie_precompile(menagerie_host <algorithm> <optional> <span> <string> <vector>
                     <core/game.hpp>)
target_include_directories(menagerie_host PUBLIC "${MENAGERIE_ROOT}")
menagerie_link_list(menagerie_host players)
