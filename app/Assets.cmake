# The font, and the tools with which cmake/program/Packing.cmake packs art and lays out diagrams.
menagerie_find_on_host(program MENAGERIE_DOT dot DOC "Graphviz's dot" REQUIRED)
if(EMSCRIPTEN)
  menagerie_find_on_host(program MENAGERIE_NODE NAMES node nodejs REQUIRED)
endif()
menagerie_find_on_host(file MENAGERIE_FONT Quicksand-Bold.ttf DOC "The font Quicksand Bold" REQUIRED
                       PATHS "$ENV{HOME}/.local" "$ENV{HOME}/Library"
                       PATH_SUFFIXES share/fonts/truetype/quicksand share/fonts/quicksand
                                     share/fonts/TTF share/fonts Fonts)

# The Python on the PATH is often not the one that has the system's packages, so that is tried next.
foreach(rule IN ITEMS "" NO_SYSTEM_ENVIRONMENT_PATH)
  if(NOT MENAGERIE_PYTHON)
    menagerie_find_on_host(program MENAGERIE_PYTHON NAMES python3 python ${rule}
                           DOC "A Python that has fontTools")
    execute_process(COMMAND "${MENAGERIE_PYTHON}" -c "import fontTools" RESULT_VARIABLE failed
                    ERROR_QUIET)
    if(failed)
      unset(MENAGERIE_PYTHON CACHE)
    endif()
  endif()
endforeach()
if(NOT MENAGERIE_PYTHON)
  message(FATAL_ERROR "No Python with fontTools was found (Debian: python3-fonttools)")
endif()
