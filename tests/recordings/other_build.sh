#!/usr/bin/env bash
# other_build.sh COMPILER OPTION...: builds the fingerprint checker that way, and runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cat >"$scratch/program.cpp" <<'END'
#include "app/catalog/program.hpp"
const menagerie::host::Program& menagerie::host::program() {
    static const Program kProgram{"menagerie", "Menagerie", "", ""};
    return kProgram;
}
END
"$@" -std=c++20 -I. -isystem build/native/include/utfcpp \
    -o "$scratch/fingerprints" tests/recordings/fingerprints.cpp "$scratch/program.cpp" \
    core/*.cpp core/*/*.cpp app/catalog/{catalog,words}.cpp app/text/*.cpp \
    app/recording/{expectations,pet_code,recording,recording_parser,recording_words,replay,word_reader}.cpp
emulator=()
if [[ $1 == s390x* ]]; then emulator=(qemu-s390x); fi
"${emulator[@]}" "$scratch/fingerprints" check tests/recordings
