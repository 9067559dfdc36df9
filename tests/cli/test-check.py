import unittest

from nonet_cli import (
    CONFLICTING,
    EMPTY,
    ENTRIES,
    IN_PROGRESS,
    PUZZLE,
    CliTest,
    lines,
    objects,
    rows,
    with_cell,
)


class Check(CliTest):
    def test_words(self):
        result = self.run_cli("check", text=lines(PUZZLE, CONFLICTING, EMPTY), status=1)
        conflicts = "Two 9s in row 9; Two 9s in column 9; Two 9s in box 9"
        self.assertEqual(result.stdout, lines("valid", f"invalid: {conflicts}", "valid"))
        self.assertEqual(result.stderr, "")

    def test_json(self):
        (answer,) = objects(self.run_cli("check", "--json", text=IN_PROGRESS).stdout)
        self.assertEqual(
            answer,
            {
                "file": "-",
                "index": 1,
                "valid": True,
                "givens": PUZZLE,
                "entries": ENTRIES,
                "notes": [""] * 81,
                "conflicts": [],
            },
        )

    def test_json_after_a_bad_line(self):
        text = lines(*[PUZZLE, PUZZLE[1:]] * 20)
        result = self.run_cli("check", "--json", text=text, status=2)
        self.assertEqual([answer["index"] for answer in objects(result.stdout)], [*range(1, 40, 2)])

    def test_entries_are_judged(self):
        text = f"[Puzzle]\n{rows(PUZZLE)}[State]\n{rows(with_cell(PUZZLE, 4, '8'))}"
        (answer,) = objects(self.run_cli("check", "--json", text=text, status=1).stdout)
        self.assertFalse(answer["valid"])
        self.assertEqual(
            answer["conflicts"],
            [{"unit": "row", "number": 1, "digit": 8, "cells": ["r1c1", "r1c5"]}],
        )

    def test_notes(self):
        cells = ["147" if digit == "." else digit for digit in PUZZLE]
        text = lines(*(" ".join(cells[start : start + 9]) for start in range(0, 81, 9)))
        (answer,) = objects(self.run_cli("check", "--json", text=text).stdout)
        self.assertEqual(answer["notes"], [cell if cell == "147" else "" for cell in cells])


if __name__ == "__main__":
    unittest.main()
