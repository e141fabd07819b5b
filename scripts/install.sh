# shellcheck shell=bash
# What each ./run command needs, and how to get it. Sourced by ./run, and by the ./run of each
# project that `./run new` made. It writes only below the current folder.

fail() {
    echo "run: $1" >&2
    exit 2
}

# Debian package names.
packages_for() {
    local common="cmake ninja-build"
    local art="libglm-dev fonts-quicksand python3-fonttools librsvg2-bin graphviz xz-utils
               debian-archive-keyring"
    local command_line="libcli11-dev nlohmann-json3-dev libpugixml-dev"
    case "$1" in
        firmware) echo "$common gcc-avr avr-libc binutils-avr" ;;
        flash) echo "avrdude" ;;
        console) echo "nodejs" ;;
        web) echo "$common $art g++ emscripten nodejs esbuild imagemagick" ;;
        native) echo "$common $art g++ libglfw3-dev libepoxy-dev libopenal-dev libgl1-mesa-dri
                      libpng-dev $command_line" ;;
        cli) echo "$common g++ $command_line" ;;
        board) echo "libsimavr-dev libelf-dev" ;;
        quick) echo "doctest-dev libstb-dev libx11-dev nodejs
                     $(packages_for board)" ;;
        package) echo "dpkg-dev file" ;;
        test) echo "$(packages_for quick) $(packages_for package) avrdude arduino-core-avr
                    chromium firefox-esr webkit2gtk-driver xvfb
                    xauth xdotool xclip imagemagick clang clang-format-22 clang-tidy-22
                    libclang-rt-dev shellcheck python3-flake8 python3-mypy
                    python3-junitparser git" ;;
        full) echo "g++-s390x-linux-gnu qemu-user" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        fail "please run this as root, then try again: $*"
    fi
}

is_installed() {
    case "$1" in
        emscripten) command -v emcc >/dev/null ;; # emsdk will do
        nodejs) command -v node >/dev/null ;;
        npm) command -v npm >/dev/null ;;
        *) dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "run: this is not Debian or Ubuntu. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do is_installed "$package" || missing+=("$package"); done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}"
}

# Unpacks the upstream source of Dear ImGui and NanoSVG into build/deps from Debian's archive, with
# a private package list that leaves the system's own alone. Where that fails, CMake fetches them.
fetch_sources() {
    local deps
    for deps in build/deps "$(dirname "${BASH_SOURCE[0]}")/../build/deps"; do
        [ ! -d "$deps/imgui" ] || [ ! -d "$deps/nanosvg" ] || return 0
    done
    command -v apt-get >/dev/null || return 0
    local mirror scratch name
    # shellcheck disable=SC2016 # apt expands this
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' | grep -v security |
        head -n 1) || true
    if [ -z "$mirror" ]; then
        install_packages git ca-certificates
        return
    fi
    echo "Fetching Dear ImGui and NanoSVG"
    scratch=$(mktemp -d)
    chmod 755 "$scratch"
    mkdir -p "$scratch/lists/partial" "$scratch/cache" build/deps
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >"$scratch/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache")
    if (cd "$scratch" && "${apt[@]}" update &&
        "${apt[@]}" source --download-only --tar-only imgui nanosvg) >"$scratch/log" 2>&1; then
        for name in imgui nanosvg; do
            mkdir "$scratch/$name"
            tar -xf "$scratch/$name"_*.orig.tar.* -C "$scratch/$name" --strip-components=1
            [ -d "build/deps/$name" ] || mv "$scratch/$name" build/deps/
        done
    else
        cat "$scratch/log" >&2
        echo "run: Debian's archive did not give them, so CMake will ask upstream" >&2
        install_packages git ca-certificates
    fi
    rm -rf "$scratch"
}

install_node_modules() {
    install_packages nodejs npm
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# The packages of the page's console alone, into build/deps, unless Menagerie has them already.
fetch_console_packages() {
    local root
    root=$(dirname "${BASH_SOURCE[0]}")/..
    [ ! -d "$root/node_modules/avr8js" ] || return 0
    [ ! build/deps/node_modules/.package-lock.json -nt "$root/package-lock.json" ] || return 0
    install_packages npm
    mkdir -p build/deps
    cp "$root/package.json" "$root/package-lock.json" build/deps/
    (cd build/deps && npm ci --omit=dev --no-audit --no-fund --loglevel=error) ||
        echo "run: npm could not install avr8js, so the page will have no console" >&2
}

# need GROUP...: installs what those groups of packages_for() lack.
need() {
    local group
    for group in "$@"; do
        # shellcheck disable=SC2046 # one word for each package
        install_packages $(packages_for "$group")
        case "$group" in
            web | native) fetch_sources ;;
            console) fetch_console_packages ;;
            test) install_node_modules ;;
        esac
    done
}
