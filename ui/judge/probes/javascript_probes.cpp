#include "ui/judge/source_language.h"

namespace knightline::ui {

namespace {

constexpr const char* kJavaScriptRuntime = R"(const fs = require("fs");
const [skipped, mostOfASite, mostInAll, flushed, ...sites] = process.env.@PROBING@.trim().split(" ").map(Number);
const left = new Int32Array(4096);
for (const site of sites)
    left[site] = mostOfASite;
const file = fs.openSync("@EVENTS@", "w");
let count = 0, waiting = "";

function flush() {
    fs.writeSync(file, waiting);
    waiting = "";
}

function flatten(value, depth, out) {
    if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
        out.push(Number(value));
    } else if (typeof value === "string") {
        out.push(...(value.slice(0, 60).match(/-?\d+/g) || []));
    } else if (typeof value !== "object" || value === null || depth > 2 || out.length > 32 || value instanceof Map) {
        return out;
    } else if (value[Symbol.iterator]) {
        if ((value.length === undefined ? value.size : value.length) <= (depth ? 4 : 16))
            for (const item of value)
                flatten(item, depth + 1, out);
    } else {
        // Its own numbers come first, as a node's parent may be missing.
        const keys = Object.keys(value);
        for (const isObject of keys.length <= 10 ? [false, true] : [])
            for (const key of keys)
                if ((typeof value[key] === "object") === isObject && !(isObject && value[key] && key in value[key]))
                    flatten(value[key], depth + 1, out);
    }
    return out;
}

function write(site, parts) {
    if (++count <= skipped)
        return;
    if (count - skipped > mostInAll) {
        waiting += "!\n";
        process.exit(0);
    }
    --left[site];
    waiting += site + "|" + parts.map(part => flatten(part, 0, []).join(" ")).join("|") + "\n";
    if (count - skipped <= flushed || waiting.length > 8192)
        flush();
}

globalThis.knightlineNote = (site, ...parts) => left[site] && write(site, parts);
globalThis.knightlinePass = (site, ...parts) => (left[site] && write(site, parts), parts[0]);
process.on("exit", () => {
    waiting += "#" + count + "\n";
    flush();
});
)";

} // namespace

const Probes& javaScriptProbes() {
    static const Probes probes{
        {.note = "knightlineNote(@SITE@@PARTS@)",
         .pass = "knightlinePass(@SITE@, (@VALUE@)@PARTS@)",
         .part = ", @VALUE@"},
        [](Sources& sources, code::Tokens) { sources.files[kJavaScriptProbesFile] = driverText(kJavaScriptRuntime); }};
    return probes;
}

} // namespace knightline::ui
