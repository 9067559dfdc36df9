"""A list under real keys, clicks and drags."""

import tap
from waiting import until
from window import PUZZLE, WindowTest

OTHER = PUZZLE[::-1]


class Lists(WindowTest):
    def row(self, pattern):
        return self.find(pattern, "list item")

    def test_collection(self):
        self.start_with(f"{PUZZLE}\n{OTHER}\n{PUZZLE}\n", "three.sdm")
        self.keys("ctrl+g", "Down", "F2")
        self.type("Sunday")
        self.keys("Return")
        first, second = self.row("^Puzzle 1"), self.centre(self.row("^Sunday"))

        # A drag begins only some time after the press, and then its row takes the focus.
        def has_begun():
            self.pointer("mousemove_relative", "1", "0")
            return self.has_state(first, "focused")

        self.pointer("mousedown", "1", "mousemove_relative", "20", "0", at=self.centre(first))
        until(has_begun, "drag")
        self.pointer(at=second)
        self.pointer("mousemove_relative", "1", "0")
        self.pointer("mouseup", "1")
        self.row("^Sunday · .* · Puzzle 1$")

        self.pointer("click", "3", at=second)
        self.find(role="menu item")
        self.keys("d")
        self.find("^2 puzzles$")
        self.keys("ctrl+z")
        self.find("^3 puzzles$")

        self.type("sunday")
        self.find("^1 found$")
        self.click(self.row("^Sunday"))
        self.find("^Puzzle 1 of 3 · Sunday$")
        self.wait_window("three.sdm")
        self.assertEqual(self.clues(), OTHER)

        # No key waits for the one before it to show.
        self.keys("ctrl+g", "3", "Return")
        self.find("^Puzzle 3 of 3$")


if __name__ == "__main__":
    tap.main()
