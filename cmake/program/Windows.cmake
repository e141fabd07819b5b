# What a program needs beside its code on Windows.

# Gives it an icon and a manifest, and no console window. native/os/windows/process.cpp lets it work
# in one all the same.
function(menagerie_dress_for_windows)
  menagerie_find_on_host(program MENAGERIE_RSVG rsvg-convert REQUIRED)
  menagerie_find_on_host(program MENAGERIE_ICOTOOL icotool REQUIRED)
  menagerie_find_icon(icon)
  set(drawings "")
  foreach(pixels IN ITEMS 16 32 48 256)
    list(APPEND drawings COMMAND "${MENAGERIE_RSVG}" -w ${pixels} -h ${pixels} -o ${pixels}.png "${icon}")
  endforeach()
  add_custom_command(OUTPUT "${generated}/icon.ico" ${drawings}
                     COMMAND "${MENAGERIE_ICOTOOL}" -c -o icon.ico 16.png 32.png 48.png -r 256.png
                     DEPENDS "${icon}" WORKING_DIRECTORY "${generated}" VERBATIM)

  set(folder "${MENAGERIE_ROOT}/native/desktop/windows")
  menagerie_default(PROJECT_VERSION 0.0.0)
  string(REPLACE "." "," numbers "${PROJECT_VERSION}")
  string(REPLACE "\"" "\"\"" title "${program_TITLE}")
  configure_file("${folder}/program.rc.in" "${generated}/program.rc" @ONLY)
  configure_file("${folder}/program.manifest" "${generated}/program.manifest" COPYONLY)
  set_source_files_properties("${generated}/program.rc" PROPERTIES
      INCLUDE_DIRECTORIES "${generated}"
      OBJECT_DEPENDS "${generated}/icon.ico;${generated}/program.manifest")
  target_sources(${name} PRIVATE "${generated}/program.rc")
  set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
endfunction()
