"""Setting a symmetric puzzle from nothing, by what the setter's aids say."""

import os
import re
import subprocess

import tap
from forms import FormTest
from window import PUZZLE, name_of


class Setting(FormTest):
    def text(self, pattern):
        return self.find(pattern, "label").name

    def test_a_symmetric_puzzle_to_one_solution(self):
        self.start()
        self.menu("t", "a")
        self.find(r"^1,?000,?000\+ solutions$", "label")
        self.assertEqual(self.unnamed_controls(), [])

        # Each clue of the top half, and then its partner, to which the guide leads.
        *pairs, last = (cell for cell in range(40) if PUZZLE[cell] != ".")
        self.go_to("r5c5")
        self.type(PUZZLE[40])
        for cell in pairs:
            moves = ["Down"] * (cell // 9) + ["Right"] * (cell % 9)
            self.keys("ctrl+Home", *moves, PUZZLE[cell], "alt+Return", PUZZLE[80 - cell])
        self.expect(lambda: 81 - self.clues().count("."), 2 * len(pairs) + 1)
        self.find("^No cell needs a clue$", "label")
        count = int(self.text(r"^\d+ solutions$").split()[0])

        # Looking at solutions and possible digits changes nothing.
        clues = self.clues()
        self.press("Previous Solution")
        self.find(f"^{count} of {count}$", "label")
        self.keys("alt+Right")
        self.go_to(name_of(last))
        words = self.text(f"^{name_of(last)}: Possible")
        self.assertIn(PUZZLE[last], re.search(r"Possible ([\d ]+)", words)[1])
        self.assertEqual(self.clues(), clues)

        self.type(PUZZLE[last])
        self.find("^1 cell needs a clue$", "label")
        self.press("Go to a Cell That Needs a Clue")
        self.expect(self.focus, name_of(80 - last))
        self.type(PUZZLE[80 - last])
        self.find("^One solution$", "label")
        self.find("^No cell needs a clue$", "label")
        self.expect(self.clues, PUZZLE)

        # The redundant clues are those without which there is still one solution.
        cells = [cell for cell in range(81) if PUZZLE[cell] != "."]
        fewer = "".join(f"{PUZZLE[:cell]}.{PUZZLE[cell + 1 :]}\n" for cell in cells)
        counts = subprocess.check_output([os.environ["NONET_CLI"], "count"], input=fewer, text=True)
        spare = [name_of(c) for c, n in zip(cells, counts.split(), strict=True) if n == "1"]
        self.assertTrue(spare)
        check = self.find("^Redundant Clues$", "check box")
        self.expect(lambda: self.accessibility.descriptions([check])[0].split(), spare)

    def test_typing_returns_to_the_grid(self):
        self.start()
        self.menu("t", "a")
        self.click(self.find("^Possible Digits$", "check box"))
        self.find("^r1c1: Partner r9c9$", "label")
        self.click(self.find("^Symmetry$", "combo box"))
        self.find("^Quarter Turn$")
        self.keys("Down", "Return")
        self.find("^r1c1: Partners r1c9 r9c1 r9c9$", "label")
        self.expect(self.focus, "r1c1")
        self.type("1 2")
        self.expect(self.clues, "1.2".ljust(81, "."))
        self.find("^6 cells need a clue$", "label")


if __name__ == "__main__":
    tap.main()
