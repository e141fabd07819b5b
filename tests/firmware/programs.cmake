# Other programs for the console to be tried with: a lone game, and more games than it has cards.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
  return()
endif()

# A program has one folder of games of its own, so these two are gathered into one.
set(gathered "${CMAKE_CURRENT_BINARY_DIR}/console_games")
foreach(folder IN ITEMS tests/firmware/tally tests/versions/second/core/lamp)
  cmake_path(GET folder FILENAME game)
  file(GLOB files RELATIVE "${PROJECT_SOURCE_DIR}/${folder}" CONFIGURE_DEPENDS
       "${PROJECT_SOURCE_DIR}/${folder}/*")
  foreach(file IN LISTS files)
    configure_file("${PROJECT_SOURCE_DIR}/${folder}/${file}" "${gathered}/core/${game}/${file}" COPYONLY)
  endforeach()
endforeach()

menagerie_program(console_kettle GAMES kettle ROOT "${PROJECT_SOURCE_DIR}/examples/kettle")
if(MENAGERIE_TESTS STREQUAL FULL)
  menagerie_program(console_four GAMES tally lamp pirate dragon ROOT "${gathered}" CHIP_RULES pirate=1)
endif()
