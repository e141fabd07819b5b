# Each story is told in Chromium and on the desktop. Their files run side by side.
foreach(platform IN ITEMS browser desktop)
  foreach(story IN ITEMS pets family truth looking presses seeing expecting)
    add_test(NAME "stories: ${story} in the ${platform}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
             COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${story}.test.mjs" ${platform})
    menagerie_only_in_full("stories: ${story} in the ${platform}")
  endforeach()
endforeach()
