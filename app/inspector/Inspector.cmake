# The inspector, as part of menagerie_app, and the tool that prints a program's diagrams for it.
set(here "${CMAKE_CURRENT_LIST_DIR}")
menagerie_sources(sources "${here}" "${here}/panels")
target_sources(menagerie_app PRIVATE ${sources})

add_library(menagerie_diagram_printer OBJECT "${here}/tools/print_diagrams.cpp")
menagerie_target(menagerie_diagram_printer 20)
menagerie_shrink(menagerie_diagram_printer)
target_link_libraries(menagerie_diagram_printer PUBLIC menagerie_host)
