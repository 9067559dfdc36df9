"""Entering a puzzle with real keys and the mouse."""

import tap
from window import PUZZLE, WindowTest


class Clues(WindowTest):
    def test_conflict_is_marked_as_it_is_typed(self):
        self.start()
        self.type(PUZZLE)
        self.expect(self.clues, PUZZLE)
        self.find("^27 clues · One solution", "label")
        self.assertEqual((self.invalid(), self.focus()), ([], "r9c9"))

        self.type("9")
        self.expect(self.invalid, ["r1c9", "r9c8", "r9c9"])
        self.assertEqual(self.describe("r1c9"), "Clue 9, conflict: Two 9s in column 9")
        self.find("^Two 9s in row 9", "label")

        self.keys("ctrl+Home", "ctrl+z")
        self.expect(self.invalid, [])
        self.expect(self.focus, "r9c9")
        self.assertEqual(self.clues(), PUZZLE)
        self.keys("ctrl+shift+z")
        self.expect(self.invalid, ["r1c9", "r9c8", "r9c9"])

    def test_enter_and_backspace(self):
        self.start()
        self.keys(*"123456789", "Return", "4", "5", "Return", "0", "period", "space", "7")
        self.expect(self.clues, ("123456789" + "45......." + "...7").ljust(81, "."))
        self.keys("BackSpace")
        self.expect_cell("r3c4", "Empty")
        self.expect(self.focus, "r3c4")
        self.keys("Up", "Home", "Delete", "End")
        self.expect_cell("r2c1", "Empty")
        self.expect(self.focus, "r2c9")

    def test_keypad(self):
        self.start()
        self.keys("KP_5", "KP_0", "KP_Decimal", "KP_7", "KP_Enter", "KP_1")
        self.expect(self.clues, "5..7.....1".ljust(81, "."))

    def test_number_row_on_any_layout(self):
        number_row = [str(keycode) for keycode in range(10, 20)]
        for layout in ("fr", "us", "ir"):
            self.desktop.run("setxkbmap", layout)
            self.start()
            self.keys(*number_row, *(f"shift+{key}" for key in number_row[3:6]))
            self.expect(self.clues, "123456789.456".ljust(81, "."))
            # For a letter that the layout lacks, xdotool would remap a key, and too briefly.
            self.desktop.run("setxkbmap", "us")
            self.keys("ctrl+w")
            self.answer("Discard")
            self.wait_for_exit()

    def test_tab_leaves_the_grid_and_digits_still_land(self):
        self.start()
        self.keys("Right", "Tab")
        self.expect(self.focus, "")
        self.keys("shift+Tab")
        self.expect(self.focus, "r1c2")
        self.keys("Tab", "4")
        self.expect_cell("r1c2", "Clue 4")

    def test_mouse_and_pad(self):
        self.start()
        self.click(self.cell("r5c5"))
        self.expect(self.focus, "r5c5")
        for label in ("7", "Blank Cell", "3"):
            self.click(self.find(f"^{label}$", "button"))
        self.expect(self.clues, ("." * 40 + "7.3").ljust(81, "."))
        self.click(self.find("^Undo$", "button"))
        self.expect_cell("r5c7", "Empty")

        self.click(self.find("^Solve$", "button"))
        for label in ("Notes", "1", "4"):
            self.click(self.find(f"^{label}$", "button"))
        self.expect_cell("r5c7", "Notes 1 4")


class Solve(WindowTest):
    def test_entries_notes_and_locked_clues(self):
        self.start()
        self.type(PUZZLE)
        self.press("Start Solving")
        self.expect_mode("Solve")
        self.keys("ctrl+Home", "1", "Delete", "Right", "Right", "ctrl+1", "ctrl+4", "ctrl+7")
        self.expect_cell("r1c3", "Notes 1 4 7")
        self.keys("Right", "1")
        self.expect_cell("r1c4", "Entry 1")
        self.expect_cell("r1c3", "Notes 4 7")
        self.assertEqual((self.focus(), self.clues()), ("r1c4", PUZZLE))

        self.keys("8")
        self.expect(self.invalid, ["r1c1", "r1c4", "r8c4"])
        self.keys("space")
        self.expect_cell("r1c4", "Empty")

        self.keys("2", "ctrl+e", "Left", "7")
        self.expect_cell("r1c3", "Clue 7")
        self.expect_cell("r1c4", "Entry 2")
        self.menu("e")
        self.expect_cell("r1c4", "Empty")
        self.expect(self.focus, "r1c4")


if __name__ == "__main__":
    tap.main()
