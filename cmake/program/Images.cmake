# A program's images for a board: which games and rules each one holds.

# With no games chosen, that is NAME.hex, within LEAVE_OUT and CHIP_RULES, and perhaps a second
# image. Only a linked image shows what fits, so chosen games that CHIP_RULES would limit are built
# both ways, and firmware/report.cmake makes one of the two NAME.hex.
function(menagerie_make_firmware)
  menagerie_choose_games(games)
  menagerie_limits_of(limits "${program_CHIP_RULES}" "${games}")
  # So that a tree keeps no image from an earlier choice.
  set(choice "${generated}/choice.txt")
  file(CONFIGURE OUTPUT "${choice}" CONTENT "@is_usual_choice@ @games@")
  set(second ${name}-${second_image})
  if(second_image AND NOT is_usual_choice)
    file(GLOB stale "${CMAKE_BINARY_DIR}/${second}.*")
    list(FILTER stale EXCLUDE REGEX "[.]parts$")
    file(REMOVE "${CMAKE_BINARY_DIR}/${second}.hex" ${stale})
  endif()

  if(is_usual_choice OR NOT limits)
    menagerie_add_image(${name} "${games}" "${limits}")
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${choice}")
    menagerie_report_image(${name} "${games}" "${limits}" ${name})
  else()
    menagerie_add_image(${name}_newest "${games}" "")
    menagerie_add_image(${name}_limited "${games}" "${limits}")
    menagerie_report_image(${name} "${games}" "${limits}" ${name}_limited ${name}_newest)
    add_custom_target(${name})
    add_dependencies(${name} ${name}_size)
  endif()

  if(second_image AND is_usual_choice)
    set(is_usual_choice OFF)
    set(rules_are_built_for_speed ON)  # it has flash to spare, and the longest ticks
    menagerie_add_image(${second} "${second_games}" "")
    menagerie_report_image(${second} "${second_games}" "" ${second})
  endif()
endfunction()

# Those of MENAGERIE_GAMES, or if that names none, those that LEAVE_OUT leaves this board. It also
# sets `is_usual_choice` in the second case.
function(menagerie_choose_games variable)
  string(TOLOWER "${MENAGERIE_GAMES}" typed)
  string(TOLOWER "${program_GAMES}" known)
  string(REGEX MATCHALL "[^,; ]+" chosen "${typed}")
  foreach(game IN LISTS chosen)
    if(NOT game IN_LIST known)
      list(JOIN program_GAMES ", " all)
      menagerie_refuse("there is no game '${game}'. The games are: ${all}.")
    endif()
  endforeach()
  string(COMPARE EQUAL "${chosen}" "" is_usual_choice)
  set(games "")
  foreach(game IN LISTS program_GAMES)
    string(TOLOWER "${game}" lower)
    if(lower IN_LIST chosen OR
       (is_usual_choice AND NOT "${MENAGERIE_BOARD}=${game}" IN_LIST program_LEAVE_OUT))
      list(APPEND games ${game})
    endif()
  endforeach()
  if(games STREQUAL "")
    menagerie_refuse("LEAVE_OUT leaves no game for ${MENAGERIE_BOARD}.")
  endif()
  set(is_usual_choice ${is_usual_choice} PARENT_SCOPE)
  set(${variable} "${games}" PARENT_SCOPE)
endfunction()

# Those of a list of GAME=VERSION that are about these games.
function(menagerie_limits_of variable limits games)
  list(JOIN games "|" any)
  list(FILTER limits INCLUDE REGEX "^(${any})=")
  set(${variable} "${limits}" PARENT_SCOPE)
endfunction()

# The chip expands the list at compile time, so each image compiles the console anew.
function(menagerie_add_image name games limits)
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/${name}.parts")
  set(program_GAMES ${games})
  # The first limit of a game counts.
  menagerie_limits_of(program_RULES "${limits};${program_RULES}" "${games}")
  menagerie_find_games()
  menagerie_list_core()
  add_subdirectory("${MENAGERIE_ROOT}/firmware" "${generated}/firmware")
endfunction()

# Makes the target NAME_size. It says what IMAGE holds, or the one after it if that fits.
function(menagerie_report_image name games limits image)
  set(left_out ${program_GAMES})
  list(REMOVE_ITEM left_out ${games})
  list(JOIN games ", " held)
  list(JOIN left_out ", " missing)
  list(JOIN limits "," limited)
  set(firmware "${MENAGERIE_ROOT}/firmware")
  add_custom_target(${name}_size ALL
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_BINARY_DIR}" -DNAME=${name} -DIMAGE=${image}
            -DNEWEST=${ARGN} -DBOARD=${MENAGERIE_BOARD} "-DHELD=${held}" "-DMISSING=${missing}"
            -DLIMITS=${limited} -DIS_USUAL=${is_usual_choice} -DSECOND=${second_image}
            -P "${firmware}/report.cmake"
    VERBATIM)
  add_dependencies(${name}_size ${image} ${ARGN})
  include("${firmware}/boards/${MENAGERIE_BOARD}/products.cmake" OPTIONAL)
endfunction()
