# shellcheck shell=bash
# ./run firmware and ./run flash. Sourced by ./run, and by the ./run of each project that
# `./run new` made, which must define `build PRESET [CMAKE-OPTION...]`.

readonly boards=(atmega32 uno uno-i2c arduboy)

preset_of() {
    if [ "$1" = atmega32 ]; then echo firmware; else echo "firmware-$1"; fi
}

# Sets `board` and `games`, and leaves every other argument in `others`.
read_board_options() {
    board=atmega32 games="" others=()
    while [ $# -gt 0 ]; do
        case "$1" in
            --board=* | --games=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
            --board | --games)
                [[ "${2:-}" =~ ^[^-] ]] || fail "$1 needs a value"
                printf -v "${1#--}" %s "$2"
                shift
                ;;
            *) others+=("$1") ;;
        esac
        shift
    done
    board=$(tr '[:upper:]' '[:lower:]' <<<"$board")
    [[ "$board" != *" "* && " ${boards[*]} " == *" $board "* ]] ||
        fail "there is no board '$board'; use atmega32, uno, uno-i2c or arduboy. A Nano is uno or uno-i2c"
}

# build_board NAME GAMES [CMAKE-OPTION...]
build_board() {
    build "$(preset_of "$1")" "-DMENAGERIE_GAMES=$2" "${@:3}"
}

build_every_board() {
    local each
    for each in "${boards[@]}"; do build_board "$each" "" "$@"; done
}

# The page, with its console and every board's images if this machine can build them.
build_page() {
    local each
    need firmware console
    if command -v avr-g++ >/dev/null; then
        for each in "${boards[@]}"; do build_board "$each" ""; done
    else
        echo "run: there is no avr-g++, so the page will have no console" >&2
    fi
    build web
}

build_firmware() {
    read_board_options "$@"
    [ ${#others[@]} -eq 0 ] || fail "./run firmware takes --board and --games, not '${others[0]}'"
    build_board "$board" "$games"
}

# Sets `image` to what --image names, and takes that out of `others`.
read_image_option() {
    image=""
    set -- ${others[@]+"${others[@]}"}
    others=()
    while [ $# -gt 0 ]; do
        case "$1" in
            --image=*) set -- --image "${1#*=}" "${@:2}" && continue ;;
            --image)
                [[ "${2:-}" =~ ^[^-] ]] || fail "--image needs a value"
                image=$(tr '[:upper:]' '[:lower:]' <<<"$2")
                shift
                ;;
            *) others+=("$1") ;;
        esac
        shift
    done
    [ "$image" != usual ] || image=""
    [ -z "$image" ] || [ -z "$games" ] || fail "--image and --games both choose the games; give one"
}

# require_image PROGRAM: after a build, fails unless it made the image that --image names.
require_image() {
    local stem file names=usual
    stem=build/$(preset_of "$board")/$1
    [ -n "$image" ] && [ ! -f "$stem-$image.hex" ] || return 0
    for file in "$stem"-*.hex; do
        file=${file#"$stem-"}
        [ "$file" = "*.hex" ] || names+=" or ${file%.hex}"
    done
    fail "there is no image '$image'; --image takes $names"
}

# flash_firmware PROGRAM [ARG...]. An image that MENAGERIE_FIRMWARE names is flashed as it is.
flash_firmware() {
    local program=$1
    read_board_options "${@:2}"
    read_image_option
    if [[ " ${others[*]:-} " != *" --help "* && " ${others[*]:-} " != *" -h "* ]]; then
        need flash
        if [ -z "${MENAGERIE_FIRMWARE:-}" ]; then
            build_board "$board" "$games"
            require_image "$program"
            MENAGERIE_FIRMWARE=$PWD/build/$(preset_of "$board")/$program${image:+-$image}.hex
            export MENAGERIE_FIRMWARE
        elif [ -n "$games" ]; then
            fail "--games cannot change the image that MENAGERIE_FIRMWARE names"
        elif [ -n "$image" ]; then
            fail "--image cannot change the image that MENAGERIE_FIRMWARE names"
        fi
    fi
    exec "$(dirname "${BASH_SOURCE[0]}")/../firmware/flash.sh" --board "$board" \
        ${others[@]+"${others[@]}"}
}
