"""Print and Export make a copy, and leave the document and its file as they are."""

import os
import re
from xml.etree import ElementTree

import tap
from forms import FormTest
from pdfs import Page, document, grid
from waiting import until
from window import PUZZLE, rows

TITLE = "<b>Tom & %s"
FORMATS = {"PDF": 0, "PNG": 2, "sdk": 4, "ipuz": 12}
CLUES = sorted(PUZZLE.replace(".", ""))


def words_on(page):
    """Each word of a page from pdftotext -bbox, with its left, top, right and bottom."""
    edges = ("xMin", "yMin", "xMax", "yMax")
    return [(word.text, *(float(word.get(edge)) for edge in edges)) for word in page]


def figures_on(page):
    """The number, level and 81 cells of each grid. Its caption spans it, and so tells its place."""
    words, figures = words_on(page), []
    for text, left, _, _, top in words:
        if text != "Puzzle":
            continue
        caption = sorted(
            (w for w in words if abs(w[4] - top) < 2 and w[1] > left), key=lambda w: w[1]
        )
        number, level = caption[:2]
        side, cells = (level[3] - left) / 9, ["."] * 81
        for digit, x0, y0, x1, y1 in words:
            column, row = ((x0 + x1) / 2 - left) / side, ((y0 + y1) / 2 - top) / side - 0.25
            if 0 < column < 9 and 0 < row < 9:
                cells[int(row) * 9 + int(column)] = digit
        figures.append((int(number[0]), level[0], "".join(cells)))
    return sorted(figures)


class Output(FormTest):
    opens_gtk_dialog = True

    def start_with_progress(self):
        path = self.start_with(f"#D {TITLE}\n{rows(PUZZLE)}")
        self.expect_mode("Solve")
        self.keys("Right", "Right", "1")
        self.expect_cell("r1c3", "Entry 1")
        return path

    def start_with_collection(self):
        return self.start_with(f"{PUZZLE}\n{PUZZLE[::-1]}\n" * 4, "eight.sdm")

    def text_of(self, pdf):
        return self.desktop.run("pdftotext", str(pdf), "-")

    def digits_in(self, pdf):
        return sorted(re.findall(r"\d", self.text_of(pdf)))

    def info_of(self, pdf):
        return self.desktop.run("pdfinfo", str(pdf))


class Export(Output):
    def ask(self, format_name="PDF"):
        self.menu("e", main=True)
        self.wait_for_form("Export…")
        if FORMATS[format_name]:
            self.pick("f", FORMATS[format_name])

    def export_to(self, path):
        self.press("Export…")
        self.choose(path, "Export As")

    def export(self, name):
        self.export_to(path := self.home / name)
        self.find(f"^Exported “{re.escape(name)}”$")
        return path

    def test_pdf_with_progress_and_without(self):
        own = self.start_with_progress()
        before = own.read_text()
        self.ask()
        self.assertEqual(self.unnamed_controls(), [])
        pdf = self.export("a <b> & %s.pdf")
        self.assertIn(TITLE, self.text_of(pdf))
        self.assertEqual(self.digits_in(pdf), sorted([*CLUES, "1"]))

        self.ask()
        self.keys("alt+n")
        self.assertEqual(self.digits_in(self.export("clues.pdf")), CLUES)
        self.assertEqual(self.title(), "• puzzle.sdk")
        self.assertEqual(own.read_text(), before)

    def test_a_collection(self):
        self.start_with_collection()
        self.ask("ipuz")
        self.find("holds only one puzzle", "label")
        self.pick("f", FORMATS["PNG"])
        self.find("A picture holds only one page", "label")
        self.assertFalse(self.has_state(self.find("Export…$", "button"), "sensitive"))
        self.pick("f", FORMATS["PDF"])
        self.pick("a", 1)
        self.assertEqual(self.unnamed_controls(), [])
        self.assertRegex(self.info_of(self.export("all.pdf")), r"Pages: +4\n")

        self.ask()
        self.pick("u", 0)
        self.assertEqual(self.digits_in(self.export("one.pdf")), CLUES)

    def test_never_over_the_open_file(self):
        own = self.start_with_progress()
        before = own.read_text()
        (link := self.home / "link.sdk").symlink_to(own)
        self.ask("sdk")
        self.export_to(link)
        self.press("Replace")
        self.find("This is the file that is open")
        self.assertEqual(own.read_text(), before)


class Booklet(Output):
    def ask_cli(self, command, puzzles):
        path = self.write("read-back.txt", "\n".join(puzzles))
        output = self.desktop.run(os.environ["NONET_CLI"], command, str(path))
        return [line.split()[0] for line in output.splitlines()]

    def test_twelve_in_three_levels_with_answers(self):
        self.start_with(PUZZLE)
        self.menu("l", main=True)
        self.find("^12 puzzles on 4 pages$", "label")
        self.expect(lambda: self.has_state(self.find("^Heading$", "text"), "focused"), True)
        self.assertEqual(self.unnamed_controls(), [])
        self.type(TITLE)
        self.keys("Return")
        self.choose(pdf := self.home / "booklet.pdf", "Export As")
        self.find("^Exported “booklet.pdf”$")
        self.assertEqual(len(self.titles()), 2)

        boxes = self.desktop.run("pdftotext", "-bbox", str(pdf), "-")
        pages = ElementTree.fromstring(boxes).findall(".//{*}page")
        *sheets, key = (figures_on(page) for page in pages)
        self.assertEqual([len(sheet) for sheet in sheets], [4, 4, 4])
        texts = self.text_of(pdf).split("\f")[:-1]
        self.assertEqual([TITLE in text for text in texts], [True] * 4)
        self.assertEqual(["Answers" in text for text in texts], [False, False, False, True])

        numbers, levels, puzzles = zip(*(f for sheet in sheets for f in sheet), strict=True)
        self.assertEqual(numbers, tuple(range(1, 13)))
        self.assertEqual(levels, ("Easy",) * 4 + ("Medium",) * 4 + ("Hard",) * 4)
        self.assertEqual(tuple(word.title() for word in self.ask_cli("rate", puzzles)), levels)
        self.assertEqual(len(set(puzzles)), 12)
        solutions = self.ask_cli("solve", puzzles)
        self.assertEqual(key, list(zip(numbers, levels, solutions, strict=True)))


class Print(Output):
    def setUp(self):
        super().setUp()
        (self.home / ".config").mkdir(exist_ok=True)
        self.write(".config/user-dirs.dirs", f'XDG_DOCUMENTS_DIR="{self.home}"\n')

    def print_to_file(self, name):
        """Answer the system's dialog."""
        self.desktop.wait_window("^Print$")
        self.click(self.find("^Print to File$"))
        self.press("Print")
        until((path := self.home / name).exists, "printed file")
        until(lambda: path.read_bytes().endswith(b"%%EOF\n"), "end of the file")
        return path

    def test_bare_clues_go_straight_to_the_printer(self):
        self.start_with(PUZZLE)
        self.keys("ctrl+p")
        pdf = self.print_to_file("puzzle.pdf")
        self.assertEqual(self.digits_in(pdf), CLUES)
        self.assertIn("(A4)", self.info_of(pdf))
        self.wait_window("^puzzle.sdk$")
        self.keys("ctrl+w")
        self.wait_for_exit()

    def test_with_progress(self):
        self.start_with_progress()
        self.keys("ctrl+p")
        self.wait_for_form("Print…")
        self.keys("Return")
        pdf = self.print_to_file("puzzle.pdf")
        self.assertIn(TITLE, self.text_of(pdf))
        self.assertEqual(self.digits_in(pdf), sorted([*CLUES, "1"]))

    def test_a_sheet(self):
        self.start_with_collection()
        self.keys("ctrl+p")
        self.wait_for_form("Print…")
        self.keys("alt+w")
        self.press("Print…")
        pdf = self.print_to_file("eight.pdf")
        self.assertRegex(self.info_of(pdf), r"Pages: +3\n")
        self.assertIn("Answers", self.text_of(pdf))

    def test_unchecked_puzzles_are_named_and_printed(self):
        # With several solutions, the second needs a look however well it is read.
        unsound = PUZZLE[:54].ljust(81, ".")
        (pdf := self.home / "paper.pdf").write_bytes(
            document(Page(grid(PUZZLE)), Page(grid(unsound)))
        )
        self.start(pdf)
        self.find("^2 puzzles read$")
        self.keys("ctrl+p")
        self.wait_for_form("Print…")
        self.keys("Return")
        self.find("^1 unchecked puzzle$")
        self.print_to_file("Sudoku.pdf")
        self.wait_window("^paper.pdf$")
        self.click(self.find("^Review", "button"))
        self.expect(self.clues, unsound)

    def test_cancel(self):
        self.start_with(PUZZLE)
        self.keys("ctrl+p")
        self.desktop.wait_window("^Print$")
        self.press("Cancel")
        self.wait_window("^puzzle.sdk$")
        self.keys("ctrl+w")
        self.wait_for_exit()
        self.assertEqual(list(self.home.glob("*.pdf")), [])


if __name__ == "__main__":
    tap.main()
