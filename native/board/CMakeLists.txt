# The virtual board. simavr is under the GPL, so only this program and the tests link it.
find_path(SIMAVR_INCLUDE_DIR sim_avr.h PATH_SUFFIXES simavr)
find_library(SIMAVR_LIBRARY simavr)
find_library(ELF_LIBRARY elf)
if(NOT SIMAVR_INCLUDE_DIR OR NOT SIMAVR_LIBRARY OR NOT ELF_LIBRARY)
  message(STATUS "simavr was not found, so the virtual board is left out")
  return()
endif()

menagerie_sources(sources . cpu)
add_library(menagerie_board STATIC ${sources})
menagerie_target(menagerie_board 20)
# Unoptimised, the interpreter would be slower than the simavr that it relieves.
set_source_files_properties(cpu/decoder.cpp cpu/interpreter.cpp PROPERTIES COMPILE_OPTIONS -O2)
# GCC would merge the interpreter's jumps into one again.
set_property(SOURCE cpu/interpreter.cpp APPEND PROPERTY COMPILE_OPTIONS
             "$<$<CXX_COMPILER_ID:GNU>:-fno-lto;-fno-gcse;-fno-crossjumping;--param=max-goto-duplication-insns=40>")
target_include_directories(menagerie_board SYSTEM PRIVATE "${SIMAVR_INCLUDE_DIR}")
target_link_libraries(menagerie_board PUBLIC menagerie_host menagerie_targets
                      PRIVATE "${SIMAVR_LIBRARY}" "${ELF_LIBRARY}")

menagerie_sources(sources program)
add_library(menagerie_board_program OBJECT ${sources})
menagerie_target(menagerie_board_program 20)
target_link_libraries(menagerie_board_program PUBLIC menagerie_board menagerie_targets)
menagerie_use_library(menagerie_board_program PRIVATE cli11 gl glfw openal)
