menagerie_sources(sources . ${MENAGERIE_SYSTEM})
add_library(menagerie_desktop STATIC ${sources})
menagerie_target(menagerie_desktop 20)
target_link_libraries(menagerie_desktop PUBLIC menagerie_host PRIVATE menagerie_app)
menagerie_use_library(menagerie_desktop PRIVATE fonts glfw png)
# folder_storage.cpp and file_chooser.cpp define what app/storage/ leaves to a platform.
target_link_libraries(menagerie_app INTERFACE menagerie_desktop)
target_link_libraries(menagerie_desktop PUBLIC menagerie_targets)
