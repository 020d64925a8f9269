"""Prints the licences of the crates that go into the binary for these targets, each text once.

Usage: notices.py TARGET…
"""

import collections
import json
import pathlib
import re
import subprocess
import sys
import zipfile

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def cargo(*words: str) -> str:
    targets = [word for target in sys.argv[1:] for word in ("--target", target)]
    command = ["cargo", *words, "--locked", *(targets if words[0] == "tree" else [])]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def texts(folder: pathlib.Path) -> list[str]:
    """Also those of bundled code, such as a C library or Swagger UI's archive."""
    files = [file for file in folder.rglob("*") if file.is_file() and file.suffix != ".rs"]
    found = [file.read_bytes() for file in files if NOTICE.match(file.name)]
    for file in folder.glob("res/*.zip"):
        with zipfile.ZipFile(file) as archive:
            names = [name for name in archive.namelist() if NOTICE.match(name.split("/")[-1])]
            found += [archive.read(name) for name in names]
    return [text.decode(errors="replace").replace("\r\n", "\n").strip() for text in found]


# Build dependencies count, since the opening book comes from one.
tree = cargo("tree", "--package", "parlour", "--edges", "normal,build", "--prefix", "none")
used = {tuple(line.split()[:2]) for line in tree.splitlines()}
packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
holders: dict[str, list[str]] = collections.defaultdict(list)
lines = ["Parlour is built with Rust's standard library (MIT OR Apache-2.0) and these crates.", ""]
for package in packages:
    if package["source"] and (package["name"], f"v{package['version']}") in used:
        name = f"{package['name']} {package['version']}"
        lines.append(f"{name}: {package['license']}. {package['repository'] or ''}".rstrip())
        for text in sorted(set(texts(pathlib.Path(package["manifest_path"]).parent))):
            holders[text].append(name)
for text, names in holders.items():
    lines += ["", "=" * 80, ", ".join(names), "=" * 80, "", text]
sys.stdout.buffer.write("\n".join([*lines, ""]).encode())
