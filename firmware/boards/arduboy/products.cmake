# NAME.arduboy, which the Arduboy's loaders and emulators take. firmware/slot.hpp has the bytes.
set(banner "")
if(program_ROOT STREQUAL MENAGERIE_ROOT AND is_usual_choice)  # it shows those games
  set(banner "-DBANNER=${CMAKE_CURRENT_LIST_DIR}/title.png")
endif()
set(summary "${program_SUMMARY}")
if(NOT missing STREQUAL "")
  set(summary "Part of ${program_TITLE}. Its games: ${held}. Left out: ${missing}.")
endif()
set(version "${PROJECT_VERSION}")
menagerie_default(version 0.0.0)
set(package "${CMAKE_BINARY_DIR}/${name}.arduboy")
add_custom_command(TARGET ${name}_size POST_BUILD VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DHEX=${CMAKE_BINARY_DIR}/${name}.hex" "-DOUTPUT=${package}"
          "-DTITLE=${program_TITLE}" "-DDESCRIPTION=${summary}" -DVERSION=${version}
          -DEEPROM_FIRST=672 -DEEPROM_LAST=1023 ${banner} -P "${CMAKE_CURRENT_LIST_DIR}/package.cmake"
  BYPRODUCTS "${package}")
