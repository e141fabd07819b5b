# What each toolchain makes of a program. All of it lands at the top of the build tree.

# menagerie_executable(TARGET LIBRARY...): links shared code, main() included, with this program.
function(menagerie_executable target)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES MENAGERIE_PROGRAM ${name})
endfunction()

# Makes TARGET.cjs, which Node takes for CommonJS whatever package.json lies above it. Emscripten
# 3.1's output runs under Node 20 only as a single file.
function(menagerie_run_under_node target)
  target_link_options(${target} PRIVATE -sENVIRONMENT=node -sSINGLE_FILE)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${target}>"
                             "${CMAKE_BINARY_DIR}/${target}.cjs")
endfunction()

function(menagerie_make_command)
  menagerie_use(native)
  if(program_WINDOWLESS)
    menagerie_executable(${name} menagerie_cli menagerie_windowless)
  else()
    menagerie_use(native/desktop)
    menagerie_executable(${name} menagerie_cli menagerie_desktop)
    if(WIN32)
      menagerie_dress_for_windows()
    endif()
  endif()
  if(MENAGERIE_WINDOW AND NOT WIN32)
    menagerie_use(native/board)
  endif()
  if(TARGET menagerie_board_program)
    menagerie_executable(${name}-board menagerie_board_program)
  endif()
endfunction()

function(menagerie_make_link_server)
  set(folder "${MENAGERIE_ROOT}/web/link")
  add_executable(${name}-link "${folder}/link.cpp")
  menagerie_target(${name}-link 20)
  target_link_libraries(${name}-link PRIVATE ${core})
  target_link_options(${name}-link PRIVATE -O2 --no-entry -sFILESYSTEM=0
                      "--pre-js=${folder}/serve.js")
  set_target_properties(${name}-link PROPERTIES LINK_DEPENDS "${folder}/serve.js")
  menagerie_run_under_node(${name}-link)
endfunction()

# The site lies beside a build tree that is called `wasm`, as the presets' is, and inside any other.
function(menagerie_choose_site variable)
  cmake_path(GET CMAKE_BINARY_DIR FILENAME tree)
  set(site "${CMAKE_BINARY_DIR}/web")
  if(tree STREQUAL "wasm")
    cmake_path(REPLACE_FILENAME CMAKE_BINARY_DIR web OUTPUT_VARIABLE site)
  endif()
  get_property(taken GLOBAL PROPERTY MENAGERIE_SITES)
  if(program_SITE)
    get_filename_component(site "${program_SITE}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  elseif(site IN_LIST taken)
    string(APPEND site "-${name}")
  endif()
  set_property(GLOBAL APPEND PROPERTY MENAGERIE_SITES "${site}")
  set(${variable} "${site}" PARENT_SCOPE)
endfunction()

function(menagerie_make_site)
  menagerie_use(web)
  menagerie_executable(${name}_web menagerie_page)
  menagerie_choose_site(site)
  menagerie_make_chips(chips "${site}")
  menagerie_find_icon(icon)
  file(CONFIGURE OUTPUT "${generated}/page.txt" @ONLY
       CONTENT "@name@\n@program_TITLE@\n@program_DESCRIPTION@\n")
  set(web "${MENAGERIE_ROOT}/web")
  file(GLOB page CONFIGURE_DEPENDS "${web}/page/*" "${web}/*.js")
  set(shrink_icons "")
  if(MENAGERIE_MOGRIFY)
    set(shrink_icons COMMAND "${MENAGERIE_MOGRIFY}" +dither -colors 255 -strip -quality 90
                     "${site}/icon-192.png" "${site}/icon-512.png")
  endif()
  add_custom_command(
      OUTPUT "${site}/index.html"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${site}"
      COMMAND "${CMAKE_COMMAND}" -E copy "${MENAGERIE_LICENCES}" "${site}"
      COMMAND "${MENAGERIE_RSVG}" -w 192 -o "${site}/icon-192.png" "${icon}"
      COMMAND "${MENAGERIE_RSVG}" -w 512 -o "${site}/icon-512.png" "${icon}"
      ${shrink_icons}
      COMMAND "${MENAGERIE_NODE}" "${web}/assemble.mjs" "$<TARGET_FILE:${name}_web>"
              "${generated}/page.txt" "${site}" "${MENAGERIE_ESBUILD}"
      DEPENDS ${name}_web ${page} ${chips} "${web}/assemble.mjs" "${generated}/page.txt" "${icon}"
              "${MENAGERIE_LICENCES}" "${MENAGERIE_ROOT}/public/manifest.webmanifest"
      COMMENT "Assembling the page" VERBATIM)
  add_custom_target(${name}_site ALL DEPENDS "${site}/index.html")
endfunction()
