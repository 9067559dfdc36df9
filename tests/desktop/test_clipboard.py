"""Copy, paste, and collections."""

import tap
from window import PUZZLE, WindowTest

OTHER = PUZZLE[::-1]


class Clipboard(WindowTest):
    def test_paste_is_one_undo_step(self):
        board = ",".join("{'" + "','".join(PUZZLE[i : i + 9]) + "'}" for i in range(0, 81, 9))
        self.start()
        self.type("5")
        self.paste(f"char[][] board = {{{board}}};")
        self.expect(self.clues, PUZZLE)
        self.expect_mode("Solve")
        self.keys("ctrl+z")
        self.expect(self.clues, "5".ljust(81, "."))

    def test_copy(self):
        self.start_with(PUZZLE)
        self.expect_mode("Solve")
        self.keys("Right", "Right", "1", "ctrl+c")
        self.expect(self.desktop.get_clipboard, PUZZLE)
        self.menu("d", "a")
        self.find(role="menu item")
        self.keys("Down", "Down", "Return")
        self.expect(lambda: "[State]\n861" in self.desktop.get_clipboard(), True)


class SavedCollections(WindowTest):
    opens_gtk_dialog = True

    def test_progress_is_kept_per_puzzle(self):
        self.start_with(f"{PUZZLE}\n{OTHER}\n{PUZZLE}\n", "three.sdm")
        self.expect_mode("Solve")
        self.keys("Right", "Right", "1", "Page_Down")
        self.expect(self.clues, OTHER)
        self.keys("ctrl+g")
        self.find("^Puzzle 1 · In progress")
        self.keys("3", "Return")
        self.find("Puzzle 3 of 3")
        self.expect_cell("r1c3", "Empty")
        self.expect(self.focus, "r1c1")
        self.save_as(path := self.home / "three.opensudoku")
        self.keys("Page_Up", "Page_Up")
        self.expect_cell("r1c3", "Entry 1")
        self.keys("ctrl+z")
        self.expect_cell("r1c3", "Empty")
        self.keys("ctrl+w")
        self.wait_for_exit()

        self.start(path)
        self.answer("Revert to Saved")
        self.expect_cell("r1c3", "Entry 1")
        self.find("Puzzle 1 of 3")


if __name__ == "__main__":
    tap.main()
