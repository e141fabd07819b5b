menagerie_image(dispatch menagerie_core dispatch.cpp)

# The shipped image inlines each machine's step, so these are built to time them. Without the
# inlining, three games do not fit the chip.
menagerie_program(steps_apart GAMES pet pirate)
menagerie_program(steps_apart_dragon GAMES pet dragon)
target_compile_definitions(steps_apart_core PUBLIC MENAGERIE_STEPS_APART)
target_compile_definitions(steps_apart_dragon_core PUBLIC MENAGERIE_STEPS_APART)
