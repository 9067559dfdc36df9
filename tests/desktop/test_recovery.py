"""Unsaved work comes back after a crash or a logout."""

import re

import tap
from window import NONET, PUZZLE, WindowTest, name_of, rows


class Recovery(WindowTest):
    def drafted_cursors(self):
        texts = (path.read_text() for path in self.drafts.glob("*.draft"))
        return sorted(name_of(int(re.search(r"cursor=(\d+)", text)[1])) for text in texts)

    def test_every_unsaved_window_comes_back(self):
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        self.keys("Down", "ctrl+1", "ctrl+2", "Right", "ctrl+n")
        self.wait_window("^Nonet$")
        self.type("123")
        self.keys("BackSpace", "Down")
        # The cursors moved last, so drafts that have them have all the edits too.
        self.expect(self.drafted_cursors, ["r2c2", "r2c3"])
        self.desktop.kill9()

        self.start(title="Nonet$")
        self.expect(self.titles, ["• Nonet", "• puzzle.sdk"])
        self.expect(self.focus, "r2c3")
        self.assertEqual(self.clues(), "12".ljust(81, "."))
        self.expect_mode("Clues")
        self.keys("ctrl+w")
        self.answer("Discard")

        self.wait_window("^• puzzle.sdk$")
        self.expect_cell("r2c1", "Notes 1 2")
        self.expect(self.focus, "r2c2")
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
