# shellcheck shell=bash
# Fetches the libraries that cmake/sources.txt pins into build/deps. install.sh sources this.

# pinned NAME COLUMN: 2 is the version, 3 Debian's name for it, and 4 the SHA-256.
pinned() {
    awk -v name="$1" -v column="$2" '$1 == name { print $column }' \
        "$(dirname "${BASH_SOURCE[0]}")/../cmake/sources.txt"
}

# Whether this project, or Menagerie itself, has the pinned version.
has_source() {
    local deps
    for deps in build/deps "$(dirname "${BASH_SOURCE[0]}")/../build/deps"; do
        ! grep -qsx "$(pinned "$1" 4)" "$deps/$1/.sha256" || return 0
    done
    return 1
}

# unpack_source NAME ARCHIVE
unpack_source() {
    local sum
    sum=$(sha256sum <"$2" | cut -d ' ' -f 1)
    [ "$sum" = "$(pinned "$1" 4)" ] ||
        fail "${2##*/} is not $1 $(pinned "$1" 2) as cmake/sources.txt pins it: its SHA-256 is $sum"
    rm -rf "build/deps/$1"
    mkdir -p "build/deps/$1"
    tar -xf "$2" -C "build/deps/$1" --strip-components=1 --no-same-owner
    echo "$sum" >"build/deps/$1/.sha256"
}

# download_sources FOLDER PACKAGE...: from Debian's archive, with a private package list that leaves
# the system's own alone.
download_sources() (
    cd "$1" || exit
    # shellcheck disable=SC2016 # apt expands this
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' | grep -v security | head -n 1)
    [ -n "$mirror" ] || exit 1
    mkdir -p lists/partial cache
    echo "deb-src [signed-by=$(dpkg -L debian-archive-keyring | grep 'archive-keyring.gpg$')]" \
        "$mirror trixie main" >sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache")
    "${apt[@]}" update && "${apt[@]}" source --download-only --tar-only --only-source "${@:2}"
)

# fetch_sources NAME...: where Debian's archive does not give them, CMake asks upstream.
fetch_sources() {
    command -v apt-get >/dev/null || return 0
    local name scratch missing=() packages=()
    for name in "$@"; do
        has_source "$name" || { missing+=("$name") && packages+=("$(pinned "$name" 3)"); }
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Fetching the source of ${missing[*]}"
    scratch=$(mktemp -d)
    chmod 755 "$scratch"
    if download_sources "$scratch" "${packages[@]}" >"$scratch/log" 2>&1; then
        for name in "${missing[@]}"; do
            unpack_source "$name" "$scratch/$(pinned "$name" 3)"_*.orig.tar.?z
        done
    else
        cat "$scratch/log" >&2
        echo "run: Debian's archive did not give them, so CMake will ask upstream" >&2
        install_packages git ca-certificates
    fi
    rm -rf "$scratch"
}
