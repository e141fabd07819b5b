# menagerie_program(NAME GAMES game... [TITLE text] [SUMMARY text] [DESCRIPTION text] [ROOT folder]
#                   [RULES game=version...] [SITE folder] [WINDOWLESS])
# Makes what the current toolchain can of a list of games. docs/own-game.md is its manual.
#
# The libraries that all programs share know no list. What depends on one is in three small
# libraries for each program: NAME_core, NAME_players and NAME_front_ends. The functions that make
# them, here and in cmake/program/, read menagerie_program()'s variables.
include("${CMAKE_CURRENT_LIST_DIR}/Image.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/program/Lists.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/program/Packing.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/program/Products.cmake")

function(menagerie_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program WINDOWLESS "TITLE;SUMMARY;DESCRIPTION;ROOT;SITE"
                        "GAMES;RULES")
  menagerie_default(program_TITLE "${name}")
  menagerie_default(program_SUMMARY "A game made of state machines.")
  menagerie_default(program_DESCRIPTION "${program_SUMMARY}")
  menagerie_default(program_ROOT "${PROJECT_SOURCE_DIR}")
  get_filename_component(program_ROOT "${program_ROOT}" ABSOLUTE)
  if(NOT MENAGERIE_WINDOW)
    set(program_WINDOWLESS ON)
  endif()
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/${name}.parts")
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
  menagerie_check_arguments()
  menagerie_find_games()

  menagerie_list_core()
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
    menagerie_make_firmware()
    return()
  endif()

  if(NOT TARGET menagerie_host)
    include("${MENAGERIE_ROOT}/app/Host.cmake")
  endif()
  menagerie_list_players()
  if(NOT program_WINDOWLESS)
    menagerie_use(app)
    menagerie_list_front_ends()
  endif()

  if(NOT EMSCRIPTEN)
    menagerie_make_command()
    return()
  endif()
  menagerie_make_link_server()
  if(NOT program_WINDOWLESS)
    menagerie_make_site()
  endif()
endfunction()

function(menagerie_default variable value)
  if("${${variable}}" STREQUAL "")
    set(${variable} "${value}" PARENT_SCOPE)
  endif()
endfunction()

function(menagerie_refuse why)
  message(FATAL_ERROR "menagerie_program(${name}): ${why}")
endfunction()

function(menagerie_check_arguments)
  if(DEFINED program_UNPARSED_ARGUMENTS)
    list(GET program_UNPARSED_ARGUMENTS 0 word)
    menagerie_refuse("'${word}' was not expected. Put a text of several words in quotes.")
  elseif(NOT name MATCHES "^[A-Za-z0-9][A-Za-z0-9_-]*$")
    menagerie_refuse("a program's name is made of letters, digits, - and _.")
  elseif("${program_GAMES}" STREQUAL "")
    menagerie_refuse("GAMES must name at least one game.")
  endif()
  foreach(limit IN LISTS program_RULES)
    string(REGEX REPLACE "=[1-9][0-9]*$" "" game "${limit}")
    if(game STREQUAL limit OR NOT game IN_LIST program_GAMES)
      menagerie_refuse("RULES takes GAME=VERSION for one of its GAMES, not '${limit}'.")
    endif()
  endforeach()
endfunction()

# Sets root_of_GAME for each game, and `our_games` to those that come from Menagerie.
function(menagerie_find_games)
  set(ours "")
  set(seen "")
  foreach(game IN LISTS program_GAMES)
    if(NOT game MATCHES "^[A-Za-z][A-Za-z0-9_]*$")
      menagerie_refuse("'${game}' cannot be a game's name, which is also its C++ namespace.")
    elseif(game IN_LIST seen)
      menagerie_refuse("GAMES lists '${game}' twice.")
    elseif(EXISTS "${program_ROOT}/core/${game}/game.hpp" AND
           NOT program_ROOT STREQUAL MENAGERIE_ROOT)
      set(root_of_${game} "${program_ROOT}" PARENT_SCOPE)
    elseif(EXISTS "${MENAGERIE_ROOT}/core/${game}/game.hpp")
      set(root_of_${game} "${MENAGERIE_ROOT}" PARENT_SCOPE)
      list(APPEND ours ${game})
    else()
      menagerie_refuse("there is no core/${game}/game.hpp in ${program_ROOT} or in Menagerie.")
    endif()
    list(APPEND seen ${game})
  endforeach()
  set(our_games "${ours}" PARENT_SCOPE)
endfunction()

# Adds one of Menagerie's folders to the build when a program first needs it, so that nobody needs
# the libraries of a part that they do not use.
function(menagerie_use folder)
  get_property(used GLOBAL PROPERTY MENAGERIE_USED_FOLDERS)
  if(NOT folder IN_LIST used)
    set_property(GLOBAL APPEND PROPERTY MENAGERIE_USED_FOLDERS ${folder})
    add_subdirectory("${MENAGERIE_ROOT}/${folder}" "${MENAGERIE_BINARY_DIR}/${folder}"
                     EXCLUDE_FROM_ALL)
  endif()
endfunction()

# menagerie_link_list(LIBRARY PART): an executable that links the shared LIBRARY also gets
# PROGRAM_PART, where PROGRAM is the executable's MENAGERIE_PROGRAM property, or else `menagerie`.
function(menagerie_link_list library part)
  set(chosen "$<TARGET_PROPERTY:MENAGERIE_PROGRAM>")
  set(list "$<IF:$<STREQUAL:${chosen},>,menagerie,${chosen}>_${part}")
  target_link_libraries(${library} INTERFACE
                        "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${list}>")
  # The two call each other, and some linkers read each library only once.
  set_target_properties(${library} PROPERTIES LINK_INTERFACE_MULTIPLICITY 4)
endfunction()
