#!/usr/bin/env bash
# Runs the built tests with CTest, passing it any arguments, and ends with "N passed, N failed".
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 2

# The tests have X servers of their own, and must open no window on the desktop.
unset WAYLAND_DISPLAY
export XDG_SESSION_TYPE=x11

report=$PWD/build/native/test-results.xml
rm -f "$report"
# The extra job is for clang-tidy, which at the lowest priority fills the play tests' waits.
jobs=$(($(getconf _NPROCESSORS_ONLN) + 1))
ctest --test-dir build/native --parallel "$jobs" --output-on-failure \
    --no-tests=error --output-junit "$report" "$@"
status=$?

# A test that did not run counts as failed.
total=$(grep -c '<testcase ' "$report")
passed=$(grep -c '<testcase .* status="run"' "$report")
echo "$passed passed, $((total - passed)) failed"
[ "$status" -eq 0 ] && [ "$passed" -eq "$total" ]
