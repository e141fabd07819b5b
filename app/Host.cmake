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
menagerie_header_library(utfcpp utf8/unchecked.h utf8cpp)
target_link_libraries(menagerie_host PRIVATE menagerie_utfcpp)
menagerie_link_list(menagerie_host players)

# The tool that prints a program's diagrams, for the inspector and the manual.
add_library(menagerie_diagram_printer OBJECT EXCLUDE_FROM_ALL
            "${here}/inspector/tools/print_diagrams.cpp")
menagerie_target(menagerie_diagram_printer 20)
menagerie_shrink(menagerie_diagram_printer)
target_link_libraries(menagerie_diagram_printer PUBLIC menagerie_host)
