# Programs of one game with no front end of its own: a page of one that is not kept, and a window
# on one that is.
if(EMSCRIPTEN AND MENAGERIE_TESTS STREQUAL FULL)
  menagerie_program(tally TITLE Tally GAMES tally ROOT "${CMAKE_CURRENT_LIST_DIR}")
elseif(NOT CMAKE_CROSSCOMPILING)
  menagerie_program(lamp_window TITLE Lamp GAMES lamp
                    ROOT "${PROJECT_SOURCE_DIR}/tests/versions/second")
endif()
