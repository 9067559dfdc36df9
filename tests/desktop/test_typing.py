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
            self.wait_for_exit()

    def test_shortcuts_without_latin_letters(self):
        z, w, right = "52", "25", "114"
        for layout in ("ir", "il", "ru"):
            self.desktop.run("setxkbmap", layout)
            self.start()
            self.keys("10", "11")
            self.expect(self.clues, "12".ljust(81, "."))
            self.keys(f"ctrl+{z}")
            self.expect(self.clues, "1".ljust(81, "."))
            self.keys(f"ctrl+shift+{z}", f"ctrl+{right}")
            self.expect(self.clues, "12".ljust(81, "."))
            self.expect(self.focus, "r1c5")
            self.keys(f"ctrl+{w}")
            self.wait_for_exit()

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


if __name__ == "__main__":
    tap.main()
