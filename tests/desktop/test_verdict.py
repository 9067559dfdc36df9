"""The verdict, the typo finder, and the help that draws on the solution."""

import tap
from window import PUZZLE, WindowTest

SLOW = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


class Verdict(WindowTest):
    def test_verdict_follows_the_clues(self):
        self.start()
        self.type("86")
        self.find("^2 clues · Several solutions$", "label")
        self.assertFalse(self.shows("Find the Typo"))
        self.type(PUZZLE[2:])
        self.find("^27 clues · One solution · (Easy|Medium|Hard|Expert)$", "label")
        self.paste(SLOW)
        self.find("^17 clues · No solution$", "label")
        self.expect_mode("Clues")

    def test_rating_is_a_click_away(self):
        self.start_with(PUZZLE)
        self.find("One solution · ", "label")
        self.keys("Tab", "Return")
        self.find(r"Score: \d\.\d .*\nHardest technique: \w")

    def test_find_the_typo(self):
        self.start_with(slip := PUZZLE[:20] + "." + PUZZLE[21:])
        self.find("Several solutions", "label")
        self.press("Find the Typo")
        self.find("^Row 3, column 3: a . may be missing$", "list item")
        self.assertIn("r3c3", self.cells_saying("Possible typo"))
        self.assertEqual(self.clues(), slip)
        self.click(self.find("^Row 3, column 3: a 3 may be missing$", "list item"))
        self.expect(self.clues, PUZZLE)
        self.assertEqual(self.cells_saying("Possible typo"), [])
        self.keys("ctrl+z")
        self.expect(self.clues, slip)
        self.keys("ctrl+t")
        self.find("Possible Typos")
        self.keys("Return")
        self.find("One solution", "label")

    def test_clues_that_cannot_stand_together(self):
        self.start()
        self.keys(*"12345678", *["Return"] * 4, "5", "5")
        self.keys("ctrl+t")
        self.find("No Single Typo Explains It")
        self.expect(lambda: self.cells_saying("Possible typo"), ["r5c1", "r5c2"])
        self.keys("Escape")
        self.expect(lambda: self.cells_saying("Possible typo"), [])

    def test_undetermined_cells(self):
        solved = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
        self.start_with(".." + solved[2:27] + ".." + solved[29:])
        self.find("Several solutions", "label")
        self.menu("d")
        self.expect(lambda: self.cells_saying("Undetermined"), ["r1c1", "r1c2", "r4c1", "r4c2"])
        self.expect(self.focus, "r1c1")
        self.type("1")
        self.find("One solution", "label")
        self.expect(lambda: self.shows("Undetermined"), False)


class Answers(WindowTest):
    def test_check_reveal_solve_and_finish(self):
        self.start_with(PUZZLE)
        self.expect_mode("Solve")
        self.menu("s")
        self.find("^Solved · One solution", "label")
        solution = self.entries()
        right = solution[2]
        wrong = next(digit for digit in "1257" if digit != right)

        self.keys("ctrl+z", wrong)
        self.expect(self.entries, f"..{wrong}".ljust(81, "."))
        self.menu("k")
        self.find("1 Entry Is Wrong")
        self.assertEqual(self.cells_saying("Wrong"), [])
        self.press("Show Which")
        self.expect(lambda: self.cells_saying("Wrong"), ["r1c3"])

        self.menu("v")
        self.expect_cell("r1c3", f"Entry {right}")
        self.menu("s")
        self.expect(self.entries, solution)
        self.keys("Delete", right)
        self.find("Puzzle Solved")


if __name__ == "__main__":
    tap.main()
