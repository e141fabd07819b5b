# menagerie_image(NAME CORE SOURCE...): a program for the chip that links the library CORE, as
# NAME.elf, NAME.hex and its symbols in NAME.sym.
function(menagerie_image name core)
  add_executable(${name} ${ARGN})
  menagerie_target(${name} 14)
  set_target_properties(${name} PROPERTIES SUFFIX .elf)
  target_link_libraries(${name} PRIVATE ${core})
  # Sorted by name, functions lie near those that they call, and -mrelax shortens more calls.
  target_link_options(${name} PRIVATE -Wl,--sort-section=name)
  add_custom_command(
    TARGET ${name} POST_BUILD
    COMMAND avr-objcopy -O ihex -j .text -j .data ${name}.elf ${name}.hex
    COMMAND avr-nm --demangle --print-size --size-sort ${name}.elf > ${name}.sym
    BYPRODUCTS "${CMAKE_BINARY_DIR}/${name}.hex" "${CMAKE_BINARY_DIR}/${name}.sym"
    WORKING_DIRECTORY "${CMAKE_BINARY_DIR}")
endfunction()
