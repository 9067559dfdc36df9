"""Unsaved work comes back after a crash or a logout."""

import time

import tap
from window import NONET, PUZZLE, WindowTest, rows


class Recovery(WindowTest):
    def crash(self):
        """Kill Nonet once the promised second has passed."""
        time.sleep(1)
        self.desktop.kill9()

    def test_every_unsaved_window_comes_back(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("Down", "ctrl+1", "ctrl+2", "ctrl+n")
        self.wait_window("^Nonet$")
        self.type("123")
        self.keys("BackSpace")
        self.expect(self.focus, "r1c3")
        self.crash()

        self.start(title="Nonet$")
        self.expect(self.titles, ["• Nonet", "• puzzle.sdk"])
        self.expect(self.focus, "r1c3")
        self.assertEqual(self.clues(), "12".ljust(81, "."))
        self.expect_mode("Clues")
        self.keys("ctrl+w")
        self.answer("Discard")

        self.wait_window("^• puzzle.sdk$")
        self.expect_cell("r2c1", "Notes 1 2")
        self.expect(self.focus, "r2c1")
        self.expect_mode("Solve")
        self.keys("ctrl+s")
        self.expect(lambda: "[PencilMarks]" in path.read_text(), True)
        self.expect(lambda: list(self.drafts.iterdir()), [])

    def test_logout_keeps_the_last_key(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("Down", "1")
        self.expect_cell("r2c1", "Entry 1")
        self.stop()
        self.start(path)
        self.expect_cell("r2c1", "Entry 1")
        self.assertEqual(self.titles(), ["• puzzle.sdk"])

    def test_damaged_draft_is_set_aside(self):
        self.drafts.mkdir(parents=True)
        (self.drafts / "1-0.draft").write_bytes(junk := b"[Draft]\nversion=1\n\xff\0")
        self.desktop.launch([NONET])
        self.find("A damaged draft was set aside")
        self.assertEqual((self.drafts / "1-0.draft.damaged").read_bytes(), junk)
        self.answer("Close")
        self.wait_window("^Nonet$")
        self.type("4")
        self.expect_cell("r1c1", "Clue 4")


if __name__ == "__main__":
    tap.main()
