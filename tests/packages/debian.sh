#!/usr/bin/env bash
# Unpacks the two Debian packages, and tries what is in them. Usage: debian.sh PROGRAMS.deb LIBRARY.deb
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for package in "$1" "$2"; do
    dpkg-deb --extract "$package" "$scratch"
    notices=$scratch/usr/share/doc/$(dpkg-deb --field "$package" Package)/copyright
    for part in 'Using another Qt' 'GNU LESSER GENERAL PUBLIC LICENSE' 'Open Font License' 'Ingo Berg'; do
        grep -qi "$part" "$notices"
    done
done
[[ $("$scratch/usr/bin/knightline-cli" game --knight c5 --pawns b7 h2 c6) == 10 ]]
"$scratch/usr/bin/knightline" --lang zh_CN --export "$scratch/step.svg"
grep -q '最短路径' "$scratch/step.svg"
printf 'class Solution:\n def maxMoves(self, x, y, pawns): return 1\n' >"$scratch/wrong.py"
[[ $("$scratch/usr/bin/knightline-cli" check game "$scratch/wrong.py" || true) == *'Alice can force'* ]]
echo "The Debian packages pass."
