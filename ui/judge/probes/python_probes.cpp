#include "ui/judge/source_language.h"

namespace knightline::ui {

namespace {

constexpr const char* kPythonRuntime = R"(def knightline_probes():
    import atexit, builtins, enum, os, re
    skipped, most_of_a_site, most_in_all, flushed, *sites = map(int, os.environ["@PROBING@"].split())
    left = [0] * 4096
    for site in sites:
        left[site] = most_of_a_site
    file = open("@EVENTS@", "w")
    count = 0

    def flatten(value, depth, out):
        kind = type(value)
        if kind is int or kind is float:
            out.append(repr(value) if -1e18 < value < 1e18 else "-inf" if value < 0 else "inf")
        elif kind is bool:
            out.append("1" if value else "0")
        elif kind is complex:
            out += repr(value.real), repr(value.imag)
        elif kind is str:
            out += re.findall(r"-?\d+", value[:60])
        elif value is None or depth > 2 or len(out) > 32:
            pass
        elif isinstance(value, (tuple, list, set, frozenset)):
            if len(value) <= (4 if depth and not isinstance(value, (tuple, frozenset)) else 16):
                for item in value:
                    flatten(item, depth + 1, out)
        elif isinstance(value, enum.Enum):
            flatten(value.value, depth, out)
        elif hasattr(kind, "__index__") and not hasattr(kind, "__len__"):
            flatten(int(value), depth, out)
        elif kind is dict:
            if len(value) <= 8 and all(type(key) is str for key in value):
                flatten(tuple(item for item in value.values() if type(item) is not dict), depth, out)
        elif not callable(value):
            # A node's parent is left out, and so is a route that grows with it.
            for name in getattr(kind, "__slots__", None) or getattr(value, "__dict__", ()):
                item = getattr(value, name, None)
                if type(item) is not kind and (type(item) is not list or len(item) == 2):
                    flatten(item, depth + 1, out)
        return out

    def write(site, parts):
        nonlocal count
        count += 1
        if count <= skipped:
            return
        if count - skipped > most_in_all:
            file.write("!\n")
            file.flush()
            os._exit(0)
        left[site] -= 1
        file.write("%d|%s\n" % (site, "|".join([" ".join(flatten(part, 0, [])) for part in parts])))
        if count - skipped <= flushed:
            file.flush()

    def note(site, *parts):
        if left[site]:
            write(site, parts)

    def pass_on(site, value, *parts):
        if left[site]:
            write(site, (value,) + parts)
        return value

    def each(site, items):
        return (pass_on(site, item) for item in items) if left[site] else items

    builtins.knightline_note, builtins.knightline_pass, builtins.knightline_each = note, pass_on, each
    atexit.register(lambda: print("#%d" % count, file=file, flush=True))

knightline_probes()
)";

} // namespace

const Probes& pythonProbes() {
    static const Probes probes{
        {.note = "knightline_note(@SITE@@PARTS@)",
         .pass = "knightline_pass(@SITE@, (@VALUE@)@PARTS@)",
         .part = ", @VALUE@",
         .each = "knightline_each(@SITE@, (@VALUE@))"},
        [](Sources& sources, code::Tokens) { sources.files[sources.main].prepend(driverText(kPythonRuntime)); }};
    return probes;
}

} // namespace knightline::ui
