# Says what FOLDER/NAME.hex holds and how large it is, and fails if BOARD has no room for it.
#   IMAGE, LIMITS  the image that was linked, and the GAME=VERSION that it stops at
#   NEWEST         if given, the same without limits, which takes its place if it fits
#   HELD, MISSING  its games, and the program's others
#   IS_USUAL       the user chose no games
#   SECOND         the name of the program's second image, if it has one
include("${CMAKE_CURRENT_LIST_DIR}/boards/${BOARD}/board.cmake")

function(measure image)
  execute_process(COMMAND avr-size "${FOLDER}/${image}.elf" OUTPUT_VARIABLE table
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "([0-9]+)[ \t]+([0-9]+)[ \t]+([0-9]+)" _ "${table}")
  math(EXPR flash "${CMAKE_MATCH_1} + ${CMAKE_MATCH_2}")
  math(EXPR ram "${CMAKE_MATCH_2} + ${CMAKE_MATCH_3}")
  set(flash ${flash} PARENT_SCOPE)
  set(ram ${ram} PARENT_SCOPE)
endfunction()

function(say line)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${line}")
endfunction()

measure(${IMAGE})
if(NEWEST)
  # Games that fit a Nano must go on fitting it.
  set(room ${board_flash_bytes})
  if(board_nano_flash_bytes AND NOT flash GREATER board_nano_flash_bytes)
    set(room ${board_nano_flash_bytes})
  endif()
  measure(${NEWEST})
  if(flash GREATER room)
    set(why "With their newest rules these games would take ${flash} of ${room} B.")
    measure(${IMAGE})
  else()
    set(IMAGE ${NEWEST})
    set(LIMITS "")
  endif()
  foreach(kind IN ITEMS elf hex sym)
    file(COPY_FILE "${FOLDER}/${IMAGE}.${kind}" "${FOLDER}/${NAME}.${kind}")
  endforeach()
endif()

set(contents "${NAME}.hex for ${BOARD} holds ${HELD}")
if(NOT MISSING STREQUAL "")
  string(APPEND contents "; it leaves out ${MISSING}")
  if(IS_USUAL)
    set(smallest "this board")
    if(board_nano_flash_bytes)
      set(smallest "a Nano")
    endif()
    string(REGEX REPLACE "[^ ]+$" "${MISSING}" instead "${HELD}")
    string(REPLACE " " "" instead "${instead}")
    string(APPEND contents "\nAll the games together do not fit ${smallest}. To choose others, give "
                           "./run firmware or ./run flash, for example, --games ${instead}")
  endif()
endif()
if(LIMITS)
  string(REGEX REPLACE "([^,=]+)=([0-9]+)" "version \\2 of \\1" versions "${LIMITS}")
  string(REPLACE "," " and " versions "${versions}")
  string(APPEND contents "\nIt stops at ${versions}.")
  if(why)
    string(APPEND contents " ${why}")
  endif()
  if(SECOND)
    string(APPEND contents " For the newest rules, give ./run flash or the virtual board --image ${SECOND}")
  endif()
endif()

# The virtual board repeats what is in NAME.games.
file(REMOVE "${FOLDER}/${NAME}.games")
if(LIMITS OR NOT MISSING STREQUAL "")
  file(WRITE "${FOLDER}/${NAME}.games" "${contents}\n")
endif()
# The page lists what is in NAME.json.
string(REPLACE ", " "\", \"" games "${HELD}")
string(REGEX REPLACE "([^,=]+)=" "\"\\1\": " limits "${LIMITS}")
file(CONFIGURE OUTPUT "${FOLDER}/${NAME}.json" @ONLY CONTENT [[
{"games": ["@games@"], "limits": {@limits@}, "bytes": @flash@}
]])
say("${contents}")
say("${NAME}.hex: flash ${flash} of ${board_flash_bytes} B; RAM ${ram} B, and the stack, of ${board_ram_bytes} B")
if(flash GREATER board_flash_bytes)
  file(REMOVE "${FOLDER}/${NAME}.hex")
  math(EXPR over "${flash} - ${board_flash_bytes}")
  message(FATAL_ERROR "It is ${over} bytes too large for this board. Leave a game out with --games.")
elseif(board_nano_flash_bytes AND flash GREATER board_nano_flash_bytes)
  say("It fits an Uno, but a Nano has ${board_nano_flash_bytes} B. For that, leave a game out with --games.")
endif()
