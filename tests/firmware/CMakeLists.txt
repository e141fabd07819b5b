# The firmware, on the virtual board. ./run test builds the image first.
if(NOT TARGET menagerie_board)
  add_test(NAME "device: simavr is installed" COMMAND "${CMAKE_COMMAND}" -E false)
  return()
endif()

add_library(device_rig STATIC on_board.cpp rig.cpp eeproms.cpp figures.cpp programs.cpp
            worst_tick.cpp "${PROJECT_SOURCE_DIR}/firmware/slot_ring.cpp")
menagerie_target(device_rig 20)
target_compile_options(device_rig PRIVATE -O1)
target_compile_definitions(device_rig PUBLIC
                           MENAGERIE_FIRMWARE_DIR="${MENAGERIE_BUILD_ROOT}/firmware"
                           MENAGERIE_RELEASED_DIR="${PROJECT_SOURCE_DIR}/tests/samples/firmware-1"
                           MENAGERIE_PROGRAM_DIR="${PROJECT_BINARY_DIR}")
set_property(SOURCE worst_tick.cpp PROPERTY COMPILE_DEFINITIONS
             MENAGERIE_WORST_TICKS="${CMAKE_CURRENT_SOURCE_DIR}/worst_ticks.txt")
target_link_libraries(device_rig PUBLIC menagerie_board menagerie_device)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
menagerie_doctest(device SOURCES ${tests} LIBRARIES device_rig)
execute_process(COMMAND avr-g++ -dumpversion OUTPUT_VARIABLE avr_version)
string(REGEX MATCH "^[0-9]+" avr_major "${avr_version}")
menagerie_default(avr_major 0) # ./run test --quick needs no avr-g++
target_compile_definitions(device PRIVATE MENAGERIE_AVR_GCC_MAJOR=${avr_major})
include(bootloaders.cmake)
target_precompile_headers(device PRIVATE <doctest/doctest.h> rig.hpp)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/slow_cases.cmake")
menagerie_node_tests(device journey.test.mjs usb_port.test.mjs)
menagerie_node_tests(device FULL choices.test.mjs)

add_library(usb_adapter MODULE usb_adapter.cpp)
menagerie_target(usb_adapter 20)
set_target_properties(usb_adapter PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(usb_adapter PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(usb_adapter PRIVATE ${CMAKE_DL_LIBS})

function(device_tool name umbrella)
  add_executable(device_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  menagerie_target(device_${name} 20)
  target_link_libraries(device_${name} PRIVATE device_rig)
  add_custom_target(run_device_${name} COMMAND device_${name} ${ARGN} USES_TERMINAL)
  add_dependencies(${umbrella} run_device_${name})
endfunction()
device_tool(bench bench)
device_tool(pictures pictures "${PROJECT_SOURCE_DIR}/docs/pictures"
            "${PROJECT_SOURCE_DIR}/firmware/boards/arduboy/title.png")
target_compile_options(device_pictures PRIVATE -Wno-missing-field-initializers)
