#!/usr/bin/env bash
# Flashes the firmware with avrdude, or sets the fuses. docs/device.md explains both.
set -euo pipefail

usage() {
    cat <<'TEXT'
./run flash [PROGRAMMER] --fuses [--crystal] [--3v3] [--yes]   once, on a new chip
./run flash [PROGRAMMER]                                       write and verify the firmware

PROGRAMMER
  --programmer usbasp                    the default
  --programmer arduino-isp --port PORT   an Arduino that runs the ArduinoISP sketch
  --programmer bootloader --port PORT    a serial bootloader on the chip; it cannot set fuses
  --baud N                               19200 for arduino-isp, 38400 for bootloader

--fuses     8 MHz from the internal oscillator, which it calibrates; needs no crystal
--crystal   8 MHz from a crystal instead. With no crystal fitted, this LOCKS THE CHIP
--3v3       for an ATmega32A or L at 3.3 V: brown-out at 2.7 V, not 4.0 V
--yes       do not ask before writing the fuses, or before erasing an EEPROM that is not blank

MENAGERIE_FIRMWARE names another image to write, in Intel HEX.
TEXT
}

fail() {
    echo "flash: $2" >&2
    exit "$1"
}

image=${MENAGERIE_FIRMWARE:-$(dirname "${BASH_SOURCE[0]}")/../../../build/firmware/menagerie.hex}
programmer=usbasp port="" baud="" fuses=no crystal=no low_voltage=no confirmed=no
while [ $# -gt 0 ]; do
    case "$1" in
        --programmer | --port | --baud)
            [ $# -ge 2 ] || fail 2 "$1 needs a value"
            printf -v "${1#--}" %s "$2"
            shift
            ;;
        --fuses) fuses=yes ;;
        --crystal) crystal=yes ;;
        --3v3) low_voltage=yes ;;
        --yes) confirmed=yes ;;
        --help | -h) usage && exit 0 ;;
        *) usage >&2 && fail 2 "unknown option '$1'" ;;
    esac
    shift
done

case "$programmer" in
    # A new chip runs at 1 MHz, and needs a programming clock below a quarter of that.
    usbasp) connection=(-c usbasp -B 8) ;;
    arduino-isp) connection=(-c stk500v1 -b "${baud:-19200}") ;;
    bootloader) connection=(-c arduino -b "${baud:-38400}") ;;
    *) fail 2 "unknown programmer '$programmer'; use usbasp, arduino-isp or bootloader" ;;
esac
[[ "$baud" =~ ^[0-9]*$ ]] || fail 2 "--baud takes a number, not '$baud'"
[ "$fuses" = yes ] || [ "$crystal$low_voltage" = nono ] ||
    fail 2 "--crystal and --3v3 go with --fuses"
[ "$fuses$programmer" != yesbootloader ] ||
    fail 2 "a bootloader cannot set fuses; use a USBasp or an Arduino as ISP"
if [ "$programmer" = usbasp ]; then
    [ -z "$port" ] || fail 2 "a USBasp has no port; add --programmer arduino-isp or bootloader"
else
    [ -n "$port" ] || fail 2 "$programmer needs --port, such as --port /dev/ttyUSB0"
    [ -c "$port" ] || fail 3 "there is no serial port $port; is it plugged in?"
    connection+=(-P "$port")
fi
command -v avrdude >/dev/null || fail 3 "avrdude is not installed"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

run_avrdude() {
    avrdude -p m32 "${connection[@]}" "$@" ||
        fail 3 "avrdude failed; see 'The programmer is silent' in docs/device.md"
}

# byte_of FILE OFFSET
byte_of() { od -An -tu1 -j "$2" -N 1 "$1" | tr -d ' '; }

# confirm WORD
confirm() {
    [ "$confirmed" = no ] || return 0
    local answer=""
    echo "Type '$1' to go on:"
    read -r answer || true
    [ "$answer" = "$1" ] || fail 2 "the chip was left as it is"
}

set_fuses() {
    local low=$((0x24)) high=$((0xD1)) clock="the internal oscillator" brown_out=4.0 word=yes
    if [ "$crystal" = yes ]; then
        low=$((0x3F)) high=$((0xC1)) clock="a crystal" word=crystal
    fi
    if [ "$low_voltage" = yes ]; then
        low=$((low | 0x80)) brown_out=2.7
    fi
    printf 'The fuses will be low %02X, high %02X:\n' "$low" "$high"
    echo "  8 MHz from $clock; brown-out reset below $brown_out V; JTAG off;"
    echo "  no bootloader; the EEPROM, and so your pet, is kept when you flash."
    [ "$crystal" = no ] ||
        echo "Without a crystal on XTAL1 and XTAL2 the chip will then be LOCKED until you fit one."
    [ "$low_voltage" = yes ] || echo "At 3.3 V the chip would stay in reset: use --3v3 for that."
    confirm "$word"

    # The fourth of the factory's calibration bytes is for 8 MHz. The firmware cannot read it
    # there, so it goes into the EEPROM: a tag, the value, and its complement.
    run_avrdude -qq -U "calibration:r:$scratch/calibration:r"
    local value
    value=$(byte_of "$scratch/calibration" 3)
    run_avrdude -U "eeprom:w:$((0xCA)),$value,$((value ^ 0xFF)),255:m" \
        -U "hfuse:w:$high:m" -U "lfuse:w:$low:m"
    echo "The fuses are set. Now run the same command without --fuses and its options."
}

write_firmware() {
    [ -f "$image" ] || fail 3 "there is no image at $image; ./run firmware builds it"
    local actions=(-U "flash:w:$image:i") slow_clock=no
    if [ "$programmer" = bootloader ]; then
        actions+=(-D)
    else
        run_avrdude -qq -U "lfuse:r:$scratch/low:r" -U "hfuse:r:$scratch/high:r"
        [ $(($(byte_of "$scratch/low" 0) & 0x0F)) -ne 1 ] || slow_clock=yes
        if [ $(($(byte_of "$scratch/high" 0) & 0x08)) -ne 0 ]; then
            run_avrdude -qq -U "eeprom:r:$scratch/eeprom:r"
            if [ "$(LC_ALL=C tr -d '\377' <"$scratch/eeprom" | wc -c)" -ne 0 ]; then
                echo "With these fuses, flashing erases the EEPROM, and any pet in it."
                echo "To keep it, set the fuses first (--fuses)."
                confirm erase
            fi
        fi
    fi
    run_avrdude "${actions[@]}"
    echo "The firmware is written and verified."
    [ "$slow_clock" = no ] ||
        echo "The chip still runs at its factory 1 MHz. Run the same command with --fuses."
}

if [ "$fuses" = yes ]; then set_fuses; else write_firmware; fi
