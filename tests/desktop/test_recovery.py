"""Work comes back after a crash or a logout, and a library that fails loses none of it."""

import resource
import shutil
from pathlib import Path

import tap
from window import NONET, PUZZLE, WindowTest, index, rows

DRAFT = Path(__file__).parents[1] / "model/version-1.draft"


class Recovery(WindowTest):
    def test_every_window_comes_back(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("Down", "ctrl+1", "ctrl+2", "Right", "ctrl+n")
        self.wait_window("^Nonet$")
        self.type("123")
        self.keys("BackSpace", "Down")
        # The cursors moved last, so rows that have them have all the edits too.
        self.expect(lambda: self.kept("cursor"), [index("r2c2"), index("r2c3")])
        self.desktop.kill9()

        self.start(title="^Nonet$")
        self.expect(self.titles, ["Nonet", "• puzzle.sdk"])
        self.expect(self.focus, "r2c3")
        self.assertEqual(self.clues(), "12".ljust(81, "."))
        self.expect_mode("Clues")
        self.keys("ctrl+z")
        self.expect_cell("r1c3", "Clue 3")
        self.keys("ctrl+w")

        self.wait_window("^• puzzle.sdk$")
        self.expect_cell("r2c1", "Notes 1 2")
        self.expect(self.focus, "r2c2")
        self.expect_mode("Solve")
        self.assertEqual(path.read_text(), rows(PUZZLE))

    def test_logout_keeps_the_last_key(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("Down", "1")
        self.expect_cell("r2c1", "Entry 1")
        self.stop()
        self.start(path)
        self.expect_cell("r2c1", "Entry 1")
        self.assertEqual(self.titles(), ["• puzzle.sdk"])

    def test_drafts_move_in_or_are_set_aside(self):
        (drafts := self.library.with_name("drafts")).mkdir(parents=True)
        (drafts / "1-0.draft").write_bytes(junk := b"[Draft]\nversion=1\n\xff\0")
        shutil.copy(DRAFT, drafts / "2-0.draft")
        self.desktop.launch([NONET])
        self.find("A damaged draft was set aside")
        self.answer("Close")
        self.wait_window("^Nonet$")
        self.expect_cell("r1c3", "Entry 1")
        self.expect(lambda: [path.read_bytes() for path in drafts.iterdir()], [junk])
        self.assertEqual(self.kept("clues"), [PUZZLE])

    def test_damaged_library_is_set_aside_and_named(self):
        self.library.parent.mkdir(parents=True)
        self.library.write_bytes(junk := b"not a database" * 100)
        self.desktop.launch([NONET])
        self.find(f"set aside as {self.library}.damaged,")
        self.assertEqual(Path(f"{self.library}.damaged").read_bytes(), junk)
        self.answer("Close")
        self.wait_window("^Nonet$")
        self.keys("4", "ctrl+w")
        self.wait_for_exit()
        self.assertEqual(self.kept("clues"), ["4".ljust(81, ".")])

    def limit_files(self, size):
        limits = (size, resource.RLIM_INFINITY)
        resource.prlimit(self.desktop.app.pid, resource.RLIMIT_FSIZE, limits)

    def test_full_disk_is_said_and_closing_asks(self):
        self.start()
        self.limit_files(4000)
        self.keys("4")
        self.find("not being kept: The disk is full")
        self.keys("ctrl+w")
        self.answer("Cancel")
        self.wait_window("^• Nonet$")
        self.limit_files(resource.RLIM_INFINITY)
        self.keys("ctrl+w")
        self.wait_for_exit()
        self.assertEqual(self.kept("clues"), ["4".ljust(81, ".")])


if __name__ == "__main__":
    tap.main()
