menagerie_image(dispatch menagerie_core dispatch.cpp)
if(NOT MENAGERIE_TESTS STREQUAL FULL)
  set_target_properties(dispatch PROPERTIES EXCLUDE_FROM_ALL ON) # but the linter still reads it
  return()
endif()

# The shipped image inlines each machine's step, so these are built to time them. Without the
# inlining, three games do not fit the chip. Like that image, they hold the Classic rules.
menagerie_program(steps_apart GAMES pet pirate RULES pirate=1)
menagerie_program(steps_apart_dragon GAMES pet dragon RULES dragon=1)
target_compile_definitions(steps_apart_core PUBLIC MENAGERIE_STEPS_APART)
target_compile_definitions(steps_apart_dragon_core PUBLIC MENAGERIE_STEPS_APART)
