# The two libraries that are compiled from source, because WebAssembly needs them too. Each comes
# from the first of: a directory that you name, the copy that ./run fetched, the upstream project.
include(FetchContent)

function(menagerie_find_source name repository revision)
  string(TOUPPER "MENAGERIE_${name}_DIR" variable)
  set(${variable} "" CACHE PATH "Where the source of ${name} is; empty to fetch it")
  set(found "${${variable}}")
  foreach(root IN ITEMS "${CMAKE_SOURCE_DIR}" "${MENAGERIE_ROOT}")
    if(NOT found AND EXISTS "${root}/build/deps/${name}")
      set(found "${root}/build/deps/${name}")
    endif()
  endforeach()
  if(NOT found)
    # SOURCE_SUBDIR names no real folder, so that the library's own build is not added.
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${revision}
                         SOURCE_SUBDIR source-only)
    FetchContent_MakeAvailable(${name})
    set(found "${${name}_SOURCE_DIR}")
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
  set(MENAGERIE_SOURCE_OF_${name} "${found}" CACHE INTERNAL "")
endfunction()

menagerie_find_source(imgui https://github.com/ocornut/imgui.git v1.90.1)
menagerie_find_source(nanosvg https://github.com/memononen/nanosvg.git ea6a6ac)

# The npm packages of the page's chips script, which ./run installs. Without them it is left out.
set(MENAGERIE_NPM_PACKAGES "" CACHE INTERNAL "")
foreach(root IN ITEMS "${MENAGERIE_ROOT}" "${CMAKE_SOURCE_DIR}/build/deps")
  if(EXISTS "${root}/node_modules/avr8js")
    set(MENAGERIE_NPM_PACKAGES "${root}/node_modules" CACHE INTERNAL "")
  endif()
endforeach()
