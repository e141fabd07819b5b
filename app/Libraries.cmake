# Dear ImGui, glm and NanoSVG, as targets that suit both the desktop and WebAssembly.
menagerie_find_source(imgui)
menagerie_find_source(nanosvg)
menagerie_header_library(glm glm/glm.hpp)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${MENAGERIE_IMGUI_DIR}/")
add_library(menagerie_imgui STATIC ${imgui_sources})
target_compile_features(menagerie_imgui PRIVATE cxx_std_20)
menagerie_shrink(menagerie_imgui)
if(EMSCRIPTEN)
  target_compile_definitions(menagerie_imgui PUBLIC IMGUI_DISABLE_OBSOLETE_KEYIO)
endif()
target_include_directories(menagerie_imgui SYSTEM PUBLIC "${MENAGERIE_IMGUI_DIR}")
target_link_libraries(menagerie_imgui PUBLIC menagerie_glm)
target_include_directories(menagerie_imgui PRIVATE "${MENAGERIE_ROOT}")
target_compile_definitions(menagerie_imgui PUBLIC IMGUI_USER_CONFIG="app/gfx/imgui_config.hpp")

file(CONFIGURE OUTPUT nanosvg.cpp CONTENT [[
#include <stdio.h>
#define NANOSVG_IMPLEMENTATION
#include <nanosvg.h>
]])
add_library(menagerie_nanosvg STATIC "${CMAKE_CURRENT_BINARY_DIR}/nanosvg.cpp")
menagerie_shrink(menagerie_nanosvg)
target_include_directories(menagerie_nanosvg SYSTEM PUBLIC "${MENAGERIE_NANOSVG_DIR}/src")
if(EMSCRIPTEN)
  # These run hot while the page starts. A browser optimises whole functions, so they stay small.
  set_source_files_properties("${MENAGERIE_IMGUI_DIR}/imgui_draw.cpp" PROPERTIES
                              COMPILE_OPTIONS "-Os;-fno-inline-functions")
  target_compile_options(menagerie_nanosvg PRIVATE -fno-inline-functions)
  # See gfx/scan_integers.cpp. Dear ImGui would scan only its settings file, which is switched off.
  foreach(library IN ITEMS menagerie_imgui menagerie_nanosvg)
    target_compile_definitions(${library} PRIVATE sscanf=menagerie_scan_integers)
  endforeach()
endif()
