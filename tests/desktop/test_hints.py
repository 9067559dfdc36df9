"""A hint in three presses: where to look, why, and the step made."""

import tap
from forms import FormTest

SINGLE = "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
EMPTY = "." * 81


class Hints(FormTest):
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

    def test_the_path_by_pointer(self):
        self.start_solving(SINGLE)
        self.menu("t", "p")
        self.click(self.find("^Pointing, r5c8≠6", "list item"))
        self.find("every place for 6 lies in column 8", "label")
        self.assertEqual(self.entries(), EMPTY)
        self.assertEqual(self.unnamed_controls(), [])
        self.click(self.button("Go Here"))
        self.expect_cell("r1c8", "Entry 3")
        self.button("Apply")

    def test_other_steps_by_keyboard(self):
        self.start_solving(SINGLE)
        self.keys("ctrl+shift+h")
        self.find(r"^Other Steps \(", "label")
        self.keys("Return", "Down", "Return")
        self.find("the only place left for it is r1c8", "label")
        self.keys("Return")
        self.expect_cell("r1c8", "Entry 3")
        self.expect(self.focus, "r1c8")


if __name__ == "__main__":
    tap.main()
