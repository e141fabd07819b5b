# The real bootloaders of the Arduino boards, from Debian's package arduino-core-avr.
find_path(MENAGERIE_BOOTLOADERS optiboot/optiboot.c
          PATH_SUFFIXES share/arduino/hardware/arduino/avr/bootloaders
          DOC "The folder `bootloaders` of Arduino's AVR core, for the tests")
set(optiboot "${CMAKE_CURRENT_BINARY_DIR}/optiboot")

# The package's own image of Optiboot is larger than its 512 bytes. With these options it fits.
add_custom_command(OUTPUT "${optiboot}.hex" VERBATIM
  COMMAND avr-gcc -w -mmcu=atmega328p -DF_CPU=16000000L -DLED_START_FLASHES=3 -DBAUD_RATE=115200 -Os
          -fno-split-wide-types -mrelax -fno-move-loop-invariants -fno-tree-scev-cprop
          -nostartfiles -nostdlib -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe
          -o "${optiboot}.elf" "${MENAGERIE_BOOTLOADERS}/optiboot/optiboot.c"
  COMMAND avr-objcopy -j .text -j .version -O ihex "${optiboot}.elf" "${optiboot}.hex")
add_custom_target(optiboot DEPENDS "${optiboot}.hex")
add_dependencies(device optiboot)
target_compile_definitions(device PRIVATE MENAGERIE_OPTIBOOT="${optiboot}.hex"
  MENAGERIE_ATMEGABOOT="${MENAGERIE_BOOTLOADERS}/atmega/ATmegaBOOT_168_atmega328.hex")
