"""New puzzles arrive as an unsaved document, and never in place of the user's work."""

import tap
from forms import FormTest
from window import PUZZLE


def is_symmetric(clues):
    return all((a == ".") == (b == ".") for a, b in zip(clues, reversed(clues), strict=True))


class GeneratingTest(FormTest):
    def ask(self):
        self.menu("g", main=True)
        self.wait_for_form("Generate")


class Generating(GeneratingTest):
    def test_one_puzzle_at_the_level_asked_for(self):
        self.start()
        self.ask()
        self.assertEqual(self.unnamed_controls(), [])
        self.pick("l", 2)
        self.press("Generate")
        self.find("One solution · Hard$", "label")
        self.assertTrue(is_symmetric(self.clues()))
        self.assertEqual(self.titles(), ["• Nonet"])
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
        self.assertEqual(self.titles(), ["• Nonet"])


class Sheet(GeneratingTest):
    opens_gtk_dialog = True

    def test_several_make_a_collection_in_a_new_window(self):
        self.start_with(PUZZLE)
        self.ask()
        self.keys("alt+s")
        self.keys("alt+n", "ctrl+a", "4", "Return")
        self.wait_window("^• Nonet$")
        self.expect(self.titles, ["puzzle.sdk", "• Nonet"])
        self.save_as(path := self.home / "sheet.sdm")
        puzzles = set(path.read_text().replace("0", ".").split())
        self.assertEqual(len(puzzles), 4)
        self.assertFalse(all(map(is_symmetric, puzzles)))


if __name__ == "__main__":
    tap.main()
