"""No module of src/ reaches itself through its includes, and the check would see it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).parents[2]


def check(folder):
    command = [sys.executable, ROOT / "tools/includes.py", folder]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.returncode, result.stderr.strip()


def check_files(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text)
        return check(folder)


class Includes(unittest.TestCase):
    def assert_fault(self, files, words):
        status, message = check_files(files)
        self.assertEqual(status, 1)
        self.assertIn(words, message)

    def test_source_has_no_circle(self):
        self.assertEqual(check(ROOT / "src"), (0, ""))

    def test_circle_through_source_files(self):
        files = {"a.h": "", "b.h": "", "a.c": '#include "b.h"', "b.c": '#include "a.h"'}
        self.assert_fault(files, "A circle")

    def test_circle_behind_a_shared_header(self):
        files = {
            "features.h": "void nonet_save (void);",
            "saving.c": '#include "features.h"\n#include "window.h"\nvoid\nnonet_save (void) {}',
            "window.h": "",
            "window.c": '#include "features.h"',
        }
        self.assert_fault(files, "A circle")

    def test_a_private_header_is_part_of_its_module(self):
        files = {"a.h": "", "a-private.h": '#include "a.h"', "a.c": '#include "a-private.h"'}
        self.assertEqual(check_files(files), (0, ""))
        files |= {"a-private.h": '#include "b.h"', "b.h": "", "b.c": '#include "a.h"'}
        self.assert_fault(files, "A circle")

    def test_two_files_of_one_name(self):
        self.assert_fault({"one/a.h": "", "two/a.h": ""}, "2 files are called a.h")


if __name__ == "__main__":
    tap.main()
