# shellcheck shell=bash
# What the boards' flash.sh scripts share. They all keep to bash 3.2, which macOS has.
# Exit status 2 is misuse, and 3 a problem with the device.

export LC_ALL=C # bytes are not text, and some errors are told by their English words
BOARDS=$(dirname "${BASH_SOURCE[0]}")
SEE_DOCS="See 'The programmer is silent' in docs/device.md."
port=""

# fail STATUS LINE...
fail() {
    echo "flash: $2" >&2
    [ $# -le 2 ] || printf '  %s\n' "${@:3}" >&2
    exit "$1"
}

# take_value --NAME VALUE: sets $NAME.
take_value() {
    [ -n "${2:-}" ] || fail 2 "$1 needs a value"
    [[ "$1" != --baud || "$2" =~ ^[1-9][0-9]*$ ]] || fail 2 "--baud takes a number, not '$2'"
    printf -v "${1#--}" %s "$2"
}

# other_option WORD: for what a board's own options leave. The board defines usage().
other_option() {
    case "$1" in
        --help | -h) usage && common_usage && exit 0 ;;
        --fuses | --crystal | --3v3 | --calibrate | --programmer)
            fail 2 "$1 is for --board atmega32; this board needs only its USB cable"
            ;;
        *) usage >&2 && fail 2 "unknown option '$1'" ;;
    esac
}

common_usage() {
    cat <<'TEXT'

--board B      atmega32 (the default), uno (an Uno or Nano with an SPI display), uno-i2c (the
               same with a four-pin I2C display) or arduboy. Each has its own --help
--image NAME   usual (the default), or the program's second image. Menagerie's is action,
               which has the quest and the voyage in place of Eva
--games LIST   build an image of only these games, comma-separated, such as pet,dragon

MENAGERIE_FIRMWARE names another image to write, in Intel HEX.
The exit status is 2 for misuse, and 3 for a problem with the device.
TEXT
}

# find_image BOARD: sets $image, and $image_bytes to the address past its last byte.
find_image() {
    local folder=firmware-$1 build="./run firmware --board $1"
    [ "$1" != atmega32 ] || folder=firmware build="./run firmware"
    image=${MENAGERIE_FIRMWARE:-$(cd "$BOARDS/../.." && pwd)/build/$folder/menagerie.hex}
    [ -f "$image" ] || fail 3 "there is no image at $image; $build builds it"
    image_bytes=$(awk '
        function field(from, digits,    value) {
            while (digits--) value = 16 * value + index("123456789ABCDEF", substr($0, from++, 1))
            return value
        }
        { $0 = toupper($0) }
        /^:......02/ { base = 16 * field(10, 4) }
        /^:......04/ { base = 65536 * field(10, 4) }
        /^:......00/ { past = base + field(4, 4) + field(2, 2); if (past > top) top = past }
        /^:00000001FF/ { is_whole = 1 }
        END { printf "%.0f", is_whole ? top : 0 }' <"$image")
    [ "$image_bytes" -gt 0 ] || fail 2 "$image is not a whole image in Intel HEX"
}

# require_room BYTES WHAT [LINE...]
require_room() {
    [ "$image_bytes" -le "$1" ] ||
        fail 2 "the image has $image_bytes B, and $2 has room for $1 B; nothing was written" \
            "Leave a game out with --games, such as --games pet,dragon." "${@:3}"
}

# list_ports PATTERNS: sets $ports to the serial ports that match. MENAGERIE_PORTS overrides them.
list_ports() {
    local path
    ports=()
    for path in ${MENAGERIE_PORTS-$1}; do
        [ ! -c "$path" ] || ports+=("$path")
    done
}

# may_use PORT
may_use() { [ -r "$1" ] && [ -w "$1" ]; }

require_port() {
    [ -c "$port" ] || fail 3 "there is no serial port $port; is it plugged in?"
    may_use "$port" ||
        fail 3 "you have no permission to use $port" \
            "Join its group, which on Debian is dialout: sudo usermod -aG dialout \$USER" \
            "Then log out and in again."
}

# Sets $scratch to a folder that goes at the exit, and $log to a file in it. The exit also stops
# the process $background.
prepare() {
    command -v avrdude >/dev/null || fail 3 "avrdude is not installed"
    scratch=$(mktemp -d)
    log=$scratch/log background=""
    : >"$log"
    trap '[ -z "$background" ] || kill "$background" 2>/dev/null || true; rm -rf "$scratch"' EXIT
}

# logged PATTERN
logged() { grep -Eqi -- "$1" "$log"; }

# Whether avrdude reached a chip, or could not even open the port: trying again is then no use.
is_settled() { logged 'device initiali[sz]ed|signature|(cannot|can.t) open (port|device)'; }

# fail_at_port LINE...: fails with status 3, and first blames a program that is in the way.
fail_at_port() {
    local close="Close it: a serial monitor, the Arduino IDE, menagerie device or ModemManager."
    ! logged 'resource busy' ||
        fail 3 "${port:-the port} is busy: another program has it open" "$close"
    local holder=""
    [ -z "$port" ] || holder=$(lsof -w -Fc -- "$port" 2>/dev/null | sed -n '/^c/{s///p;q;}') || true
    fail 3 "$@" ${holder:+"The program '$holder' has $port open too; close it."} "$SEE_DOCS"
}

# fail_with_log CHIP: after avrdude has failed, names the cause or else shows what it said.
fail_with_log() {
    local signature found
    if logged 'expected signature'; then
        signature=$(sed -n 's/.*ignature = \(0x[0-9a-f]*\).*/\1/p' "$log" | tail -n 1)
        case "$signature" in
            0x1e9516) found="an ATmega328PB, as some copies of the Nano do" ;;
            0x1e9406 | 0x1e940b) found="an ATmega168, with half the flash, as some Nanos do" ;;
            0x1e9514) found="an ATmega328 without the P" ;;
            0x1e950f) found="an ATmega328P, which takes --board uno" ;;
            0x1e9502) found="an ATmega32, which takes --board atmega32" ;;
            *) found="another chip" ;;
        esac
        fail 3 "this board has $found${signature:+ (signature $signature)}" \
            "The image is for an $1, so nothing was written."
    fi
    # A port without modem lines is no fault.
    logged 'resource busy' || grep -Ev 'TIOCM|^$' "$log" >&2 || true
    fail_at_port "avrdude failed"
}
