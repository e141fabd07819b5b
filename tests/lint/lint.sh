#!/usr/bin/env bash
# lint.sh CHECK: one linter over the whole project. clang-tidy needs the three builds configured.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# The project's own files with one of these names, NUL-separated. Samples stay as they were released.
files() {
    local name
    for name in "$@"; do
        find . \( -name build -o -name node_modules -o -name .git -o -path ./tests/samples \) \
            -prune -o -type f -name "$name" -print0
    done
}

case "$1" in
    clang-format) files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror ;;
    clang-tidy) files '*.cpp' | xargs -0 nice -n 19 node tests/lint/tidy.mjs ;;
    clang-tidy-thorough) files '*.cpp' | xargs -0 nice -n 19 node tests/lint/tidy.mjs --thorough ;;
    eslint) node_modules/.bin/eslint --max-warnings 0 . ;;
    tsc) files 'tsconfig*.json' | xargs -0 -n 1 node_modules/.bin/tsc --project ;;
    shellcheck) files '*.sh' run | xargs -0 shellcheck --external-sources ;;
    python)
        files '*.py' | xargs -0 /usr/bin/python3 -m flake8 --max-line-length 100
        files '*.py' | xargs -0 -n 1 /usr/bin/python3 -m mypy --strict --ignore-missing-imports \
            --cache-dir build/mypy
        ;;
    layers) node tests/lint/layers.test.mjs ;;
    docs) files '*.md' | xargs -0 node tests/lint/links.mjs ;;
    *) echo "lint.sh: unknown check '$1'" >&2 && exit 2 ;;
esac
