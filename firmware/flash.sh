#!/usr/bin/env bash
# What ./run flash calls. Each board has its own way of being flashed, in a script that gets the
# board's name and then the other arguments.
set -euo pipefail
# shellcheck source=firmware/boards/flashing.sh
source "$(dirname "${BASH_SOURCE[0]}")/boards/flashing.sh"

board=atmega32 others=()
while [ $# -gt 0 ]; do
    case "$1" in
        --board=* | --port=* | --baud=* | --programmer=*)
            set -- "${1%%=*}" "${1#*=}" "${@:2}"
            continue
            ;;
        --board) take_value "$@" && shift ;;
        --games | --games=*) fail 2 "--games goes with ./run flash, which builds the image" ;;
        --image | --image=*) fail 2 "--image goes with ./run flash, which builds the image" ;;
        *) others+=("$1") ;;
    esac
    shift
done

case "$board" in
    atmega32 | uno | arduboy) folder=$board ;;
    uno-i2c) folder=uno ;;
    *)
        advice=""
        case "$(tr '[:upper:]' '[:lower:]' <<<"$board")" in
            *i2c* | *iic*) advice="try --board uno-i2c; " ;;
            *nano* | *328*) advice="a Nano has the Uno's chip, so try --board uno; " ;;
            *boy* | *32u4*) advice="try --board arduboy; " ;;
            u* | *uno* | arduino*) advice="try --board uno; " ;;
            ard*) advice="try --board arduboy; " ;;
            at* | *32*) advice="try --board atmega32; " ;;
        esac
        fail 2 "unknown board '$board'; ${advice}the boards are atmega32, uno, uno-i2c and arduboy"
        ;;
esac
exec "$BOARDS/$folder/flash.sh" "$board" ${others[@]+"${others[@]}"}
