find_package(glfw3 3.3 REQUIRED)
find_package(PNG 1.6.22 REQUIRED)

menagerie_sources(sources .)
add_library(menagerie_desktop STATIC ${sources})
menagerie_target(menagerie_desktop 20)
target_link_libraries(menagerie_desktop PUBLIC menagerie_host PRIVATE menagerie_app glfw PNG::PNG)
# folder_storage.cpp and file_chooser.cpp define what app/storage/ leaves to a platform.
target_link_libraries(menagerie_app INTERFACE menagerie_desktop)
target_link_libraries(menagerie_desktop PUBLIC menagerie_targets)
