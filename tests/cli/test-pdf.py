"""PDF files and pictures of several grids: Nonet's own, other programs', and bad ones."""

import base64
import json
import os
import pty
import select
import signal
import subprocess
import unittest
import zlib
from pathlib import Path

from nonet_cli import (
    CONFLICTING,
    EMPTY,
    IN_PROGRESS,
    PROGRAM,
    PUZZLE,
    TIMEOUT,
    CliTest,
    lines,
    objects,
)
from pdfs import CODECS, Page, document, grid, magick, scanned, text

DATA = Path(__file__).parent.parent / "data/pages"


def ask(*arguments, given=b""):
    return subprocess.check_output([PROGRAM, *arguments], input=given)


PUZZLES = ask("generate", "--count", "14", "--seed", "1").decode().split()
SOLUTIONS = ask("solve", given=lines(*PUZZLES).encode()).decode().split()


def finished_game(index):
    clues, solution = PUZZLES[index], SOLUTIONS[index]
    entries = "".join(
        "." if clue != "." else digit for clue, digit in zip(clues, solution, strict=True)
    )
    return f'{{"givens": "{clues}", "entries": "{entries}"}}'


def small_answers(*indices, mark_clues=True):
    return "".join(
        grid(SOLUTIONS[index], 40 + 180 * place, 560, 150, PUZZLES[index] if mark_clues else None)
        for place, index in enumerate(indices)
    )


class PdfTest(CliTest):
    def put(self, data, name="a.pdf"):
        (self.folder / name).write_bytes(data)
        return name

    def print_out(self, kind, puzzles, *options):
        return self.put(
            ask("convert", "--to", kind, *options, given=lines(*puzzles).encode()), f"a.{kind}"
        )

    def check(self, name, status=0):
        """Returns the page and the clues of each puzzle, and standard error."""
        result = self.run_cli("check", "--json", name, status=status)
        return [(o.get("page"), o["givens"]) for o in objects(result.stdout)], result.stderr

    def assert_refused(self, data, message, name="a.pdf"):
        self.assertEqual(self.check(self.put(data, name), 2), ([], f"{name}: {message}\n"))


class ReadingBack(PdfTest):
    def test_every_layout(self):
        for kind, paper in [("pdf", "a4"), ("pdf", "letter"), ("png", "a4"), ("svg", "a4")]:
            for count in [1, 2, 4, 6]:
                with self.subTest(kind=kind, paper=paper, count=count):
                    name = self.print_out(kind, PUZZLES[:count], "--paper", paper)
                    page = 1 if kind == "pdf" else None
                    self.assertEqual(self.check(name), ([(page, p) for p in PUZZLES[:count]], ""))

    def test_booklets(self):
        booklet = ["--heading", "Week 52", "--levels", "--answers"]
        for count, per_page, paper, notice in [
            (14, 6, "a4", "14 answers on pages 4–5 were left out"),
            (3, 2, "letter", "3 answers on page 3 were left out"),
            (1, 1, "a4", "1 answer on page 2 was left out"),
        ]:
            with self.subTest(count=count):
                layout = ["--per-page", str(per_page), "--paper", paper]
                name = self.print_out("pdf", PUZZLES[:count], *booklet, *layout)
                expected = [(i // per_page + 1, p) for i, p in enumerate(PUZZLES[:count])]
                self.assertEqual(self.check(name), (expected, f"a.pdf: {notice}\n"))

    def test_rules(self):
        fields = ["givens", "rules", "regions", "cages"]
        kinds = ["killer", "jigsaw", "diagonal", "hyper", "killer,jigsaw", "jigsaw,diagonal,hyper"]
        made = [ask("generate", "--rules", kind, "--seed", "1").decode().strip() for kind in kinds]

        def describe(text):
            # Regions are numbered as they come, which says nothing of the puzzle.
            for found in objects(text):
                regions = found["regions"] or ""
                found["regions"] = [regions.index(region) for region in regions]
                yield [found[field] for field in fields]

        expected = list(describe(ask("check", "--json", given=lines(*made).encode()).decode()))
        for kind, options in [("pdf", ["--answers"]), ("png", []), ("svg", [])]:
            with self.subTest(kind=kind):
                result = self.run_cli("check", "--json", self.print_out(kind, made, *options))
                self.assertEqual(list(describe(result.stdout)), expected)
                self.assertEqual([o["uncertain"] for o in objects(result.stdout)], [[]] * 6)

    def test_finished_games_are_no_answers(self):
        games = [finished_game(index) for index in range(6)]
        for kind in ["pdf", "png", "svg"]:
            with self.subTest(kind=kind):
                result = self.run_cli("check", "--json", self.print_out(kind, games))
                found = [(o["givens"], o["entries"]) for o in objects(result.stdout)]
                self.assertEqual(
                    found, [(o["givens"], o["entries"]) for o in objects(lines(*games))]
                )

    def test_a_heading_makes_no_answers(self):
        games = [finished_game(index) for index in range(2)]
        name = self.print_out("pdf", games, "--heading", "My answers")
        self.assertEqual(self.check(name), ([(1, p) for p in PUZZLES[:2]], ""))

    def test_an_attempt_with_a_mistake_is_no_answer(self):
        game = json.loads(finished_game(0))
        digit = game["entries"].replace(".", "")[0]
        game["entries"] = game["entries"].replace(digit, str(int(digit) % 9 + 1), 1)
        name = self.print_out("pdf", [PUZZLES[0], json.dumps(game)])
        self.assertEqual(self.check(name, 1), ([(1, PUZZLES[0])] * 2, ""))

    def test_drafts_beside_a_puzzle(self):
        drafts = [PUZZLE, EMPTY, PUZZLE[:27] + EMPTY[27:]]
        self.assertEqual(self.check(self.print_out("pdf", drafts)), ([(1, p) for p in drafts], ""))

    def test_what_is_hardly_a_puzzle(self):
        for clues, status in [(CONFLICTING, 1), (PUZZLE[:27] + EMPTY[27:], 0), (SOLUTIONS[0], 0)]:
            with self.subTest(clues=clues):
                self.assertEqual(
                    self.check(self.print_out("pdf", [clues]), status)[0], [(1, clues)]
                )


class OtherPrograms(PdfTest):
    def test_solo(self):
        """Twelve a page have small cells, and are drawn a second time."""
        puzzles = ask("convert", "--to", "line", str(DATA / "solo.txt")).decode().split()
        found, errors = self.check(self.put((DATA / "solo.pdf").read_bytes()))
        self.assertEqual(found, [(1, puzzle) for puzzle in puzzles])
        self.assertEqual(errors, "a.pdf: 12 answers on page 2 were left out\n")

    def test_pages_without_a_puzzle_are_passed_over(self):
        prose = "".join(text("Fill each row, column and box.", y=700 - 20 * i) for i in range(20))
        pages = [text("Sudoku", size=60, y=500), "", prose, grid(EMPTY), grid(PUZZLE), ""]
        name = self.put(document(*map(Page, pages)))
        self.assertEqual(self.check(name), ([(5, PUZZLE)], ""))

    def test_turned_pages_and_odd_sizes(self):
        pages = [Page(grid(PUZZLE), rotate=angle) for angle in [90, 180, 270]]
        pages.append(Page(grid(PUZZLE, 5, 5, 60), size=(70, 70)))
        pages.append(Page(grid(PUZZLE, 900, 100, 170), size=(1640, 2130)))
        pages.append(Page(grid(PUZZLE, 2000, 2000, 9000), size=(14400, 14400)))
        self.assertEqual(
            self.check(self.put(document(*pages)))[0], [(i + 1, PUZZLE) for i in range(6)]
        )

    def test_scans(self):
        png = ask("convert", "--to", "png", given=PUZZLE.encode())
        name = self.put(document(*(scanned(png, codec) for codec in CODECS)))
        self.assertEqual(self.check(name)[0], [(i + 1, PUZZLE) for i in range(len(CODECS))])

    def test_another_size_is_named(self):
        small = grid("1..4.6.5..1.2..3.5.6..4.3..1.2.4..6.", box=(3, 2))
        name = self.put(document(Page(small), Page(grid(PUZZLE))))
        message = "a.pdf: No whole 9×9 sudoku on page 1\n"
        self.assertEqual(self.check(name), ([(2, PUZZLE)], message))
        message = "a.pdf: page 1: The grid in the picture is not 9×9\n"
        self.assertEqual(self.check(self.put(document(Page(small))), 2), ([], message))

    def test_a_grid_beside_a_puzzle_is_named(self):
        small = grid("1..4.6.5..1.2..3.5.6..4.3..1.2.4..6.", 140, 60, 300, box=(3, 2))
        cut_off = grid(PUZZLES[1], 140, -140, 320)
        table = grid("123" * 27, 140, 60, 320)
        pages = [Page(grid(PUZZLE, 140, 450, 320) + other) for other in [small, "", cut_off, table]]
        message = "a.pdf: Other grids on pages 1, 3–4 are no whole 9×9 sudokus\n"
        expected = [(page, PUZZLE) for page in range(1, 5)]
        self.assertEqual(self.check(self.put(document(*pages))), (expected, message))

        png = subprocess.check_output(["pdftoppm", "-png", "-r", "170"], input=document(pages[3]))
        message = "a.png: Another grid could not be read as a sudoku\n"
        self.assertEqual(self.check(self.put(png, "a.png")), ([(None, PUZZLE)], message))

    def test_crosswords_and_tables_are_no_errors(self):
        def ruled(across, down):
            width, height = 450 / across, 450 / down
            return "".join(
                f"{70 + x * width:g} {200 + y * height:g} {width:g} {height:g} re "
                + ("B\n" if across == down and x % 2 and y % 2 else "S\n")
                for x in range(across)
                for y in range(down)
            )

        pages = [ruled(15, 15), ruled(7, 6), grid(PUZZLES[0]), ruled(10, 8), grid(SOLUTIONS[0])]
        message = lines(
            "a.pdf: 1 answer on page 5 was left out",
            "a.pdf: No whole 9×9 sudoku on pages 1–2, 4",
        )
        name = self.put(document(*map(Page, pages)))
        self.assertEqual(self.check(name), ([(3, PUZZLES[0])], message))

    def test_junk_at_either_end(self):
        pdf = b"Content-Type: application/pdf\r\n\r\n" + document(Page(grid(PUZZLE))) + bytes(5000)
        self.assertEqual(self.check(self.put(pdf))[0], [(1, PUZZLE)])

    def test_text_that_mentions_the_header_is_text(self):
        name = self.write("a.txt", f"# from a file with %PDF-1.7\n{PUZZLE}\n")
        self.assertEqual(self.check(name), ([(None, PUZZLE)], ""))

    def test_owner_password_alone_opens(self):
        name = self.put(document(Page(grid(PUZZLE))))
        subprocess.check_call(
            ["qpdf", "--encrypt", "", "x", "256", "--", name, "b.pdf"], cwd=self.folder
        )
        self.assertEqual(self.check("b.pdf")[0], [(1, PUZZLE)])


class Answers(PdfTest):
    def test_between_the_puzzles(self):
        pages = [
            grid(PUZZLES[0]),
            grid(SOLUTIONS[0], clues=PUZZLES[0]),
            grid(PUZZLES[1], y=60) + small_answers(5),
            small_answers(1, 6, 7),
            grid(PUZZLES[2]),
            small_answers(2, mark_clues=False),
        ]
        found, errors = self.check(self.put(document(*map(Page, pages))))
        self.assertEqual(found, [(1, PUZZLES[0]), (3, PUZZLES[1]), (5, PUZZLES[2])])
        self.assertEqual(errors, "a.pdf: 6 answers on pages 2–4, 6 were left out\n")

    def test_example_before_the_puzzles(self):
        name = self.put(document(Page(grid(SOLUTIONS[3])), Page(), Page(grid(PUZZLE))))
        self.assertEqual(
            self.check(name), ([(3, PUZZLE)], "a.pdf: 1 answer on page 1 was left out\n")
        )

    def test_nothing_else(self):
        large = [grid(SOLUTIONS[i], 140, 430 - 360 * i, 320, PUZZLES[i]) for i in range(2)]
        message = "The file holds only answers, and no puzzle"
        self.assert_refused(document(Page(text("Soluciones") + "".join(large))), message)

        pdf = document(Page(small_answers(0, 1, 2)))
        self.assert_refused(pdf, message)
        png = subprocess.check_output(["pdftoppm", "-png", "-r", "170"], input=pdf)
        self.assert_refused(png, message, "a.png")

    def test_in_a_picture(self):
        pdf = document(Page(grid(PUZZLE, y=60) + small_answers(5)))
        png = subprocess.check_output(["pdftoppm", "-png", "-r", "170"], input=pdf)
        expected = ([(None, PUZZLE)], "a.png: 1 answer was left out\n")
        self.assertEqual(self.check(self.put(png, "a.png")), expected)


class Refusals(PdfTest):
    good = document(Page(grid(PUZZLE)))

    def test_no_puzzle(self):
        self.assert_refused(
            document(Page(text("Dear reader")), Page()), "No sudoku grid was found in the PDF"
        )

    def test_locked(self):
        command = ["qpdf", "--encrypt", "x", "y", "256", "--", self.put(self.good), "-"]
        locked = subprocess.check_output(command, cwd=self.folder)
        self.assert_refused(locked, "The PDF is locked with a password: save a copy without one")

    def test_cut_off(self):
        command = ["qpdf", "--linearize", self.put(document(*[Page(grid(PUZZLE))] * 3)), "-"]
        for whole in [self.good, subprocess.check_output(command, cwd=self.folder)]:
            self.assert_refused(
                whole[: len(whole) * 3 // 4], "The PDF is cut off: its end is missing"
            )

    def test_damaged(self):
        for pdf in [b"%PDF-1.4\nnothing of the kind\n%%EOF\n", document()]:
            self.assert_refused(pdf, "The PDF is damaged")

    def test_damaged_page_gives_no_half_puzzle(self):
        packed = zlib.compress(grid(PUZZLE).encode())
        name = self.put(document(Page(packed[:-60]), Page(grid(PUZZLE))))
        self.assertEqual(
            self.check(name, 2), ([(2, PUZZLE)], "a.pdf: page 1: The page is damaged\n")
        )

    def test_changed_clue_fails_the_checksum(self):
        packed = zlib.compress(grid(PUZZLE).encode(), 0).replace(b"(8)", b"(1)", 1)
        self.assert_refused(document(Page(grid(PUZZLE)), Page(packed)), "The PDF is damaged")

    def test_writer_without_checksums_is_forgiven(self):
        page = Page(zlib.compress(grid(PUZZLE).encode())[:-4] + bytes(4))
        found, _ = self.check(self.put(document(page, page, page)))
        self.assertEqual(found, [(number, PUZZLE) for number in [1, 2, 3]])

    def test_unpacks_to_too_much(self):
        message = "A part of the PDF unpacks to more than the limit of 128 MiB"
        self.assert_refused(document(Page(zlib.compress(b" " * (129 << 20), 1))), message)

    def test_too_many_pages(self):
        self.assert_refused(
            document(*[Page()] * 1001), "The PDF has 1001 pages, past the limit of 1000"
        )

    def test_gigantic_picture(self):
        image = ("/Height 50000 /BitsPerComponent 8 /Width 40000 /ColorSpace /DeviceGray", b"x")
        message = (
            "The PDF holds a picture of 40000 × 50000 pixels, past the limit of 100 megapixels"
        )
        self.assert_refused(document(Page(grid(PUZZLE)), Page(image=image)), message)

    def stop_renderer(self, number):
        """Stands in for a page that runs into a limit, which would take long."""
        name = self.put(document(*[Page(grid(PUZZLE))] * 1000))
        process = self.start_cli("check", "--threads", "1", name, stderr=subprocess.PIPE)
        self.assertEqual(self.read_line(process.stdout), "valid\n")
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        if not children.exists():
            self.skipTest("the kernel lists no children")
        os.kill(int(children.read_text()), number)
        errors = process.communicate()[1].decode()
        self.assertEqual(process.returncode, 2)
        return errors

    def test_out_of_time(self):
        self.assertRegex(
            self.stop_renderer(signal.SIGPROF), r"^a.pdf: page \d+: .* limit of 20 seconds.*\n$"
        )

    def test_out_of_memory(self):
        self.assertRegex(
            self.stop_renderer(signal.SIGKILL), r"^a.pdf: page \d+: .* limit of 1024 MiB.*\n$"
        )


class Commands(PdfTest):
    def test_standard_input(self):
        pdf = document(Page(grid(PUZZLES[0])), Page(grid(PUZZLES[1])))
        self.assertEqual(ask("solve", given=pdf).decode().split(), SOLUTIONS[:2])

    def test_json_reads_back(self):
        name = self.print_out("pdf", PUZZLES[:3], "--per-page", "2")
        answers = self.run_cli("check", "--json", name).stdout
        self.assertEqual(
            [(o["index"], o["page"]) for o in objects(answers)], [(1, 1), (2, 1), (3, 2)]
        )
        self.assertEqual(self.run_cli("solve", text=answers).stdout.split(), SOLUTIONS[:3])
        self.assertEqual(objects(self.run_cli("rate", "--json", name).stdout)[2]["page"], 2)

    def test_a_page_is_answered_before_the_next_is_read(self):
        """The rest would take minutes, and gives no output that could push the first out."""
        slow = Page(text("Dear reader") + "0 0 m 595 842 l S\n" * 2000)
        first = grid(PUZZLE, 140, 440, 320) + grid(PUZZLE, 140, 60, 320)
        name = self.put(document(Page(first), *[slow] * 999))
        for command, answer in [(["check"], "valid"), (["convert", "--to", "line"], PUZZLE)]:
            process = self.start_cli(*command, name)
            self.assertEqual(
                [self.read_line(process.stdout) for _ in range(2)], [f"{answer}\n"] * 2
            )
            self.assertIsNone(process.poll())
            process.kill()

    def test_progress_moves_on_pages_without_puzzles(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, theirs)
        name = self.put(document(*[Page(grid(EMPTY))] * 1000))
        with open(ours, "rb", buffering=0) as terminal:
            for command in [["check"], ["convert", "--to", "line"]]:
                process = self.start_cli(*command, name, stderr=theirs)
                self.assertTrue(select.select([terminal], [], [], TIMEOUT)[0], "no progress")
                process.kill()
                process.wait()
                self.assertRegex(terminal.read(4096), rb"0 puzzles \(\d+%\)")

    def test_doubts_name_the_puzzle(self):
        blot = "0.3 g 150 725 m 168 752 l 166 726 l 149 748 l f 0 g\n"
        upper, lower = grid(PUZZLE, 140, 440, 320) + blot, grid(PUZZLE, 140, 60, 320)
        for pages, place in [([lower, upper], "page 2: puzzle 2"), ([upper], "page 1")]:
            name = self.put(document(*map(Page, pages)))
            errors = self.run_cli("convert", "--to", "jsonl", name).stderr
            self.assertRegex(errors, rf"^a.pdf: {place}: 1 cell may be misread: r1c1\n")

    def test_input_is_never_overwritten(self):
        for kind in ["pdf", "svg"]:
            name = self.print_out(kind, [IN_PROGRESS])
            before = (self.folder / name).read_bytes()
            for target in [kind, "jsonl"]:
                errors = self.run_cli("convert", "--to", target, "-o", name, name, status=2).stderr
                self.assertIn("it is also the input", errors)
                self.assertEqual((self.folder / name).read_bytes(), before)

    def test_poppler_stays_out_of_this_process(self):
        name = self.print_out("png", [PUZZLE])
        loaded = self.run_cli("check", name, env=os.environ | {"LD_DEBUG": "files"}).stderr
        self.assertIn("libgdk_pixbuf", loaded)
        self.assertNotIn("poppler", loaded)


class Pictures(PdfTest):
    png = ask("convert", "--to", "png", given=PUZZLE.encode())
    svg = ask("convert", "--to", "svg", given=PUZZLE.encode())

    def test_webp(self):
        for chunk, options in [
            (b"VP8 ", ["-quality", "60"]),
            (b"VP8L", ["-define", "webp:lossless=true"]),
            (b"VP8X", ["-transparent", "white", "-quality", "80"]),
        ]:
            with self.subTest(chunk=chunk):
                webp = magick(self.png, *options, "webp:-")
                self.assertEqual(webp[12:16], chunk)
                self.assertEqual(self.check(self.put(webp, "a.webp")), ([(None, PUZZLE)], ""))
                self.assert_refused(
                    webp[:-100], "The picture file is cut off: its end is missing", "a.webp"
                )

    def test_further_pages_of_a_tiff_are_named(self):
        self.assertEqual(self.check(self.put(magick(self.png, "tiff:-"), "a.tif"))[1], "")
        pages = magick(self.png, "(", "+clone", ")", "-define", "tiff:endian=lsb", "tiff:-")
        start, subfile, end = pages.rpartition(b"\xfe\0\4\0\1\0\0\0")
        with_thumbnail = start + subfile + b"\1" + end[1:]
        self.assertEqual(self.check(self.put(with_thumbnail, "a.tif")), ([(None, PUZZLE)], ""))
        name = self.put(pages, "a.tif")
        message = "a.tif: Only the first page of a TIFF file is read; use PDF for several\n"
        self.assertEqual(self.check(name), ([(None, PUZZLE)], message))

    def test_svg_behind_a_prologue(self):
        prologue = b"<!--" + b" made by hand" * 50 + b"-->\n<!DOCTYPE svg [<!ELEMENT a ANY>]>\n"
        name = self.put(self.svg.replace(b"<svg", prologue + b"<svg", 1), "a.svg")
        self.assertEqual(self.check(name)[0], [(None, PUZZLE)])

    def test_svg_of_any_size(self):
        inner = self.svg[self.svg.index(b"<svg") :]
        for side in [20, 1000000]:
            size = f'width="{side}" height="{side}" viewBox="0 0 600 600"'
            outer = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
            name = self.put(outer.encode() + inner + b"</svg>", "a.svg")
            self.assertEqual(self.check(name)[0], [(None, PUZZLE)])

    def test_bad_svg(self):
        header = base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x3e\x80\0\0\x2e\xe0")
        for svg, message in [
            (self.svg[:5000], "The picture file is damaged or cut off"),
            (self.svg + b" " * (16 << 20), "The SVG file is larger than the limit of 16 MiB"),
            (
                b'<svg><image href="data:image/png;base64,%s"/></svg>' % header,
                "The picture is 16000 × 12000 pixels, past the limit of 100 megapixels",
            ),
        ]:
            self.assert_refused(svg, message, "a.svg")

    def test_xml_that_holds_a_drawing_is_xml(self):
        name = self.write(
            "a.xml", f"<opensudoku><!-- <svg> --><game data='{PUZZLE}'/></opensudoku>"
        )
        self.assertEqual(self.check(name), ([(None, PUZZLE)], ""))


if __name__ == "__main__":
    unittest.main()
