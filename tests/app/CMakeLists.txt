menagerie_doctest(app_test SOURCES arena/blows_test.cpp games/pet/words_test.cpp inputs_test.cpp
                                   parts_test.cpp scanner_test.cpp session_test.cpp
                                   scan_integers_test.cpp
                                   viewer/saved_game_test.cpp
                  LIBRARIES menagerie_app menagerie_nanosvg)

find_package(nlohmann_json REQUIRED)
find_path(MENAGERIE_STB_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
find_library(MENAGERIE_STB_LIBRARY stb REQUIRED)
add_library(studio STATIC gallery.cpp studio.cpp)
menagerie_target(studio 20)
target_compile_options(studio PRIVATE -O0)
target_include_directories(studio SYSTEM PRIVATE "${MENAGERIE_STB_DIR}")
target_link_libraries(studio PUBLIC menagerie_desktop menagerie_app nlohmann_json::nlohmann_json
                      PRIVATE "${MENAGERIE_STB_LIBRARY}")
add_executable(app_gallery tour.cpp games/dragon/tour.cpp games/pet/tour.cpp games/pirate/tour.cpp)
target_sources(app_gallery PRIVATE arena/looks.cpp games/dragon/quest_tour.cpp
                                   games/pirate/voyage_tour.cpp race/tour.cpp)
add_executable(app_plain_gallery plain/tour.cpp)
add_executable(app_lamp_gallery plain/tour.cpp)
set_target_properties(app_lamp_gallery PROPERTIES MENAGERIE_PROGRAM lamp_window)
add_executable(app_pictures EXCLUDE_FROM_ALL pictures.cpp)
add_executable(app_film EXCLUDE_FROM_ALL film.cpp)
foreach(tool IN ITEMS gallery plain_gallery lamp_gallery pictures film)
  menagerie_target(app_${tool} 20)
  target_compile_options(app_${tool} PRIVATE -O0)
  target_link_options(app_${tool} PRIVATE -fno-lto)
  target_compile_definitions(app_${tool} PRIVATE MENAGERIE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             MENAGERIE_BUILD_ROOT="${MENAGERIE_BUILD_ROOT}")
  target_link_libraries(app_${tool} PRIVATE studio)
endforeach()

set(in_studio "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/in_studio.mjs")
add_test(NAME "app: every screen, mood and ending fits a phone and a desktop"
         COMMAND ${in_studio} $<TARGET_FILE:app_gallery>)
add_test(NAME "app: a game with no front end of its own can be played on a phone and a desktop"
         COMMAND ${in_studio} $<TARGET_FILE:app_plain_gallery>)
add_test(NAME "app: a kept game that is alone in its program begins without a form or a home screen"
         COMMAND ${in_studio} $<TARGET_FILE:app_lamp_gallery>)
# A screen that never settles would keep a gallery drawing for ever.
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 900)
menagerie_only_in_full("app: a game with no front end of its own can be played on a phone and a desktop")
add_custom_target(gallery
                  COMMAND "${CMAKE_COMMAND}" -E make_directory "${MENAGERIE_BUILD_ROOT}/gallery"
                  COMMAND ${in_studio} $<TARGET_FILE:app_gallery> "${MENAGERIE_BUILD_ROOT}/gallery"
                  COMMAND ${in_studio} $<TARGET_FILE:app_plain_gallery>
                          "${MENAGERIE_BUILD_ROOT}/gallery"
                  USES_TERMINAL VERBATIM)
add_custom_target(game_pictures
                  COMMAND ${in_studio} $<TARGET_FILE:app_pictures>
                          "${PROJECT_SOURCE_DIR}/docs/pictures"
                  COMMAND "${CMAKE_COMMAND}" -E rm -rf film
                  COMMAND "${CMAKE_COMMAND}" -E make_directory film
                  COMMAND ${in_studio} $<TARGET_FILE:app_film> "${PROJECT_SOURCE_DIR}/docs/pictures" film
                  COMMAND convert -delay 8 film/*.png +dither -colors 255 -fuzz 4% -layers Optimize
                          "${PROJECT_SOURCE_DIR}/docs/pictures/menagerie.gif"
                  USES_TERMINAL VERBATIM)
add_dependencies(pictures game_pictures)
