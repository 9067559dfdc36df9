"""Kills Nonet at random moments while it edits and saves in two windows.

--kills=N says how often.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import tap
from waiting import until
from window import PUZZLE, WindowTest, index, rows

KILLS = int(sys.argv.pop().removeprefix("--kills=")) if "--kills=" in sys.argv[-1] else 3
FILE = "puzzle.sdk"
WINDOWS = ("Nonet", FILE)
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

    def turn_to(self, name):
        """Give the keyboard to the window of that name, and look at its grid."""
        search = ("xdotool", "search", "--onlyvisible", "--name", f"^(• )?{name}$")
        window = until(lambda: self.desktop.run(*search, check=False).split())[0]
        self.desktop.run("xdotool", "windowactivate", window)
        self.wait_window(f"{name}$")
        self.desktop.settle()  # only now, so that later keys may come in the middle of a save

    def edit(self, rng, history):
        """Make one edit, and add the new state to the history, with the time when it was seen."""
        state, place = list(history[-1][0]), rng.randrange(len(CELLS))
        key, state[place] = plan_edit(rng, state[place])
        self.desktop.keys("Home", *["Right"] * index(CELLS[place]), key)
        self.expect(self.on_screen, tuple(state))
        history.append((tuple(state), time.monotonic()))

    def edit_until_killed(self, rng):
        """Return each window's history, the states sent to Save, and the time of death."""
        histories, saves = {}, []
        for name in rng.sample(WINDOWS, len(WINDOWS)):
            self.turn_to(name)
            history = histories[name] = [(self.on_screen(), 0.0)]
            for _ in range(rng.randint(1, 5)):
                self.edit(rng, history)
                if name == FILE and rng.random() < 0.35:
                    saves.append(history[-1][0])
                    self.desktop.keys("ctrl+s")

        # In the thick of a save or of the library's write, or at any time up to and past the
        # promised second.
        if name == FILE and rng.random() < 0.4:
            saves.append(history[-1][0])
            self.desktop.keys("ctrl+s")
        elif rng.random() < 0.5:
            journal, deadline = Path(f"{self.library}-journal"), time.monotonic() + 0.5
            while not journal.exists() and time.monotonic() < deadline:
                pass
        else:
            time.sleep(rng.uniform(0, 1.3))
        now = time.monotonic()
        self.desktop.kill9()
        return histories, saves, now

    def age_of_oldest_lost(self, history, death):
        states = [state for state, _ in history]
        self.assertIn(restored := self.on_screen(), states)
        lost = history[len(states) - states[::-1].index(restored) :]
        return death - lost[0][1] if lost else 0.0

    def test_nothing_older_than_a_second_is_lost(self):
        rng = random.Random(1)
        path = self.start_with(rows(PUZZLE), FILE)
        self.expect_mode("Solve")
        self.keys("ctrl+n")
        self.wait_window("^Nonet$")
        self.paste(PUZZLE.translate(str.maketrans("12", "21")))
        self.expect_mode("Solve")
        self.expect(lambda: self.query("SELECT count(*) FROM windows"), [len(WINDOWS)])
        oldest_lost, in_a_write = 0.0, 0
        for _ in range(KILLS):
            old_file = self.in_file(path)
            histories, saves, death = self.edit_until_killed(rng)
            self.assertIn(self.in_file(path), [old_file, *saves])
            in_a_write += Path(f"{self.library}-journal").exists()

            self.start(title="Nonet|puzzle")
            self.expect(lambda: len(self.titles()), len(WINDOWS))
            self.assertEqual(self.query("PRAGMA integrity_check"), ["ok"])
            for name in WINDOWS:
                self.turn_to(name)
                oldest_lost = max(oldest_lost, self.age_of_oldest_lost(histories[name], death))
                self.assertLess(oldest_lost, 1)

            # The library may not have seen the last save, so the next one would ask.
            self.keys("ctrl+s")
            self.expect(lambda: self.shows("Changed on Disk") or self.title() == FILE, True)
            if self.shows("Changed on Disk"):
                self.answer("Overwrite")
                self.wait_window(f"^{FILE}$")
        self.assertLessEqual(len(self.kept("id")), len(WINDOWS))
        print(f"# {KILLS} kills, {in_a_write} of them inside a transaction")
        print(f"# the oldest edit lost was {oldest_lost:.2f} s old")


if __name__ == "__main__":
    tap.main()
