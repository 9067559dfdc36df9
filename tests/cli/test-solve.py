import unittest

from nonet_cli import (
    CONFLICTING,
    EMPTY,
    PUZZLE,
    CliTest,
    lines,
    objects,
    rows,
    with_cell,
)

SOLUTION = "865314279294687513713592468628473951947156832351928647579261384136849725482735196"
TWO_SOLUTIONS = "86..1427929468751371..92468628473951947156832351928647579261384136849725482735196"
OTHER_SOLUTION = "863514279294687513715392468" + SOLUTION[27:]
UNSOLVABLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


class Solve(CliTest):
    def test_one_solution(self):
        result = self.run_cli("solve", text=lines(PUZZLE, SOLUTION))
        self.assertEqual(result.stdout, lines(SOLUTION, SOLUTION))

    def test_no_answer_is_made_up(self):
        puzzles = lines(CONFLICTING, PUZZLE, UNSOLVABLE, TWO_SOLUTIONS, EMPTY, "1" * 81)
        self.assertEqual(
            self.run_cli("solve", text=puzzles, status=1).stdout,
            lines("none", SOLUTION, "none", "multiple", "multiple", "none"),
        )

    def test_json(self):
        result = self.run_cli("solve", "--json", text=lines(PUZZLE, CONFLICTING, EMPTY), status=1)
        self.assertEqual(
            objects(result.stdout),
            [
                {"file": "-", "index": 1, "verdict": "unique", "solution": SOLUTION},
                {"file": "-", "index": 2, "verdict": "none", "solution": None},
                {"file": "-", "index": 3, "verdict": "multiple", "solution": None},
            ],
        )

    def test_a_wrong_entry_is_not_a_clue(self):
        saved = f"[Puzzle]\n{rows(PUZZLE)}[State]\n{rows(with_cell(PUZZLE, 2, '8'))}"
        self.assertEqual(self.run_cli("solve", text=saved).stdout, lines(SOLUTION))

    def test_unreadable_input_outranks_a_bad_puzzle(self):
        result = self.run_cli("solve", text=lines(EMPTY, PUZZLE[:80], PUZZLE), status=2)
        self.assertEqual(result.stdout, lines("multiple", SOLUTION))
        self.assertRegex(result.stderr, "^-:2: ")

    def test_answers_without_waiting_for_a_full_batch(self):
        process = self.start_cli("solve")
        for puzzle, answer in [(PUZZLE, SOLUTION), (EMPTY, "multiple")] * 20:
            process.stdin.write(lines(puzzle).encode())
            self.assertEqual(self.read_line(process.stdout), lines(answer))

    def test_threads_keep_the_order(self):
        cases = [(PUZZLE, SOLUTION), (UNSOLVABLE, "none"), (EMPTY, "multiple")]
        puzzles, answers = zip(*(cases[n * n % 11 % 3] for n in range(3000)), strict=True)
        self.write("a", lines(*puzzles))
        for threads in ["1", "2", "5"]:
            result = self.run_cli("solve", "--threads", threads, "a", status=1)
            self.assertEqual(result.stdout, lines(*answers))


class SolveAll(CliTest):
    def test_lines(self):
        self.assertEqual(self.run_cli("solve", "--all", text=PUZZLE).stdout, lines(SOLUTION))
        self.assertEqual(self.run_cli("solve", "--all", text=UNSOLVABLE, status=1).stdout, "none\n")
        result = self.run_cli("solve", "--all", "--limit=2", text=TWO_SOLUTIONS, status=1)
        self.assertCountEqual(result.stdout.split(), [SOLUTION, OTHER_SOLUTION])
        self.assertEqual(result.stderr, "")

    def test_a_cut_off_list_says_so(self):
        result = self.run_cli("solve", "--all", "--limit=010", text=lines(PUZZLE, EMPTY), status=1)
        self.assertEqual(len(set(result.stdout.split())), 11)
        self.assertRegex(result.stderr, r"\A-: puzzle 2: it has more solutions .*--limit.*\n\Z")

    def test_json(self):
        puzzles = lines(PUZZLE, CONFLICTING, TWO_SOLUTIONS, EMPTY)
        result = self.run_cli("solve", "--all", "--limit=2", "--json", text=puzzles, status=1)
        self.assertEqual(
            [
                (
                    answer["verdict"],
                    answer["solution"],
                    len(answer["solutions"]),
                    answer["complete"],
                )
                for answer in objects(result.stdout)
            ],
            [
                ("unique", SOLUTION, 1, True),
                ("none", None, 0, True),
                ("multiple", None, 2, True),
                ("multiple", None, 2, False),
            ],
        )

    def test_long_lists_keep_their_order_on_threads(self):
        self.write("a", lines(*(with_cell(EMPTY, 0, digit) for digit in "123456")))
        options = ["--all", "--limit=30000", "--json", "--threads=4"]
        answers = objects(self.run_cli("solve", *options, "a", status=1).stdout)
        for digit, answer in zip("123456", answers, strict=True):
            self.assertEqual(len(set(answer["solutions"])), 30000)
            self.assertEqual({solution[0] for solution in answer["solutions"]}, {digit})

    def test_an_endless_list_streams(self):
        process = self.start_cli("solve", "--all", f"--limit={2**64 - 1}")
        process.stdin.write(lines(EMPTY).encode())
        self.assertRegex(self.read_line(process.stdout), "^[1-9]{81}$")

    def test_bad_limit(self):
        self.assertIn("--limit needs --all", self.run_cli("solve", "--limit=3", status=2).stderr)
        result = self.run_cli("solve", "--all", "--limit=0", status=2)
        self.assertIn("--limit must be a whole number", result.stderr)


class Count(CliTest):
    def test_any_count_is_a_success(self):
        result = self.run_cli("count", text=lines(CONFLICTING, UNSOLVABLE, PUZZLE, TWO_SOLUTIONS))
        self.assertEqual(result.stdout, lines(0, 0, 1, 2))

    def test_json_and_the_default_limit(self):
        result = self.run_cli("count", "--json", text=EMPTY)
        self.assertEqual(objects(result.stdout), [{"file": "-", "index": 1, "count": 1000000}])

    def test_limit(self):
        for limit, counts in [("1", [1, 1]), ("010", [10, 2])]:
            result = self.run_cli("count", "--limit", limit, text=lines(EMPTY, TWO_SOLUTIONS))
            self.assertEqual(result.stdout, lines(*counts))

    def test_bad_limit(self):
        for limit in ["0", "-1", "1e6", "", str(2**64)]:
            result = self.run_cli("count", f"--limit={limit}", status=2)
            self.assertIn("--limit must be a whole number", result.stderr)


if __name__ == "__main__":
    unittest.main()
