"""Runs the real nonet-cli, which the build names in $NONET_CLI."""

import json
import os
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["NONET_CLI"])
TIMEOUT = 120

PUZZLE = "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
CONFLICTING = PUZZLE[:80] + "9"
EMPTY = "." * 81


def lines(*puzzles):
    return "".join(f"{puzzle}\n" for puzzle in puzzles)


def rows(puzzle):
    return lines(*(puzzle[start : start + 9] for start in range(0, 81, 9)))


def with_cell(puzzle, cell, digit):
    return puzzle[:cell] + digit + puzzle[cell + 1 :]


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


# PUZZLE with a 1 entered in r1c3.
ENTRIES = with_cell(EMPTY, 2, "1")
IN_PROGRESS = f"[Puzzle]\n{rows(PUZZLE)}[State]\n{rows(with_cell(PUZZLE, 2, '1'))}"


class CliTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def run_cli(self, *arguments, text="", status=0, **options):
        """Checks the exit status. Output that is not UTF-8 fails the test too."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        result = subprocess.run(
            [PROGRAM, *arguments],
            input=text,
            cwd=self.folder,
            encoding="utf-8",
            timeout=TIMEOUT,
            check=False,
            **options,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def start_cli(self, *arguments, **options):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE} | options
        process = subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, bufsize=0, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def read_line(self, stream):
        self.assertTrue(select.select([stream], [], [], TIMEOUT)[0], "no answer came")
        return stream.readline().decode()
