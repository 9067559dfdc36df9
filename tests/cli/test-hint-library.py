"""`hint --all` on HoDoKu's library of positions, each with a deduction that it must find."""

import json
import os
import subprocess
import sys
from pathlib import Path

from nonet_cli import PROGRAM

SKIP = 77
TARGET = 0.98

# The library's codes for the techniques that Nonet has.
CODES = {
    "full-house": "0000",
    "hidden-single": "0002",
    "naked-single": "0003",
    "pointing": "0100",
    "claiming": "0101",
    "naked-pair": "0110 0200",
    "naked-triple": "0111 0201",
    "naked-quad": "0202",
    "hidden-pair": "0210",
    "hidden-triple": "0211",
    "hidden-quad": "0212",
    "x-wing": "0300",
    "swordfish": "0301",
    "jellyfish": "0302",
    "finned-x-wing": "0310",
    "finned-swordfish": "0311",
    "finned-jellyfish": "0312",
    "sashimi-x-wing": "0320",
    "sashimi-swordfish": "0321",
    "sashimi-jellyfish": "0322",
    "skyscraper": "0400",
    "two-string-kite": "0401",
    "empty-rectangle": "0402",
    "turbot-fish": "0403",
    "simple-colouring": "0500 0501",
    "unique-rectangle": "0600 0601 0602 0603",
    "bug-plus-one": "0610",
    "x-chain": "0701",
    "xy-chain": "0702",
    "remote-pairs": "0703",
    "aic": "0706 0707 0708 0709 0710 0711",
    "xy-wing": "0800",
    "xyz-wing": "0801",
    "w-wing": "0803",
}
TECHNIQUES = {code: name for name, codes in CODES.items() for code in codes.split()}


def candidates(field):
    return {f"r{row}c{column}={digit}" for digit, row, column in field.split()}


def holds(steps, eliminations, placements):
    eliminated = {item for step in steps for item in step["eliminations"]}
    placed = {item for step in steps for item in step["placements"]}
    return candidates(eliminations) <= eliminated and candidates(placements) <= placed


def main():
    library = Path(os.environ.get("NONET_SHARED_DIR", ".")) / "puzzles/techniques.txt"
    if not library.exists():
        print("Skipped: puzzles/techniques.txt is absent.")
        return SKIP

    lines = [line for line in library.read_text().splitlines() if line[1:5] in TECHNIQUES]
    command = [PROGRAM, "hint", "--all", "--json"]
    answers = subprocess.check_output(command, input="\n".join(lines) + "\n", text=True)

    n_cases = n_found = n_in_one_step = 0
    for line, answer in zip(lines, answers.splitlines(), strict=True):
        _, code, _, _, _, eliminations, placements, *_ = line.split(":")
        steps = [s for s in json.loads(answer)["steps"] if s["technique"] == TECHNIQUES[code[:4]]]
        if code.endswith("-x"):
            assert not steps, f"nothing should be found in {line}"
            continue
        n_cases += 1
        n_in_one_step += any(holds([step], eliminations, placements) for step in steps)
        if holds(steps, eliminations, placements):
            n_found += 1
        else:
            print("Missed:", line)

    print(f"Found {n_found} of {n_cases} deductions, {n_in_one_step} of them in a single step.")
    return 0 if n_found >= TARGET * n_cases > 0 else 1


if __name__ == "__main__":
    sys.exit(main())
