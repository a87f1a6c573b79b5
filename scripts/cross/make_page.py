"""Fills resources/page/page.html. Usage: make_page.py PROGRAM.js PROGRAM.wasm OUT.html PACK_FOLDER..."""
import base64
import gzip
import re
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
# The browser unpacks and compiles each piece while it reads the next. A multiple of 3, so that each is whole base64.
PIECE_BYTES = 3 << 17


def script(file):
    text = file.read_text(encoding="utf-8")
    if re.search("</script|<!--", text, re.IGNORECASE):
        sys.exit(f"{file} cannot stand inside a script element.")
    return text


def pieces_of(file):
    packed = gzip.compress(file.read_bytes(), 6, mtime=0)
    return [base64.b64encode(packed[at:at + PIECE_BYTES]).decode() for at in range(0, len(packed), PIECE_BYTES)]


def main(glue, program, out, *packs):
    parts = {
        "icon": base64.b64encode((RESOURCES / "desktop/knightline.svg").read_bytes()).decode(),
        "program": "\n".join(f'<script type="text/plain">{piece}</script><script>takePiece()</script>' for piece in pieces_of(program)),
        "packNames": str([pack.name for pack in packs]),
        "packs": "\n".join(f'<script type="text/plain" data-pack="{pack.name}" data-file="{pack.name}/{file.name}">{piece}</script>'
                           for pack in packs for file in sorted(pack.iterdir()) for piece in pieces_of(file)),
        "glue": script(glue),
        **{name: script(RESOURCES / f"page/{name}.js") for name in ("sign", "loader", "storage", "transfer", "supervisor", "programs", "browser")},
    }
    template = (RESOURCES / "page/page.html").read_text(encoding="utf-8")
    out.write_text(re.sub(r"\{\{(\w+)\}\}", lambda name: parts[name[1]], template), encoding="utf-8")


main(*map(Path, sys.argv[1:]))
