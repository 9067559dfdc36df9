import unittest

from nonet_cli import CONFLICTING, EMPTY, CliTest, lines, objects, rows, with_cell

# Box 3 has one place for its 3, r1c8. Later on it has its 6 in column 8.
SINGLE = "......2..3..7....1.....37.81..9.6.4..4..7.3...2........7.2..1.4....59.7.5...6...3"
POINTING = "......2353..7..4.1.....37.81..9.6.4..4..7.3...2.3......7.238154....59.7.5...67..3"


class Hint(CliTest):
    def hint(self, text, *options, status=0):
        result = self.run_cli("hint", "--json", *options, text=text, status=status)
        (answer,) = objects(result.stdout)
        return answer

    def solve(self, puzzle):
        return self.run_cli("solve", text=puzzle).stdout.strip()

    def test_one_step_in_words(self):
        self.assertEqual(
            self.run_cli("hint", text=SINGLE).stdout,
            "Hidden single: Box 3 still needs its 3, and the only place left for it is r1c8.\n",
        )

    def test_one_step_in_json(self):
        answer = self.hint(POINTING)
        (step,) = answer["steps"]
        self.assertEqual(answer["verdict"], "unique")
        self.assertEqual(step["technique"], "pointing")
        self.assertEqual((step["placements"], step["eliminations"]), ([], ["r5c8=6", "r6c8=6"]))
        self.assertIn("r5c8 and r6c8", step["text"])

    def test_full_notes_are_the_candidates(self):
        (step,) = self.hint(f":0000:x:{POINTING}:658 668:::")["steps"]
        self.assertNotIn("r5c8=6", step["eliminations"])

    def test_all_starts_with_the_easiest(self):
        steps = self.hint(POINTING, "--all")["steps"]
        self.assertEqual(steps[0], self.hint(POINTING)["steps"][0])
        self.assertEqual(steps[-1]["technique"], "forcing-chain")
        results = {(s["technique"], *s["placements"], "", *s["eliminations"]) for s in steps}
        self.assertEqual(len(results), len(steps))

    def test_path_reaches_the_solution(self):
        grid = SINGLE
        for step in self.hint(SINGLE, "--path")["steps"]:
            for _, row, _, column, _, digit in step["placements"]:
                grid = with_cell(grid, 9 * int(row) + int(column) - 10, digit)
        self.assertEqual(grid, self.solve(SINGLE))

    def test_mistakes_come_first(self):
        wrong_entry = f"[Puzzle]\n{rows(SINGLE)}[State]\n{rows(with_cell(SINGLE, 7, '5'))}"
        for text in wrong_entry, f":0000:x:{SINGLE}:318:::":
            for options in [], ["--all"], ["--path"]:
                answer = self.hint(text, *options)
                self.assertEqual((answer["steps"], answer["mistake"]), ([], "r1c8"))
                self.assertIn("r1c8", answer["message"])

    def test_solved_puzzle(self):
        answer = self.hint(self.solve(SINGLE))
        self.assertEqual((answer["steps"], answer["mistake"]), ([], None))
        self.assertIn("already solved", answer["message"])

    def test_no_single_solution(self):
        for puzzle, verdict in (CONFLICTING, "none"), (EMPTY, "multiple"):
            answer = self.hint(puzzle, status=1)
            self.assertEqual((answer["verdict"], answer["steps"]), (verdict, []))
        output = self.run_cli("hint", text=lines(EMPTY, SINGLE), status=1).stdout.splitlines()
        self.assertIn("Find the Typo", output[0])
        self.assertIn("Hidden single", output[1])

    def test_all_and_path_exclude_each_other(self):
        self.assertIn("--path", self.run_cli("hint", "--all", "--path", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
