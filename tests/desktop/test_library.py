"""Nothing needs saving, and everything is easy to find again."""

import os

import tap
from window import NONET, PUZZLE, WindowTest, rows

PASTED, FILED = PUZZLE[::-1], PUZZLE.translate(str.maketrans("12", "21"))


class Keeping(WindowTest):
    def quit(self):
        self.keys("ctrl+q")
        self.wait_for_exit()

    def test_three_puzzles_over_three_launches(self):
        self.start()
        self.type(PUZZLE)
        self.keys("ctrl+e", "ctrl+Home", "Right", "Right", "1", "Right", "ctrl+2")
        self.expect_cell("r1c4", "Notes 2")
        self.paste(PASTED)
        self.expect(self.clues, PASTED)
        self.keys("Right", "Right", "1")
        self.expect_cell("r1c3", "Entry 1")
        self.quit()

        self.start()
        self.assertEqual(self.clues(), "." * 81)
        self.click(self.button("Continue"))
        self.expect(self.clues, PASTED)
        self.expect(self.focus, "r1c3")
        self.keys("ctrl+z")
        self.expect_cell("r1c3", "Empty")
        self.desktop.run(NONET, path := self.write("week.sdm", f"{PUZZLE}\n{FILED}\n"))
        self.wait_window("^week.sdm$")
        self.keys("Page_Down")
        self.expect(self.clues, FILED)
        self.keys("Right", "Right", "7")
        self.expect_cell("r1c3", "Entry 7")
        self.quit()

        self.start(path)
        self.find("Progress Restored")
        self.find("Puzzle 2 of 2")
        self.expect_cell("r1c3", "Entry 7")
        self.assertEqual(path.read_text(), f"{PUZZLE}\n{FILED}\n")
        self.keys("ctrl+l")
        self.expect(lambda: len(self.matching(role="list item")), 3)
        self.keys("End", "Return")
        self.wait_window("^Nonet$")
        self.expect(self.clues, PUZZLE)
        self.expect_cell("r1c4", "Notes 2")
        self.keys("ctrl+z", "ctrl+z")
        self.expect_cell("r1c3", "Empty")
        self.assertEqual(self.kept("clues"), [PUZZLE, PASTED, FILED])

    def test_picture_is_still_under_review(self):
        path, clues = self.home / "a.png", self.write("a.sdk", rows(PUZZLE))
        self.desktop.run(os.environ["NONET_CLI"], "convert", "-o", path, clues)
        self.start(path, title="^Nonet$")
        self.find("^Straightened picture$")
        self.quit()
        self.start()
        self.keys("ctrl+l", "Return")
        self.find("^Straightened picture$")
        self.wait_window("^Nonet$")
        self.expect(self.clues, PUZZLE)


if __name__ == "__main__":
    tap.main()
