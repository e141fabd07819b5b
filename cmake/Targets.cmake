# menagerie_target(TARGET STANDARD): the warnings and language level of our own code.
function(menagerie_target target standard)
  target_compile_features(${target} PRIVATE cxx_std_${standard})
  set_target_properties(${target} PROPERTIES CXX_STANDARD ${standard} CXX_EXTENSIONS OFF)
  menagerie_drop_unused_constants(${target} PRIVATE)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${MENAGERIE_WERROR}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
                           $<$<BOOL:${MENAGERIE_WERROR}>:-Werror>)
  endif()
endfunction()

# The core's headers describe our games in constants, which point to tables that another program
# lacks. Without optimisation GCC would keep them, and that program would not link.
function(menagerie_drop_unused_constants target scope)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
    target_compile_options(${target} ${scope} -ftoplevel-reorder)
  endif()
endfunction()

# menagerie_precompile(TARGET HEADER...): halves the time that a target of many files takes.
function(menagerie_precompile target)
  # With a precompiled <string>, GCC forgets that its own library is exempt from these warnings. The
  # Windows build of ./run test --full is not precompiled, so it still gives them for the same files.
  if(WIN32 AND MENAGERIE_WERROR)
    return()
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE
                           -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
  endif()
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# menagerie_shrink(TARGET): for code that the page loads. The rules, and code that runs for every
# vertex or pixel, are not built this way, since it costs speed.
function(menagerie_shrink target)
  if(EMSCRIPTEN)
    # Emscripten 3.1 takes -Os and -Oz to forbid all inlining, even where it would save bytes.
    target_compile_options(${target} PRIVATE
        -fno-rtti -fno-exceptions -fno-threadsafe-statics -fno-c++-static-destructors
        -mnontrapping-fptoint -msign-ext -sINLINING_LIMIT=0 "$<$<CONFIG:MinSizeRel>:-Oz;-flto>")
  endif()
endfunction()

function(menagerie_precompile_for_app target)
  menagerie_precompile(${target}
      <algorithm> <array> <bitset> <cmath> <deque> <functional> <memory> <optional> <span> <string>
      <vector> <glm/common.hpp> <glm/geometric.hpp> <imgui.h>
      <app/app.hpp> <app/catalog/catalog.hpp> <app/ui/widgets.hpp>)
endfunction()

# The folder, in native/os and native/desktop, of what is written once for each kind of system.
if(WIN32)
  set(MENAGERIE_SYSTEM windows CACHE INTERNAL "")
else()
  set(MENAGERIE_SYSTEM posix CACHE INTERNAL "")
endif()

# menagerie_sources(VARIABLE FOLDER...): every .cpp file directly in those folders.
function(menagerie_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
