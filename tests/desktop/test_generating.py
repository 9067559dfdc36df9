"""New puzzles arrive as an unsaved document."""

import tap
from forms import FormTest


def is_symmetric(clues):
    return all((a == ".") == (b == ".") for a, b in zip(clues, reversed(clues), strict=True))


class Generating(FormTest):
    def ask(self):
        self.menu("g", main=True)
        self.wait_for_form("Generate")

    def test_one_puzzle_at_the_level_asked_for(self):
        self.start()
        self.ask()
        self.assertEqual(self.unnamed_controls(), [])
        self.pick("l", 2)
        self.press("Generate")
        self.find("One solution · Hard$", "label")
        self.assertTrue(is_symmetric(self.clues()))
        self.assertEqual(self.titles(), ["Nonet"])
        self.expect_mode("Solve")

    def test_cancel(self):
        self.start()
        self.ask()
        self.answer("Cancel")
        self.assertFalse(self.shows("Number of Puzzles"))
        self.wait_window("^Nonet$")
        self.ask()
        self.pick("l", 3)
        self.keys("alt+n", "ctrl+a", *"9999", "Return")
        self.find("Progress", "progress bar")
        self.answer("Cancel")
        self.keys("5")
        self.expect(self.clues, "5".ljust(81, "."))
        self.assertEqual(self.titles(), ["Nonet"])


if __name__ == "__main__":
    tap.main()
