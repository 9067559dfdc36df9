"""Kills Nonet at random moments while it edits and saves. --kills=N says how often."""

import json
import os
import random
import subprocess
import sys
import time

import tap
from window import PUZZLE, WindowTest, index, rows

KILLS = int(sys.argv.pop().removeprefix("--kills=")) if "--kills=" in sys.argv[-1] else 6
CELLS = ("r1c3", "r1c4", "r1c5")


def describe(entry, notes):
    return f"Entry {entry}" if entry != "." else f"Notes {' '.join(notes)}" if notes else "Empty"


def plan_edit(rng, old):
    """Return a key that changes a cell, and what the cell then holds."""
    # No entry goes over notes, which would come back at its deletion.
    kinds = ["entry"] * (not old.startswith("Notes")) + ["delete"] * (old != "Empty")
    kinds += ["note"] * 2 * (not old.startswith("Entry"))
    kind = rng.choice(kinds)
    if kind == "delete":
        return "Delete", "Empty"
    # Entries and notes use different digits, so that an entry never tidies a note away.
    if kind == "entry":
        digit = rng.choice([d for d in "56789" if d not in old])
        return digit, describe(digit, "")
    digit = rng.choice("1234")
    return f"ctrl+{digit}", describe(".", sorted(set(old.split()[1:]) ^ {digit}))


class Crashes(WindowTest):
    def on_screen(self):
        return tuple(self.describe(cell).split(",")[0] for cell in CELLS)

    def in_file(self, path):
        command = [os.environ["NONET_CLI"], "check", "--json", path]
        puzzle = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        self.assertEqual(puzzle["givens"], PUZZLE)
        return tuple(
            describe(puzzle["entries"][index(c)], puzzle["notes"][index(c)]) for c in CELLS
        )

    def edit_until_killed(self, rng):
        """Return each state with its age at the kill, and the states that were sent to Save."""
        history, saves = [(self.on_screen(), 0.0)], []
        self.desktop.settle()  # only now, so that later keys may come in the middle of a save
        for _ in range(rng.randint(1, 8)):
            state, place = list(history[-1][0]), rng.randrange(len(CELLS))
            key, state[place] = plan_edit(rng, state[place])
            self.desktop.keys("Home", *["Right"] * index(CELLS[place]), key)
            self.expect(self.on_screen, tuple(state))
            history.append((tuple(state), time.monotonic()))
            if rng.random() < 0.35:
                saves.append(tuple(state))
                self.desktop.keys("ctrl+s")

        # Either in the thick of a save, or at any time up to and past the promised second.
        if rng.random() < 0.3:
            saves.append(history[-1][0])
            self.desktop.keys("ctrl+s")
        else:
            time.sleep(rng.uniform(0, 1.6))
        now = time.monotonic()
        self.desktop.kill9()
        return [(state, now - seen) for state, seen in history], saves

    def test_nothing_older_than_a_second_is_lost(self):
        rng = random.Random(1)
        path = self.start_with(rows(PUZZLE))
        self.expect_mode("Solve")
        oldest_lost = 0.0
        for _ in range(KILLS):
            old_file = self.in_file(path)
            history, saves = self.edit_until_killed(rng)
            self.assertIn(self.in_file(path), [old_file, *saves])

            self.start(path)
            self.expect_mode("Solve")
            self.assertEqual(len(self.titles()), 1)
            states = [state for state, _ in history]
            self.assertIn(restored := self.on_screen(), states)
            lost = history[len(states) - states[::-1].index(restored) :]
            oldest_lost = max([oldest_lost, *(age for _, age in lost)])
            self.assertLess(oldest_lost, 1)

            # A draft from just before a save has not seen that save, so the next one would ask.
            self.keys("ctrl+s")
            self.expect(lambda: self.shows("Changed on Disk") or self.title() == path.name, True)
            if self.shows("Changed on Disk"):
                self.answer("Overwrite")
                self.wait_window(f"^{path.name}$")
        print(f"# {KILLS} kills; the oldest edit lost was {oldest_lost:.2f} s old")


if __name__ == "__main__":
    tap.main()
