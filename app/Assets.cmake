# The font, and the tools with which cmake/program/Packing.cmake packs art and lays out diagrams.
find_program(MENAGERIE_DOT dot DOC "Graphviz's dot" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
if(EMSCRIPTEN)
  find_program(MENAGERIE_NODE NAMES node nodejs REQUIRED NO_CMAKE_FIND_ROOT_PATH)
endif()
find_file(MENAGERIE_FONT Quicksand-Bold.ttf DOC "The font Quicksand Bold" REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
          PATH_SUFFIXES truetype/quicksand quicksand TTF NO_CMAKE_FIND_ROOT_PATH)

# The Python on the PATH is often not the one that has the system's packages.
if(NOT MENAGERIE_PYTHON)
  foreach(python IN ITEMS python3 /usr/bin/python3 python)
    execute_process(COMMAND ${python} -c "import fontTools, sys; print(sys.executable)"
                    RESULT_VARIABLE failed OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE
                    ERROR_QUIET)
    if(NOT failed)
      set(MENAGERIE_PYTHON "${found}" CACHE FILEPATH "A Python that has fontTools" FORCE)
      break()
    endif()
  endforeach()
  if(NOT MENAGERIE_PYTHON)
    message(FATAL_ERROR "No Python with fontTools was found (Debian: python3-fonttools)")
  endif()
endif()
