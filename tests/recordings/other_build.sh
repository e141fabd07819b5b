#!/usr/bin/env bash
# other_build.sh COMPILER OPTION...: builds the fingerprint checker that way, and runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$@" -std=c++20 -I. -o "$scratch/fingerprints" tests/recordings/fingerprints.cpp \
    core/*.cpp core/{base,pet,dragon,pirate}/*.cpp \
    app/catalog/catalog.cpp app/text/*.cpp app/recording/{pet_code,recording,recording_parser,replay}.cpp
emulator=()
if [[ $1 == s390x* ]]; then emulator=(qemu-s390x); fi
"${emulator[@]}" "$scratch/fingerprints" check tests/recordings
