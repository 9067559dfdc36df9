"""A hint in three presses: where to look, why, and the step made."""

from pathlib import Path

import tap
from forms import FormTest
from window import PUZZLE

POSITIONS = Path(__file__).parents[1] / "logic/positions.txt"
SINGLE = "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
POINTING = "......2353..7..4.1.....37.81..9.6.4..4..7.3...2.3......7.238154....59.7.5...67..3"
LAST_CELL = ".23456789456789123789123456214365897365897214897214365531642978642978531978531642"
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
EMPTY = "." * 81

# A technique of each family, and something that its legend must explain.
FAMILIES = {
    "naked-single": ("Naked single", "Already placed"),
    "claiming": ("Claiming", "Where the digit is used up"),
    "hidden-pair": ("Hidden pair", "Where the digits have to go"),
    "finned-x-wing": ("Finned X-wing", "The fin: "),
    "empty-rectangle": ("Empty rectangle", "These count as one place"),
    "xyz-wing": ("XYZ-wing", "The third case"),
    "w-wing": ("W-wing", "The two cannot both be true"),
    "unique-rectangle/type-3": ("Unique rectangle", "The way out"),
    "bug-plus-one": (r"BUG\+1", "This one must be true"),
    "simple-colouring/wrap": ("Simple colouring", "One colour twice"),
    "xy-chain": ("XY-chain", "As this is true, the next is false"),
    "forcing-chain/cell": ("Forcing chain", "The contradiction"),
}


class Hints(FormTest):
    def hint(self, presses=1):
        self.keys(*["ctrl+h"] * presses)

    def start_solving(self, puzzle):
        self.start_with(puzzle)
        self.expect_mode("Solve")

    def test_three_presses_and_one_undo(self):
        self.start_solving(SINGLE)
        self.press("Hint")
        self.find(r"^Hidden single: look at box 3\.$", "label")
        self.assertFalse(self.shows("r1c8"))
        self.press("Show Me")
        self.find("the only place left for it is r1c8", "label")
        self.assertEqual(self.entries(), EMPTY)
        self.assertEqual(self.unnamed_controls(), [])
        self.press("Apply")
        self.find(r"^Placed 3 in r1c8\.$", "label")
        self.expect_cell("r1c8", "Entry 3")
        self.expect(self.focus, "r1c8")
        self.press("Next Hint")
        self.find(": look at ", "label")
        self.keys("ctrl+z")
        self.expect(self.entries, EMPTY)
        self.expect(lambda: self.shows(": look at "), False)

    def test_applying_switches_to_solve(self):
        self.start()
        self.type(SINGLE)
        self.hint(2)
        self.find("Apply", "button")
        self.expect_mode("Clues")
        self.hint()
        self.expect_mode("Solve")
        self.expect_cell("r1c8", "Entry 3")

    def test_an_elimination_fills_in_the_notes(self):
        self.start_solving(POINTING)
        self.hint(3)
        self.find("^Filled in the notes first. Removed 6 from the notes of r5c8 and r6c8")
        self.assertEqual(len(self.cells_saying("Notes")), POINTING.count("."))
        self.assertNotIn("6", self.describe("r5c8"))
        self.keys("ctrl+z")
        self.expect(lambda: self.cells_saying("Notes"), [])

    def place_beside_a_note(self):
        self.start_solving(SINGLE)
        self.keys("ctrl+3", "ctrl+4")
        self.hint(3)
        self.expect_cell("r1c8", "Entry 3")
        return self.describe("r1c1")

    def test_partial_notes_are_tidied(self):
        self.assertEqual(self.place_beside_a_note(), "Notes 4")

    def test_partial_notes_are_left_if_so_preferred(self):
        (self.home / ".config/glib-2.0/settings").mkdir(parents=True, exist_ok=True)
        self.write(".config/glib-2.0/settings/keyfile", "[io/github/nonet/Nonet]\ntidy-notes=false")
        self.assertEqual(self.place_beside_a_note(), "Notes 3 4")

    def test_wrong_entry(self):
        self.start_solving(SINGLE)
        self.go_to("r1c8")
        self.type("5")
        self.hint()
        self.find("^An entry in box 3 is wrong")
        self.assertEqual(self.cells_saying("Wrong"), [])
        self.hint()
        self.expect(lambda: self.cells_saying("Wrong"), ["r1c8"])
        self.hint()
        self.expect_cell("r1c8", "Empty")

    def test_wrong_notes_then_the_last_step(self):
        self.start_solving(LAST_CELL)
        self.keys("ctrl+5")
        self.hint(2)
        self.find("^The notes of r1c1 rule out the solution")
        self.hint()
        self.expect_cell("r1c1", "Notes 1")
        self.hint(3)
        self.find("Puzzle Solved", "label")
        self.hint()
        self.find("already solved", "label")

    def test_without_one_solution(self):
        self.start()
        self.hint()
        self.find("Enter the clues of a puzzle first", "label")
        self.type(PUZZLE[:20] + "." + PUZZLE[21:])
        self.find("^26 clues", "label")
        self.hint(3)
        self.find("several solutions, so there is no hint", "label")
        buttons = self.matching("^Find the Typo$", "button")
        self.assertEqual(len(buttons), 2)  # the status line's, then the panel's
        self.click(buttons[-1])
        self.find("Possible Typos")

    def test_presses_during_a_search_count(self):
        self.start_solving(HARDEST)
        self.hint(8)
        self.find("^Suppose ", "label")
        twice = self.describe_all()
        self.keys("ctrl+z")
        self.expect(lambda: self.describe_all() == twice, False)
        self.assertNotEqual(self.cells_saying("Notes"), [])
        self.keys("ctrl+z")
        self.expect(lambda: self.cells_saying("Notes"), [])

    def test_an_edit_ends_the_search(self):
        self.start_solving(HARDEST)
        self.keys("Right")
        self.keys("ctrl+h", "9", "ctrl+h")
        self.find("^An entry in box 1 is wrong")
        self.assertFalse(self.shows("Forcing chain"))

    def test_each_family_is_drawn_and_explained(self):
        positions = dict(line.split(";")[:2] for line in POSITIONS.read_text().splitlines()[3:])
        self.start_with("\n".join(positions[technique] for technique in FAMILIES), "families.sdm")
        for technique, (name, sign) in FAMILIES.items():
            self.expect(self.clues, positions[technique])
            self.hint()
            self.find(f"^{name}: look at", "label")
            nudge = self.count_grid_colours()
            self.hint()
            self.find(f"^{sign}", "label")
            self.expect(lambda fewer=nudge: self.count_grid_colours() > fewer, True)
            self.keys("Page_Down")

    def count_grid_colours(self):
        (left, top), (right, bottom) = (self.centre(self.cell(c)) for c in ("r1c1", "r9c9"))
        window = self.desktop.active_window()
        crop = f"{right - left + 40}x{bottom - top + 40}+{left - 20}+{top - 20}"
        command = ("import", "-silent", "-window", window, "-crop", crop, "-format", "%k", "info:")
        return int(self.desktop.run(*command))


if __name__ == "__main__":
    tap.main()
