# shellcheck shell=bash
# What each ./run command needs, and how to get it. Sourced by ./run, and by the ./run of each
# project that `./run new` made. It writes only below the current folder.

fail() {
    echo "run: $1" >&2
    exit 2
}

# shellcheck source=scripts/sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/sources.sh"

# Debian package names.
packages_for() {
    local common="cmake ninja-build"
    local art="libglm-dev fonts-quicksand python3-fonttools librsvg2-bin graphviz xz-utils
               debian-archive-keyring libutfcpp-dev"
    local command_line="pkgconf libcli11-dev nlohmann-json3-dev libpugixml-dev libutfcpp-dev
                        libuv1-dev libserialport-dev libwhereami-dev"
    case "$1" in
        firmware) echo "$common gcc-avr avr-libc binutils-avr" ;;
        flash) echo "avrdude" ;;
        console) echo "nodejs" ;;
        web) echo "$common $art g++ emscripten nodejs esbuild imagemagick" ;;
        native) echo "$common $art g++ libglfw3-dev libepoxy-dev libopenal-dev libgl1-mesa-dri
                      libpng-dev libpango1.0-dev $command_line" ;;
        windows) echo "$common $art g++-mingw-w64-x86-64-posix libz-mingw-w64-dev icoutils" ;;
        cli) echo "$common g++ $command_line" ;;
        board) echo "libsimavr-dev libelf-dev" ;;
        quick) echo "doctest-dev libstb-dev libx11-dev nodejs
                     $(packages_for board)" ;;
        package) echo "dpkg-dev file" ;;
        test) echo "$(packages_for quick) $(packages_for package) avrdude arduino-core-avr
                    chromium firefox-esr xvfb
                    xauth xdotool xclip imagemagick clang clang-format-19
                    libclang-rt-dev shellcheck python3-flake8 python3-mypy
                    python3-junitparser git fonts-dejavu-core fonts-wqy-microhei
                    g++-mingw-w64-x86-64-posix" ;;
        full) echo "g++-s390x-linux-gnu qemu-user clang-tidy-22 wine wine64 weston
                    libwayland-dev libxkbcommon-dev webkit2gtk-driver" ;;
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

is_offered() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [^(]' >/dev/null
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "run: this is not Debian or Ubuntu. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=() available=()
    for package in "$@"; do is_installed "$package" || missing+=("$package"); done
    [ ${#missing[@]} -gt 0 ] || return 0
    as_root apt-get update -qq
    for package in "${missing[@]}"; do
        if is_offered "$package"; then
            available+=("$package")
        else
            echo "run: this system has no package $package. Unless you install it yourself, what needs it will fail" >&2
        fi
    done
    [ ${#available[@]} -gt 0 ] || return 0
    echo "Installing ${available[*]}"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${available[@]}"
}

install_node_modules() {
    install_packages nodejs npm
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# See tests/lint/tidy.mjs.
install_clang_tidy() {
    if is_offered clang-tidy-22; then install_packages clang-tidy-22; else install_packages clang-tidy-19; fi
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
            web | native) fetch_sources imgui nanosvg ;;
            windows) fetch_sources imgui nanosvg glfw openal libpng libuv serialport whereami pugixml ;;
            console) fetch_console_packages ;;
            test) install_node_modules; install_clang_tidy ;;
        esac
    done
}
