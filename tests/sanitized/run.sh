#!/usr/bin/env bash
# Builds the C++ tests of the front end and the inspector with the `sanitized` preset, and runs them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

programs=(app_test inspector_tests kept_lamp_tests os_tests race_tests saving_tests)
cmake --preset sanitized --log-level=WARNING
cmake --build --preset sanitized --target "${programs[@]}" app_gallery app_lamp_gallery app_plain_gallery

# What the OpenGL driver keeps for good would look leaked once it is unloaded, so nothing is unloaded.
stay_loaded=$PWD/build/sanitized/stay_loaded.so
cc -shared -fPIC -x c -o "$stay_loaded" - <<<'int dlclose(void* library) { return 0; }'
export LD_LIBRARY_PATH=${stay_loaded%/*} LD_PRELOAD=${stay_loaded##*/} # LD_PRELOAD takes no spaces

export LSAN_OPTIONS="suppressions='$PWD/tests/sanitized/leaks.txt'" UBSAN_OPTIONS=print_stacktrace=1
pattern=$(IFS='|' && echo "^(app|${programs[*]}):")
ctest --test-dir build/sanitized --parallel 2 --output-on-failure --no-tests=error --tests-regex "$pattern"
