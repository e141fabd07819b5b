# Prints the size of the image ELF beside its budgets.
execute_process(COMMAND avr-size "${ELF}" OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "([0-9]+)[ \t]+([0-9]+)[ \t]+([0-9]+)" _ "${table}")
math(EXPR flash "${CMAKE_MATCH_1} + ${CMAKE_MATCH_2}")
math(EXPR ram "${CMAKE_MATCH_2} + ${CMAKE_MATCH_3}")
cmake_path(GET ELF STEM LAST_ONLY name)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo
                "${name}.hex: flash ${flash} of 31744 B; RAM ${ram} B, and the stack, of 1536 B")
