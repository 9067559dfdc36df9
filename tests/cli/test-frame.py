"""What every command shares: usage, input, errors, JSON and exit statuses."""

import os
import pty
import select
import subprocess
import unittest

from nonet_cli import CONFLICTING, PROGRAM, PUZZLE, TIMEOUT, CliTest, lines, objects, rows


class Usage(CliTest):
    def test_version(self):
        self.assertRegex(self.run_cli("--version").stdout, r"\Anonet-cli \d+\.\d+\.\d+\n\Z")

    def test_help(self):
        self.assertIn("\n  check ", self.run_cli("--help").stdout)
        self.assertIn("nonet-cli check [OPTION", self.run_cli("check", "--help").stdout)

    def test_wrong_usage_names_the_cause(self):
        for arguments, cause in [
            ([], "command"),
            (["chekc"], "chekc"),
            (["check", "--jsno"], "--jsno"),
            (["check", "--threads", "0"], "--threads"),
            (["check", "--threads", "many"], "many"),
            (["convert", "--to", "line", "--json"], "--json"),
        ]:
            with self.subTest(arguments):
                result = self.run_cli(*arguments, status=2)
                self.assertEqual(result.stdout, "")
                self.assertIn(cause, result.stderr)
                self.assertIn("--help", result.stderr)

    def test_links_no_large_library(self):
        libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "gtk|pango|cairo|pixbuf|archive|xml")


class Input(CliTest):
    def test_files_and_standard_input_in_order(self):
        self.write("a", lines(PUZZLE, PUZZLE))
        self.write("-b", rows(PUZZLE))
        result = self.run_cli("check", "a", "-", "--json", "--", "-b", text=PUZZLE)
        self.assertEqual(
            [(answer["file"], answer["index"]) for answer in objects(result.stdout)],
            [("a", 1), ("a", 2), ("-", 1), ("-b", 1)],
        )

    def test_run_goes_on_after_errors(self):
        self.write("mixed", lines(PUZZLE, PUZZLE[:80], CONFLICTING))
        self.write("empty", "")
        self.write("good", PUZZLE)
        files = ["missing", "mixed", ".", "empty", "good"]
        result = self.run_cli("check", *files, status=2, stderr=subprocess.STDOUT)
        self.assertRegex(
            result.stdout,
            r"\Amissing: No such file.*\nvalid\nmixed:2: .*80.*\ninvalid: .*\n"
            r"\.: Is a directory\nempty:.+\nvalid\n\Z",
        )

    def test_bad_record_keeps_its_index(self):
        text = lines(PUZZLE, PUZZLE[:80], PUZZLE)
        result = self.run_cli("check", "--json", text=text, status=2)
        self.assertEqual([answer["index"] for answer in objects(result.stdout)], [1, 3])

    def test_any_file_name_is_valid_json(self):
        for name in ['a"b\\c\n\t\x01 %s', "数独:é"]:
            result = self.run_cli("check", "--json", self.write(name, PUZZLE))
            self.assertEqual(objects(result.stdout)[0]["file"], name)

        result = self.run_cli("check", "--json", self.write(os.fsdecode(b"caf\xe9"), PUZZLE))
        self.assertEqual(objects(result.stdout)[0]["file"], "caf\ufffd")

    def test_error_stays_one_harmless_line(self):
        result = self.run_cli("check", "a\nb\x1b[2J%s", status=2)
        self.assertEqual(result.stderr, "a?b?[2J%s: No such file or directory\n")

    def test_answers_while_the_pipe_is_open(self):
        for command, answer in [(["check"], "valid"), (["convert", "--to", "line"], PUZZLE)]:
            process = self.start_cli(*command)
            for count in [1, 1, 3, 100, 1]:
                process.stdin.write(lines(*[PUZZLE] * count).encode())
                for _ in range(count):
                    self.assertEqual(self.read_line(process.stdout), answer + "\n")
            process.stdin.close()
            self.assertEqual(process.wait(TIMEOUT), 0)

    def test_answers_before_a_named_pipe_opens(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start_cli("check", self.write("a", lines(PUZZLE) * 10), "pipe")
        for _ in range(10):
            self.assertEqual(self.read_line(process.stdout), "valid\n")
        self.write("pipe", CONFLICTING)
        self.assertEqual(process.wait(TIMEOUT), 1)

    def test_answers_on_a_terminal(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        process = self.start_cli("check", stdin=terminal)
        os.close(terminal)
        os.write(keyboard, lines(PUZZLE).encode())
        self.assertEqual(self.read_line(process.stdout), "valid\n")
        os.write(keyboard, b"\x04")
        self.assertEqual(process.wait(TIMEOUT), 0)


class Output(CliTest):
    COMMANDS = (["check"], ["convert", "--to", "line"], ["--help"], ["check", "--help"])

    def test_full_disk(self):
        for command in self.COMMANDS:
            with self.subTest(command), open("/dev/full", "w") as full:
                result = self.run_cli(*command, text=PUZZLE, stdout=full, status=2)
                self.assertIn("No space left", result.stderr)

    def test_closed_pipe(self):
        for command in self.COMMANDS:
            reading_end, writing_end = os.pipe()
            os.close(reading_end)
            with self.subTest(command), open(writing_end, "w") as pipe:
                result = self.run_cli(*command, text=PUZZLE, stdout=pipe, status=2)
                self.assertEqual(result.stderr, "")

    def test_refuses_to_append_to_its_input(self):
        with open(self.folder / self.write("a", lines(PUZZLE)), "a") as file:
            result = self.run_cli("convert", "--to", "line", "a", stdout=file, status=2)
        self.assertEqual(result.stderr, "a: The file is also the output\n")
        self.assertEqual(self.read("a"), lines(PUZZLE))

    def test_progress_shows_on_a_terminal_and_is_erased(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start_cli("check", stderr=terminal)

        for _ in range(TIMEOUT * 10):
            process.stdin.write(lines(PUZZLE).encode())
            self.assertEqual(self.read_line(process.stdout), "valid\n")
            if select.select([screen], [], [], 0.1)[0]:
                break
        process.stdin.close()
        self.assertEqual(process.wait(TIMEOUT), 0)

        shown = b""
        while select.select([screen], [], [], 0.2)[0]:
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"\d+ puzzles?\r\x1b\[K\Z")


if __name__ == "__main__":
    unittest.main()
