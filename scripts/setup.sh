# Sourced by the other scripts: installs missing packages, configures and builds.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build libgl-dev qt6-base-dev qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n libcli11-dev nlohmann-json3-dev libmuparser-dev libhwy-dev libcgif-dev libzip-dev
    libseccomp-dev fonts-inter fonts-jetbrains-mono fonts-wqy-microhei)

# Before anything is installed: older releases have a Qt below 6.4, or a CMake below 3.25.
require_recent_system() {
    local ID='' VERSION_ID='' PRETTY_NAME='' UBUNTU_CODENAME='' release=${KNIGHTLINE_OS_RELEASE:-/etc/os-release}
    [[ -r $release ]] || return 0
    eval "$(grep -E '^(ID|VERSION_ID|PRETTY_NAME|UBUNTU_CODENAME)=' "$release")"
    if [[ $UBUNTU_CODENAME =~ ^(bionic|focal|jammy)$ || ($ID == debian && $VERSION_ID =~ ^([0-9]|10|11)$) ]]; then
        echo "$PRETTY_NAME is too old to build Knightline: it takes Qt 6.4, as in Debian 12, Ubuntu 24.04 and later." \
            "The one-file page runs here without a build; docs/developers/building.md tells how to use a Qt of your own." >&2
        exit 1
    fi
}
require_recent_system

# On other systems there is nothing to do here: CMake names the libraries that are missing.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "That needs root, and there is no sudo. Install them, then run this again." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

require_programs() {
    local program missing=()
    for program in "$@"; do
        command -v "$program" >/dev/null || missing+=("$program")
    done
    ((${#missing[@]} == 0)) || { echo "Install these first: ${missing[*]}. The README lists all that Knightline needs." >&2; exit 1; }
}

# configure PRESET [CMAKE OPTION...]
configure() {
    install_packages "${build_packages[@]}"
    require_programs cmake ninja
    (cd "$root" && cmake --log-level=WARNING --preset "$@" >/dev/null)
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    (cd "$root" && cmake --build --preset "$preset" ${1:+--target "$@"} >&2)
}

cores() { getconf _NPROCESSORS_ONLN; }
