"""A screenshot of Nonet's own window is read back as the puzzle that it shows."""

import json
import os
import subprocess

import tap
from window import PUZZLE, WindowTest, index

BLANK = "." * 81


def with_digits(line, **digits):
    cells = list(line)
    for cell, digit in digits.items():
        cells[index(cell)] = str(digit)
    return "".join(cells)


class Light(WindowTest):
    def read_screen(self):
        path = self.home / "screen.png"
        self.desktop.screenshot(path)
        command = [os.environ["NONET_CLI"], "check", "--json", path]
        answer = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout or "{}")
        return answer.get("givens"), answer.get("entries"), answer.get("uncertain")

    def test_clues(self):
        self.start_with(PUZZLE)
        self.expect(self.read_screen, (PUZZLE, BLANK, []))

    def test_game_in_progress(self):
        entries = {"r1c3": 7, "r3c1": 5, "r5c4": 1, "r7c2": 1, "r9c5": 3}
        self.start_with(PUZZLE)
        self.expect_mode("Solve")
        for cell, notes in {"r2c1": "12", "r4c1": "1369", "r5c2": "7", "r6c9": "5"}.items():
            self.go_to(cell)
            self.keys(*(f"ctrl+{note}" for note in notes))
        for cell, digit in entries.items():
            self.go_to(cell)
            self.type(str(digit))
        self.go_to("r5c5")
        self.expect(self.read_screen, (PUZZLE, with_digits(BLANK, **entries), list(entries)))

    def test_conflicting_clues(self):
        clues = with_digits(PUZZLE, r9c7=9)
        self.start_with(clues)
        self.expect(lambda: self.read_screen()[:2], (clues, BLANK))

    def test_conflicting_entry(self):
        self.start_with(PUZZLE)
        self.expect_mode("Solve")
        self.go_to("r1c3")
        self.type("8")
        self.expect(lambda: self.read_screen()[:2], (PUZZLE, with_digits(BLANK, r1c3=8)))


class Dark(Light):
    environment = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}


if __name__ == "__main__":
    tap.main()
