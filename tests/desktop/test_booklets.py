"""PDFs and pictures with several grids, as collections."""

import os
import subprocess

import tap
from pdfs import Page, document, grid
from window import NONET, PUZZLE, WindowTest

NONET_CLI = os.environ.get("NONET_CLI", "nonet-cli")


class BookletTest(WindowTest):
    def generate(self, count):
        command = [NONET_CLI, "generate", "--count", str(count), "--seed", "1", "--level", "easy"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    def printed(self, puzzles, name, *options):
        command = [NONET_CLI, "convert", "--to", name[-3:], "-o", self.home / name, *options]
        subprocess.run(command, input="\n".join(puzzles), text=True, check=True)
        return self.home / name

    def test_a_pdf_is_a_collection_that_comes_back(self):
        puzzles = self.generate(4)
        pdf = self.printed(puzzles, "week.pdf", "--per-page", "2", "--answers")
        before = pdf.read_bytes()
        self.start(pdf)
        self.find("^Puzzle 1 of 4 · Page 1, puzzle 1$", "button")
        self.find("4 answers on page.* were left out")
        self.assertEqual(self.clues(), puzzles[0])
        self.assertFalse(self.shows("^Picture review$"))

        self.keys("Page_Down", "Page_Down")
        self.expect(self.clues, puzzles[2])
        self.expect_mode("Solve")
        blank = puzzles[2].index(".")
        self.go_to(f"r{blank // 9 + 1}c{blank % 9 + 1}")
        self.keys("5")
        self.expect(lambda: self.entries()[blank], "5")
        self.keys("ctrl+q")
        self.wait_for_exit()

        self.start(pdf)
        self.find("^Puzzle 3 of 4 · Page 2, puzzle 1$", "button")
        self.assertEqual(self.entries()[blank], "5")
        self.assertEqual(len(self.kept("id")), 4)
        self.assertEqual(pdf.read_bytes(), before)

    def test_cancel_keeps_what_was_read_and_closing_is_safe(self):
        puzzles = self.generate(200)
        pdf = self.printed(puzzles, "year.pdf", "--per-page", "2")
        self.start(pdf)
        self.assertEqual(self.clues(), puzzles[0])
        self.find("^Progress$", "progress bar")
        self.press("Cancel")
        toast = self.find(r"^Stopped early: \d+ puzzles kept$")
        count = int(toast.name.split()[2])
        self.assertLess(count, len(puzzles))
        self.expect(lambda: sorted(self.kept("clues")), sorted(puzzles[:count]))
        self.stop()

        # Opened again it reads on. Waiting for rest would wait for the last page.
        self.start(pdf)
        self.find(f"^Puzzle 1 of (?!{count} )", "button")
        self.desktop.keys("ctrl+w")
        self.wait_for_exit()
        kept = self.kept("clues")
        self.assertGreater(len(kept), count)
        self.assertEqual(sorted(kept), sorted(puzzles[: len(kept)]))

        self.start()
        self.press("Continue")
        self.find("^Partly read")

    def test_a_doubtful_grid_of_a_pasted_page_gets_its_review(self):
        puzzles = self.generate(2)
        # With several solutions, it needs a look however well it is read.
        puzzles[1] = puzzles[1][:54].ljust(81, ".")
        grids = [self.printed([p], f"{i}.png") for i, p in enumerate(puzzles)]
        fit = ["-trim", "+repage", "-resize", "540x540!"]
        margins = ["-bordercolor", "white", "-border", "60", "+append"]
        page = self.home / "page.png"
        subprocess.run(["convert", *grids, *fit, *margins, "+repage", page], check=True)
        self.start()
        self.desktop.offer(page, "image/png")
        self.keys("ctrl+v")
        self.find("^1 Puzzle to Check$", "button")
        self.assertEqual(self.clues(), puzzles[0])
        self.expect(lambda: len(self.query("SELECT puzzle FROM pictures")), 1)
        self.desktop.kill9()

        self.start()
        self.find("^1 Puzzle to Check$", "button")
        self.keys("ctrl+F8")
        self.find("^Picture review$")
        self.find("^Straightened picture$")
        self.assertEqual(self.clues(), puzzles[1])
        self.press("Accept")
        self.expect(lambda: self.shows("to Check$"), False)

    def test_other_grids_are_named_on_request(self):
        solution = subprocess.check_output([NONET_CLI, "solve"], input=PUZZLE, text=True).strip()
        pages = [grid(PUZZLE), grid("." * 144, box=(4, 3)), grid(PUZZLE[::-1]), grid(solution)]
        (pdf := self.home / "paper.pdf").write_bytes(document(*map(Page, pages)))
        self.start(pdf)
        self.find("^2 puzzles read$")
        self.find("^Parts were left out$")
        self.click(self.find("^Details", "button"))
        self.find("^1 answer on page 4 was left out\nNo whole 9×9 sudoku on page 2$")

    def lone_puzzle_among_other_grids(self):
        solution = subprocess.check_output([NONET_CLI, "solve"], input=PUZZLE, text=True).strip()
        pages = [grid(PUZZLE), grid("." * 144, box=(4, 3)), grid(solution)]
        (pdf := self.home / "paper.pdf").write_bytes(document(*map(Page, pages)))
        return pdf

    def test_a_lone_puzzle_pasted_into_a_collection_counts_as_one(self):
        self.start(self.write("set.sdm", "\n".join(self.generate(3))))
        self.desktop.offer(self.lone_puzzle_among_other_grids(), "application/pdf")
        self.keys("ctrl+v")
        self.assertEqual(self.find(r"^\d+ puzzles? read$").name, "1 puzzle read")

    def test_what_is_left_out_beside_a_lone_puzzle_is_named(self):
        self.start(self.lone_puzzle_among_other_grids(), title="^Nonet$")
        self.find("^Picture review$")
        self.find("^Parts were left out$")
        self.click(self.find("^Details", "button"))
        self.find("^1 answer on page 3 was left out\nNo whole 9×9 sudoku on page 2$")
        self.keys("Escape")
        self.button("Accept")

    def test_an_answer_beside_a_picture_s_puzzle_is_named(self):
        solution = subprocess.check_output([NONET_CLI, "solve"], input=PUZZLE, text=True).strip()
        self.start(self.printed([PUZZLE, solution], "page.png"), title="^Nonet$")
        self.find("^1 answer was left out$")

    def test_a_damaged_pdf_is_refused(self):
        self.desktop.launch([NONET, self.write("bad.pdf", "%PDF-1.5\n")])
        self.find("^Could Not Open “bad.pdf”$")
        self.find("^The (file|PDF) is (cut off|damaged)")


if __name__ == "__main__":
    tap.main()
