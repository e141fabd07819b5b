# The front end that browser and desktop share. docs/front-end.md has its map.
include(Libraries.cmake)
include(Assets.cmake)
include(../cmake/Licences.cmake)

menagerie_sources(sources . arena chips chips/* gfx input kept plain race screens sound storage ui
                  view viewer)
add_library(menagerie_app STATIC ${sources})
menagerie_target(menagerie_app 20)
menagerie_shrink(menagerie_app)
target_link_libraries(menagerie_app PUBLIC menagerie_host menagerie_imgui
                      PRIVATE menagerie_nanosvg)
menagerie_link_list(menagerie_app front_ends)
menagerie_precompile_for_app(menagerie_app)
if(NOT EMSCRIPTEN)
  menagerie_use_library(menagerie_app PRIVATE openal)
  menagerie_use_library(menagerie_app PUBLIC gl)
else()
  # The player waits for the rasteriser, which -Oz would slow.
  set_source_files_properties(gfx/scanner.cpp PROPERTIES COMPILE_OPTIONS -Os
                              SKIP_PRECOMPILE_HEADERS ON)
  target_include_directories(menagerie_app SYSTEM PRIVATE
                             "${EMSCRIPTEN_SYSROOT}/include/AL")
endif()

include(inspector/Inspector.cmake)
