# What a program carries inside it: art, the font, diagrams and lessons.

# The project's public/PATH, if it has one and is not Menagerie itself.
function(menagerie_own_files variable path)
  set(found "")
  if(NOT program_ROOT STREQUAL MENAGERIE_ROOT)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${program_ROOT}/public/${path}")
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

function(menagerie_find_icon variable)
  file(GLOB found CONFIGURE_DEPENDS "${program_ROOT}/public/icon.svg")
  menagerie_default(found "${MENAGERIE_ROOT}/public/icon.svg")
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

# Writes the paths, one to a line. A step that depends on FILE runs again when one is removed.
function(menagerie_write_paths file)
  list(JOIN ARGN "\n" lines)
  file(CONFIGURE OUTPUT "${file}" CONTENT "@lines@" @ONLY)
endfunction()

function(menagerie_pack_art output)
  set(public "${MENAGERIE_ROOT}/public")
  set(folders fx home icons ${our_games})
  list(TRANSFORM folders PREPEND "${public}/art/")
  list(TRANSFORM folders APPEND "/*.svg")
  file(GLOB_RECURSE art CONFIGURE_DEPENDS ${folders})
  menagerie_own_files(own_art "art/*.svg")
  menagerie_find_icon(icon)
  menagerie_write_paths("${generated}/art.txt" ${art} ${own_art} "${icon}")
  add_custom_command(OUTPUT "${output}"
                     COMMAND "${MENAGERIE_PYTHON}" "${public}/pack.py" "${generated}/art.txt"
                             "${MENAGERIE_FONT}" "${output}"
                     DEPENDS "${generated}/art.txt" ${art} ${own_art} "${icon}" "${public}/pack.py"
                             "${MENAGERIE_FONT}"
                     COMMENT "Packing the art and the font" VERBATIM)
endfunction()

function(menagerie_find_lessons variable)
  file(GLOB ours CONFIGURE_DEPENDS "${MENAGERIE_ROOT}/public/lessons/*.rec")
  menagerie_own_files(lessons "lessons/*.rec")
  foreach(lesson IN LISTS ours)
    file(STRINGS "${lesson}" game REGEX "^game ")
    string(REGEX REPLACE "^game +" "" game "${game}")
    if(game IN_LIST our_games)
      list(APPEND lessons "${lesson}")
    endif()
  endforeach()
  set(${variable} "${lessons}" PARENT_SCOPE)
endfunction()

function(menagerie_make_diagram_printer)
  menagerie_executable(${name}-print-diagrams menagerie_diagram_printer)
  set_target_properties(${name}-print-diagrams PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()

# The diagrams are laid out from the tables as this same toolchain compiles them, so the page needs
# nothing of the desktop build. A program for Windows cannot run here, so that build names a tree
# for this machine in MENAGERIE_HOST_TREE.
function(menagerie_pack_inspector output)
  set(printer ${name}-print-diagrams)
  set(print "$<TARGET_FILE:${printer}>")
  if(EMSCRIPTEN)
    target_link_options(${printer} PRIVATE -O0)
    menagerie_run_under_node(${printer})
    set(print "${MENAGERIE_NODE}" "${CMAKE_BINARY_DIR}/${printer}.cjs")
  elseif(MENAGERIE_HOST_TREE)
    set(printer "${MENAGERIE_HOST_TREE}/${printer}")
    set(print "${printer}")
  endif()

  menagerie_find_lessons(lessons)
  menagerie_write_paths("${generated}/lessons.txt" ${lessons})
  set(pack "${MENAGERIE_ROOT}/app/inspector/tools/pack.py")
  add_custom_command(OUTPUT "${output}"
                     COMMAND "${MENAGERIE_PYTHON}" "${pack}" "${output}" "${generated}/lessons.txt"
                             "${MENAGERIE_DOT}" ${print}
                     DEPENDS ${printer} "${pack}" "${generated}/lessons.txt" ${lessons}
                     COMMENT "Laying out the inspector's diagrams" VERBATIM)
endfunction()
