# The front end that browser and desktop share. docs/browser.md has its map.
include(Libraries.cmake)
include(Assets.cmake)

menagerie_sources(sources . gfx input screens sound ui view)
file(GLOB_RECURSE games CONFIGURE_DEPENDS games/*.cpp)
list(FILTER games EXCLUDE REGEX "/bot[^/]*$")
add_library(menagerie_app STATIC ${sources} ${games} "${packed_assets}")
menagerie_target(menagerie_app 20)
target_link_libraries(menagerie_app PUBLIC menagerie_host menagerie_imgui
                      PRIVATE menagerie_nanosvg)
menagerie_precompile(menagerie_app
    <algorithm> <array> <bitset> <cmath> <deque> <functional> <memory> <optional> <span> <string>
    <vector> <glm/common.hpp> <glm/geometric.hpp> <imgui.h>)
if(NOT EMSCRIPTEN)
  find_package(OpenAL REQUIRED)
  target_include_directories(menagerie_app SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")
  target_link_libraries(menagerie_app PRIVATE "${OPENAL_LIBRARY}")
else()
  target_include_directories(menagerie_app SYSTEM PRIVATE
                             "${EMSCRIPTEN_SYSROOT}/include/AL")
endif()

# Features add their sources to menagerie_app, each from its own folder.
add_subdirectory(keep)
include(inspector/Inspector.cmake)
