import unittest

from nonet_cli import CONFLICTING, EMPTY, CliTest, lines, objects

KITE = ".5.4........19...48...52.9..8....6...358.674...7....1..4.68...39...35........1.8."


class Rate(CliTest):
    def test_words(self):
        self.assertEqual(self.run_cli("rate", text=KITE).stdout, "hard 4.1 two-string-kite\n")

    def test_json(self):
        result = self.run_cli("rate", "--json", text=lines(KITE, CONFLICTING, EMPTY), status=1)
        keys = "verdict", "level", "score", "technique"
        self.assertEqual(
            [[answer[key] for key in keys] for answer in objects(result.stdout)],
            [
                ["unique", "hard", 4.1, "two-string-kite"],
                ["none", None, None, None],
                ["multiple", None, None, None],
            ],
        )

    def test_refusal_points_to_the_typo_finder(self):
        for puzzle, words in (CONFLICTING, "no solution"), (EMPTY, "several solutions"):
            output = self.run_cli("rate", text=puzzle, status=1).stdout
            self.assertIn(words, output)
            self.assertIn("Find the Typo", output)


if __name__ == "__main__":
    unittest.main()
