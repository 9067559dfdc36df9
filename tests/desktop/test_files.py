"""Opening, saving and closing: nothing is lost, and a failure says why."""

import os
import resource
from pathlib import Path

import tap
from window import PUZZLE, WindowTest, rows

EDITED = "861" + PUZZLE[3:]


class Files(WindowTest):
    def test_slow_open_shows_progress_and_can_be_cancelled(self):
        os.mkfifo(pipe := self.home / "slow.sdm")
        self.start(pipe, title="^Nonet$")
        with open(pipe, "w"):
            self.find("Opening “slow.sdm”")
            self.find("^Progress$", "progress bar")
            self.type("7")
            self.expect_cell("r1c1", "Clue 7")
            self.answer("Cancel")
            self.assertFalse(self.shows("Opening"))
        self.type("8")
        self.expect_cell("r1c2", "Clue 8")
        self.assertEqual(self.titles(), ["Nonet"])
        self.assertFalse(self.shows("Could Not Open"))

    def test_several_windows(self):
        self.start(self.write("a.sdk", rows(PUZZLE)), self.write("b.txt", EDITED), title=r"\.")
        self.expect(self.titles, ["a.sdk", "b.txt"])
        self.keys("ctrl+n")
        self.expect(self.titles, ["Nonet", "a.sdk", "b.txt"])
        self.wait_window("^Nonet$")
        self.keys("ctrl+q")
        self.wait_for_exit()

    def test_failed_save_loses_nothing(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("ctrl+e", "Right", "Right", "1")
        self.expect(lambda: self.kept("clues"), [EDITED])
        # As on a full disk, a write fails part of the way through.
        resource.prlimit(self.desktop.app.pid, resource.RLIMIT_FSIZE, (40, resource.RLIM_INFINITY))
        self.keys("ctrl+s")
        self.find("Could Not Save “puzzle.sdk”")
        resource.prlimit(self.desktop.app.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        self.answer("Cancel")
        self.assertEqual((path.read_text(), self.clues()), (rows(PUZZLE), EDITED))
        self.assertEqual([p.name for p in self.home.iterdir() if p.is_file()], ["puzzle.sdk"])
        self.assertEqual(self.titles(), ["• puzzle.sdk"])

    def test_vanished_recent_file(self):
        path = self.start_with(rows(PUZZLE), "a_b.sdk")
        path.unlink()
        self.menu("o")
        self.find("^a_+b.sdk", "menu item")
        self.keys("Up", "Return")
        self.find("Could Not Open “a_b.sdk”")
        self.assertEqual(self.clues(), PUZZLE)


class Choosers(WindowTest):
    opens_gtk_dialog = True

    def test_spreadsheet_opens_and_is_never_saved_over(self):
        original = (Path(__file__).parents[1] / "data/seeds/grid.xlsx").read_bytes()
        (path := self.home / "a.xlsx").write_bytes(original)
        self.start(path, title="a.xlsx$")
        self.expect_cell("r1c2", "Clue 3")
        self.save_as(saved := self.home / "b.sdk", key="ctrl+s")
        self.assertIn("53..7....\n", saved.read_text())
        self.assertEqual(path.read_bytes(), original)

    def test_save_restart_reopen(self):
        path = self.home / "a <b> & %s.sdk"
        self.start()
        self.type(PUZZLE)
        self.keys("ctrl+e", "ctrl+Home", "Right", "Right", "8", "Right", "ctrl+2", "ctrl+3")
        self.save_as(path, "ctrl+s")
        self.keys("ctrl+q")
        self.wait_for_exit()

        self.start()
        self.open(path)
        self.wait_window("^a <b> & %s.sdk$")
        self.expect(self.clues, PUZZLE)
        self.expect_cell("r1c4", "Notes 2 3")
        self.assertEqual(self.invalid(), ["r1c1", "r1c3", "r4c3"])
        self.expect_mode("Solve")


if __name__ == "__main__":
    tap.main()
