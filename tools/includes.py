#!/usr/bin/env python3
"""Fails if a module of src/ reaches itself through its includes.

A module is a header and the source file of the same name. A source file with no header belongs to
the module whose header declares what it defines, so a circle cannot hide behind a shared header.
A header whose name ends in -private belongs to the module of the rest of that name.

Usage: tools/includes.py [FOLDER]
"""

import graphlib
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s+"(?:.*/)?(.+)\.h"', re.MULTILINE)
DEFINITION = re.compile(r"^(nonet_\w+) \(", re.MULTILINE)
PRIVATE = "-private"


def list_includes(text: str) -> set[str]:
    return {name.removesuffix(PRIVATE) for name in INCLUDE.findall(text)}


def find_module(source: Path, headers: dict[str, str]) -> str:
    text = source.read_text()
    if source.stem not in headers:
        for name in DEFINITION.findall(text):
            for module in sorted(list_includes(text)):
                if re.search(rf"\b{name} \(", headers.get(module, "")):
                    return module
    return source.stem.removesuffix(PRIVATE)


def read_graph(files: list[Path]) -> dict[str, set[str]]:
    headers = {file.stem: file.read_text() for file in files if file.suffix == ".h"}
    graph: dict[str, set[str]] = defaultdict(set)
    for file in files:
        module = find_module(file, headers)
        graph[module] |= list_includes(file.read_text()) - {module}
    return graph


def find_fault(folder: Path) -> str | None:
    files = sorted(folder.rglob("*.[ch]"))
    if not files:
        return f"{folder} holds no C files"

    # Includes go by bare name, so two files of one name would be taken for each other.
    name, count = Counter(file.name for file in files).most_common(1)[0]
    if count > 1:
        return f"{count} files are called {name}"

    try:
        graphlib.TopologicalSorter(read_graph(files)).prepare()
    except graphlib.CycleError as error:
        return "A circle of includes: " + " → ".join(reversed(error.args[1]))
    return None


if __name__ == "__main__":
    sys.exit(
        find_fault(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "src")
    )
