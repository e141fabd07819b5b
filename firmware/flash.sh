#!/usr/bin/env bash
# What ./run flash calls. Each board has its own way of being flashed.
exec "$(dirname "${BASH_SOURCE[0]}")/boards/atmega32/flash.sh" "$@"
