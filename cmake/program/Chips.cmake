# The site's chips/ folder: the console, side by side, and flashing. It takes the images from the
# firmware's build trees beside this one. Without the ATmega32's, the page leaves these parts out.

# Sets VARIABLE to the program's images that have been built, or to nothing.
function(menagerie_find_images variable)
  cmake_path(GET CMAKE_BINARY_DIR PARENT_PATH trees)
  file(GLOB boards "${MENAGERIE_ROOT}/firmware/boards/*/board.cmake")
  list(TRANSFORM boards REPLACE ".*/([^/]+)/board.cmake" "firmware-\\1")
  list(REMOVE_ITEM boards firmware-atmega32)
  set(images "")
  foreach(tree IN ITEMS firmware ${boards})
    foreach(stem IN ITEMS ${name} ${name}-${second_image})
      file(GLOB found CONFIGURE_DEPENDS "${trees}/${tree}/${stem}.hex" "${trees}/${tree}/${stem}.json")
      if(found MATCHES ";")
        list(APPEND images "${trees}/${tree}/${stem}.hex")
      endif()
    endforeach()
  endforeach()
  if(NOT "${trees}/firmware/${name}.hex" IN_LIST images)
    set(images "")
  endif()
  set(${variable} "${images}" PARENT_SCOPE)
endfunction()

# Sets VARIABLE to the files that the page must wait for, if there are any.
function(menagerie_make_chips variable site)
  set(stamp "${generated}/chips.stamp")
  set(${variable} "${stamp}" PARENT_SCOPE)
  menagerie_find_images(images)
  if(NOT images OR NOT MENAGERIE_NPM_PACKAGES)
    message(STATUS "The page of ${name} will have no console. ./run web builds what that needs.")
    add_custom_command(OUTPUT "${stamp}" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E rm -rf "${site}/chips"
                       COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}")
    return()
  endif()
  menagerie_use(web/chips/link)
  menagerie_executable(${name}_chip_link menagerie_link_jobs)
  set(chips "${MENAGERIE_ROOT}/web/chips")
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${chips}/*.js" "${chips}/*.mjs")
  file(GLOB pictures "${MENAGERIE_ROOT}/docs/pictures/wiring-*.svg")
  list(TRANSFORM images REPLACE "hex$" "json" OUTPUT_VARIABLE contents)
  add_custom_command(
      OUTPUT "${stamp}"
      COMMAND "${MENAGERIE_NODE}" "${chips}/assemble.mjs" "${MENAGERIE_ESBUILD}"
              "${MENAGERIE_NPM_PACKAGES}" "$<TARGET_FILE:${name}_chip_link>" ${name} "${site}/chips"
              ${images}
      COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
      DEPENDS ${name}_chip_link ${scripts} ${images} ${contents} ${pictures}
      COMMENT "Assembling the chips script" VERBATIM)
endfunction()
