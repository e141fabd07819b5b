# The inspector, as part of menagerie_app.
set(here "${CMAKE_CURRENT_LIST_DIR}")
menagerie_sources(sources "${here}" "${here}/panels")
target_sources(menagerie_app PRIVATE ${sources})
