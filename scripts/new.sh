#!/usr/bin/env bash
# new.sh DIR: makes a project in DIR from examples/kettle, and names it after DIR.
set -euo pipefail
export LC_ALL=C CDPATH=
menagerie=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly menagerie template=$menagerie/examples/kettle
# shellcheck source=scripts/install.sh
source "$menagerie/scripts/install.sh"

readonly longest_name=24

# What C++ and the compilers reserve.
readonly reserved_words="alignas alignof and and_eq asm assert auto bitand bitor bool break case catch
    char class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum errno explicit export
    extern false float for friend goto if inline int linux long mutable namespace new noexcept not
    not_eq nullptr offsetof operator or or_eq private protected public register reinterpret_cast
    requires return short signed sizeof static static_assert static_cast std stderr stdin stdout
    struct switch template this thread_local throw true try typedef typeid typename typeof union unix
    unsigned using virtual void volatile while xor xor_eq"
# The C library's global names that a game might be called.
readonly library_words="abort abs access alarm ceil clock clone close cos crypt daemon daylight div dup
    exit exp finite floor fork free gamma index kill link log main nan nice pause pipe pow puts raise
    rand random read remainder remove rename revoke rewind round select signal sin sleep sqrt swab
    sync system tan time timeval timex timezone tm truncate unlink write"

# Whether a namespace of this name would clash with C++, or with a namespace or function of ours.
is_taken_in_code() {
    [[ $1 == [0-9]* || $1 == *_t ]] || grep -qw "$1" <<<"$reserved_words $library_words" ||
        [ -e "$menagerie/core/$1" ] ||
        grep -rqE --include='*.?pp' "^namespace (\w+::)*$1\b" "$menagerie"/{core,app,native,firmware} ||
        grep -rqE --include='*.?pp' "^([^/]*[^/.>[:alnum:]_])?$1(\(|::)" "$menagerie"/{core,firmware}
}

# Whether CMake or Menagerie has a target or a file of this name at the top of a build tree.
is_taken_in_build() {
    [[ ${1,,} =~ ^(all|clean|help|install|package|test|testing|cmakefiles|(edit|rebuild)_cache)$ ]] ||
        [[ ${1,,} =~ ^(menagerie|native|web|app|core|firmware|glfw|openal)$ || ${1,,} == menagerie_* ]]
}

if [ $# -ne 1 ] || [ -z "$1" ] || [[ $1 == -* ]]; then
    fail "./run new takes one folder, such as: ./run new ~/kettle"
fi
folder=$(realpath --canonicalize-missing --no-symlinks -- "$1")
[ ! -e "$folder" ] || [ -d "$folder" ] || fail "$folder is a file"
[ ! -d "$folder" ] || [ -z "$(ls -A "$folder")" ] || fail "$folder is not empty"
if [[ $folder == *[][\;\"\\\#\<\>\|\*\?\$$'\n']* ]]; then
    fail "CMake cannot build in $folder. Choose a path without [ ] ; \" \\ # < > | * ? and \$"
fi

# "My café" gives the program My-cafe, the game my_cafe and the title "My cafe".
plain=$(LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT <<<"${folder##*/}" 2>/dev/null) ||
    plain=${folder##*/}
program=$(sed -E "s/'//g; s/[^A-Za-z0-9_-]+/-/g; s/^[_-]+|[_-]+\$//g" <<<"$plain")
[ -n "$program" ] || fail "the folder's name becomes the game's, so it needs a Latin letter or a digit"
[ ${#program} -le $longest_name ] ||
    fail "the folder's name becomes the game's, so it may have at most $longest_name characters"
title=$(tr -s '_-' ' ' <<<"${program^}")
game=$(tr ' ' _ <<<"${title,,}")
if is_taken_in_code "$game"; then game=my_$game; fi
if is_taken_in_build "$program"; then program=my-$program; fi

# Only where the word names the project: the game's machines and comments keep theirs.
renames=(
    -e "s#\(core/\|namespace \|^game \|GAMES \|name = \"\)kettle\b#\1$game#g"
    -e "s#\bkettle::#$game::#g"
    -e "s#\(project(\|program(\|program=\|COMMAND \|build/[a-z]*/\)kettle\b#\1$program#g"
    -e "s#\(TITLE \"\|title = \"\)Kettle\"#\1$title\"#; s/^# Kettle\$/# $title/"
)
mkdir -p "$folder/core/$game" "$folder/recordings" || fail "cannot make $folder"
cd "$template"
for file in .gitignore CMakeLists.txt CMakePresets.json README.md run core/kettle/* recordings/*; do
    sed "${renames[@]}" "$file" >"$folder/${file/#core\/kettle/core/$game}"
done
chmod +x "$folder/run"
echo "$menagerie" >"$folder/menagerie.path"

recordings=(recordings/*)
cat <<TEXT
Made the program $program, whose game is in core/$game/. Next:

    cd $(LC_ALL=C.UTF-8 printf %q "$folder")
    ./run cli run ${recordings[0]} --trace
    ./run native
TEXT
