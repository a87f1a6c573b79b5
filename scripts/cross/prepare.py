"""Gathers what a cross build bundles: the fonts, and the notices of the code inside Qt and the compiler's runtime.

Usage: prepare.py FOLDER SOURCES RUNTIME_NOTICE...
"""
import json
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
FONTS = Path("/usr/share/fonts")
# Common in names, though not in GB 2312.
IN_NAMES = "赟喆堃昇淼犇骉珺玥璟琤頔旻昉暄彧祎祺翀翊芃苒茜莘菀蒨嫚婳媖湉沄浛滢炜烨焜煊燊珮琍瑀瑄璠甯皛竑筠勍劼垚峣崟弢忞恺愔晞曈棽槿汭镕锳飏"
QT_MODULES = {"qtcore", "qtgui", "qtwidgets", "qtsvg"}


def characters_of(encoding, leads):
    pairs = (bytes([lead, trail]) for lead in leads for trail in range(0x40, 0xFF))
    return {character for pair in pairs for character in pair.decode(encoding, "ignore")}


def save_subset(target, code_points, suffix):
    font = TTFont(FONTS / "truetype/wqy/wqy-microhei.ttc", fontNumber=0)
    del font["FFTM"]  # A font editor's dates, which fontTools would warn of.
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=code_points)
    cutter.subset(font)
    for name in font["name"].names:
        if name.nameID == 1:
            name.string = name.toUnicode() + suffix
    font.save(target)


def cut_chinese_font(target, rest):
    """Keeps GB 2312, Big5's common characters and the catalogues': under half of the font. `rest` gets the other characters."""
    wanted = set(IN_NAMES) | characters_of("gb2312", range(0xA1, 0xF8)) | characters_of("big5", range(0xA1, 0xC7))
    for catalogue in (ROOT / "resources/translations").glob("*.ts"):
        wanted |= set(catalogue.read_text(encoding="utf-8"))
    code_points = sorted(map(ord, wanted))
    record = target.with_suffix(".json")
    if target.exists() and rest.exists() and json.loads(record.read_text()) == code_points:
        return
    save_subset(target, code_points, "")
    rest.parent.mkdir(exist_ok=True)
    save_subset(rest, set(range(0x3400, 0xA000)) - set(code_points), " Rare")
    record.write_text(json.dumps(code_points))


def notices_inside_qt(sources):
    """Qt lists what it has borrowed in qt_attribution.json files. This takes all, whether or not it was compiled in."""
    for listing in sorted(sources.glob("qt6-*/src/**/qt_attribution.json")):
        entries = json.loads(listing.read_text(encoding="utf-8"), strict=False)
        for entry in entries if isinstance(entries, list) else [entries]:
            if entry.get("QDocModule") not in QT_MODULES:
                continue
            holders = entry.get("Copyright", [])
            yield "\n".join([f"---- {entry['Name']}: {entry['License']}", *([holders] if isinstance(holders, str) else holders)])
            names = entry.get("LicenseFiles", []) + [entry[key] for key in ("CopyrightFile", "LicenseFile") if key in entry]
            for file in [listing.parent / name for name in names] or [sources / f"qt6-base/LICENSES/{entry['LicenseId']}.txt"]:
                if file.exists():
                    yield file.read_text(encoding="utf-8", errors="replace")


def main(folder, sources, *runtime_notices):
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("Inter-Regular", "Inter-Bold", "JetBrainsMono-Regular"):
        shutil.copy2(next(FONTS.rglob(name + ".[ot]tf")), folder)
    cut_chinese_font(folder / "wqy-microhei.ttf", folder / "font/rare.ttf")

    parts = list(notices_inside_qt(sources))
    for file in runtime_notices:
        parts += [f"---- {file.parent.name}", file.read_text(encoding="utf-8", errors="replace")]
    text = "\n\n".join(dict.fromkeys(parts))  # A licence that several parts share stands once.
    notices = folder / "notices.txt"
    if not notices.exists() or notices.read_text(encoding="utf-8") != text:
        notices.write_text(text, encoding="utf-8")


main(*map(Path, sys.argv[1:]))
