# Sourced after setup.sh: fetches and builds what a cross build needs, once, into a cache outside the checkout.
cache=${KNIGHTLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/knightline}
qt_version=6.8.2
# Debian 13 keeps these source archives, unchanged and signed.
source_archives=(qt6-base_$qt_version qt6-svg_$qt_version highway_1.2.0 muparser_2.3.4 cgif_0.5.0
    zlib_1.3.dfsg+really1.3.1 libzip_1.11.3)

qt_options=(-DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DFEATURE_optimize_size=ON -DCMAKE_BUILD_TYPE=Release)
for feature in network sql xml dbus concurrent printsupport vulkan jpeg textodfwriter androiddeployqt graphicsview mdiarea \
    wizard calendarwidget datetimeedit fontdialog fontcombobox colordialog lcdnumber dial columnview; do
    qt_options+=("-DFEATURE_$feature=OFF")
done

# once FOLDER COMMAND...: runs the command unless it has already made the folder, to its end.
once() {
    [[ ! -e $1/.complete ]] || return 0
    echo "Making $1" >&2
    "${@:2}"
    touch "$1/.complete"
}

# digest WORD...: a short name for these versions and options, so that a change of them builds anew.
digest() { sha256sum <<<"$*" | cut -c1-8; }

# conda_prefix FOLDER PACKAGE...
conda_prefix() {
    rm -rf "$1"
    micromamba create --quiet --yes --root-prefix "$cache/micromamba" --override-channels -c conda-forge -p "$@" >&2
}

fetch_sources() {
    local archive name address checksum keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror
    install_packages debian-archive-keyring xz-utils
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    rm -rf "$1"
    mkdir -p "$1/apt/lists/partial"
    # A private list, so that the machine's own sources stay as they are.
    echo "deb-src [signed-by=$keyring] ${mirror:-http://deb.debian.org/debian} trixie main" >"$1/apt/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$1/apt/lists" -o "Dir::Cache=$1/apt" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    for archive in "${source_archives[@]}"; do
        name=${archive%_*}
        # The makers' own archive only, without Debian's patches, checked against the signed index.
        read -r address _ _ checksum < <("${apt[@]}" source --print-uris --only-source "$name" | tr -d "'" |
            grep -E " ${archive//+/[+]}(\+dfsg)?\.orig\.tar\.[a-z]+ ") || { echo "Debian 13 no longer has $archive." >&2; exit 1; }
        /usr/lib/apt/apt-helper "${apt[@]:1}" download-file "$address" "$1/apt/$name.tar" "$checksum" >&2
        mkdir "$1/$name"
        tar -xf "$1/apt/$name.tar" -C "$1/$name" --strip-components 1
    done
    rm -rf "$1/apt"
}

# cross_build SOURCE PREFIX [CMAKE OPTION...]: builds and installs. An interrupted build carries on.
cross_build() {
    local folder
    folder=$2/.build/$(basename "$1")
    mkdir -p "$folder"
    if ! { cmake -G Ninja -S "$1" -B "$folder" -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release "${@:3}" &&
        cmake --build "$folder" --parallel "$(cores)" && cmake --install "$folder"; } >"$folder.log" 2>&1; then
        tail -n 30 "$folder.log" >&2
        echo "Building $1 failed. The whole log is $folder.log." >&2
        exit 1
    fi
    rm -rf "$folder"
}

# build_qt PREFIX [CMAKE OPTION...]
build_qt() {
    echo "Building Qt $qt_version, once. It takes about 20 minutes on two cores." >&2
    cross_build "$sources/qt6-base" "$1" -DQT_HOST_PATH="$qt_host" "${qt_options[@]}" "${@:2}"
    cross_build "$sources/qt6-svg" "$1" -DCMAKE_TOOLCHAIN_FILE="$1/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_GENERATE_SBOM=OFF
}

# build_libraries PREFIX [CMAKE OPTION...]: the other libraries, all static.
build_libraries() {
    local options=(-DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}")
    cross_build "$sources/highway" "$1" "${options[@]}" -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF -DHWY_ENABLE_TESTS=OFF
    cross_build "$sources/muparser" "$1" "${options[@]}" -DENABLE_SAMPLES=OFF -DENABLE_OPENMP=OFF
    cross_build "$root/scripts/cross/cgif" "$1" "${options[@]}" -DCGIF_SOURCE="$sources/cgif"
    cross_build "$root/scripts/cross/zlib" "$1" "${options[@]}" -DZLIB_SOURCE="$sources/zlib"
    cross_build "$sources/libzip" "$1" "${options[@]}" -DZLIB_INCLUDE_DIR="$1/include" -DZLIB_LIBRARY="$1/lib/libz.a" \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    # These two are headers only. A copy keeps the machine's other headers out of the compiler's sight.
    mkdir -p "$1/share/cmake"
    cp -r /usr/include/CLI /usr/include/nlohmann "$1/include"
    cp -r /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json "$1/share/cmake"
}

# build_project FOLDER RUNTIME_NOTICE... -- CMAKE OPTION...: needs $qt and $libraries.
build_project() {
    local folder=$1 runtime_notices=()
    while shift && [[ $1 != -- ]]; do runtime_notices+=("$1"); done
    /usr/bin/python3 "$root/scripts/cross/prepare.py" "$folder/bundled" "$sources" "${runtime_notices[@]}"
    cmake --log-level=WARNING -G Ninja -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_TOOLCHAIN_FILE="$qt/lib/cmake/Qt6/qt.toolchain.cmake" \
        -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_FIND_ROOT_PATH="$libraries" -DKNIGHTLINE_FONT_DIRS="$folder/bundled" \
        -DKNIGHTLINE_MORE_NOTICES="$folder/bundled/notices.txt" "${@:2}" >/dev/null
    cmake --build "$folder" --parallel "$(cores)" -- -k 0 >&2
}

# require_size FILE MEGABYTES
require_size() {
    local bytes
    bytes=$(stat -c %s "$1")
    echo "$1: $bytes bytes"
    ((bytes <= $2 * 1000000)) || { echo "That is more than $2 MB." >&2; exit 1; }
}

require_programs micromamba
install_packages "${build_packages[@]}" python3-fonttools
sources=$cache/sources-$(digest "${source_archives[@]}")
qt_host=$cache/qt-host-$qt_version
once "$sources" fetch_sources "$sources"
once "$qt_host" conda_prefix "$qt_host" "qt6-main=$qt_version"
