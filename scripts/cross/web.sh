# Sourced by scripts/package: the whole program as one HTML file, and once more with Python and a compiler inside.
source "$root/scripts/cross/web-toolchain.sh"
install_packages chromium firefox-esr xvfb xauth
# Emscripten comes with a Node.js, which serves where the machine has none.
tools=$cache/page-tools-$(digest "$(cat "$root/scripts/cross/package-lock.json")")
install_tools() {
    mkdir -p "$tools"
    cp "$root"/scripts/cross/package{,-lock}.json "$tools"
    (cd "$tools" && npm ci --silent --ignore-scripts --no-audit --no-fund)
}
once "$tools" install_tools

packs=$cache/page-packs-$(digest "$tools" "$(cat "$root"/resources/page/workers/* "$root/scripts/cross/make_packs.mjs")")
once "$packs" node "$root/scripts/cross/make_packs.mjs" "$tools/node_modules" "$packs"

folder=$root/build/web
runtime=$EMSDK/lib/emscripten-$emscripten_version
build_project "$folder" "$runtime/LICENSE" "$runtime/system/lib/libc/musl/COPYRIGHT" "$runtime/system/lib/libcxx/LICENSE.TXT" \
    "$tools/node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT" /usr/share/common-licenses/MPL-2.0 /usr/share/doc/python3/copyright -- \
    -DKNIGHTLINE_TESTS=OFF -DCMAKE_CXX_FLAGS="$web_flags"

# ui/platform/web/fiber.cpp says why. It goes before the optimiser, which would merge and rename functions.
features=(--enable-{exception-handling,simd,sign-ext,mutable-globals,bulk-memory,nontrapping-float-to-int})
node "$tools/node_modules/binaryen/bin/wasm-opt" "${features[@]}" --optimize-level=1 --asyncify \
    --pass-arg='asyncify-onlylist@*knightline*,std::__2::function*,std::__2::__function::*' \
    "$folder/bin/knightline.wasm" -o "$folder/suspendable.wasm"
"$EMSDK/bin/wasm-opt" "${features[@]}" "${KNIGHTLINE_WASM_OPT:--O2}" --strip-debug "$folder/suspendable.wasm" -o "$folder/page.wasm"

page=$packages/knightline-$version.html
full=$packages/knightline-$version-full.html
make_page() { /usr/bin/python3 "$root/scripts/cross/make_page.py" "$@"; }
make_page "$folder/bin/knightline.js" "$folder/page.wasm" "$page" "$packs/javascript"
make_page "$folder/bin/knightline.js" "$folder/page.wasm" "$full" "$folder/bundled/font" "$packs"/{javascript,python,c}
require_size "$page" 12
require_size "$full" 80
if [[ ${PAGE_SCRIPTS:-} == bench.js ]]; then # What the first frame is measured against.
    cmake --build "$folder" --target empty_window
    "$EMSDK/bin/wasm-opt" "${features[@]}" -O2 --strip-debug "$folder/bin/empty_window.wasm" -o "$folder/empty.wasm"
    sed s/empty_window_entry/knightline_entry/g "$folder/bin/empty_window.js" >"$folder/empty.js"
    make_page "$folder/empty.js" "$folder/empty.wasm" "$folder/empty.html"
fi

configure release
build release knightline knightline-cli
cd "$root/tests/packages/page"
# shellcheck disable=SC2086 # It is a pattern.
NODE_PATH=$tools/node_modules PAGE=$page FULL_PAGE=$full EMPTY_PAGE=$folder/empty.html PROGRAMS=$root/build/release/bin \
    xvfb-run -a -s '-screen 0 1280x720x24' node --test --test-concurrency=1 --test-reporter=spec ${PAGE_SCRIPTS:-*.test.js}
