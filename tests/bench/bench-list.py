"""The longest stall of the main loop while a list of 10,000 or a million puzzles is used."""

import os
import random
import subprocess
import time
from contextlib import contextmanager

import tap
from window import WindowTest

TARGET_MS = 50
LEVELS = ("easy", "medium", "hard", "expert")


def make_puzzles(count):
    """A thousand generated puzzles of all levels, over and over with their digits swapped."""
    chance, seeds, lines = random.Random(1), [], []
    for level in LEVELS:
        command = [os.environ["NONET_CLI"], "generate", f"--level={level}", "--count=250"]
        seeds += subprocess.check_output([*command, "--seed=1"], text=True).split()
    while len(lines) < count:
        swap = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
        lines += [seed.translate(swap) for seed in chance.sample(seeds, len(seeds))]
    return "\n".join(lines[:count]) + "\n"


class Lists(WindowTest):
    def setUp(self):
        super().setUp()
        self.stalls = self.desktop.dir / "stalls"
        self.desktop.app_env["LD_PRELOAD"] = os.environ["STALL_METER"]
        self.desktop.app_env["NONET_STALLS"] = str(self.stalls)
        self.longest = 0

    @contextmanager
    def measure(self, what, seconds=None):
        """Until all is at rest, or for so many seconds of work that takes minutes."""
        self.stalls.write_text("")
        yield
        time.sleep(seconds or 0.3)
        if not seconds:
            self.desktop.settle()
        turns = [line.split() for line in self.stalls.read_text().splitlines()]
        wall, cpu = (max((int(turn[i]) / 1000 for turn in turns), default=0) for i in (0, 1))
        print(f"# {what:<28} {wall:5.0f} ms  (computing {cpu:3.0f} ms)")
        self.longest = max(self.longest, wall)

    def repeat(self, *keys):
        """Press keys as fast as a held key repeats, whatever is going on."""
        self.desktop.run("xdotool", "key", "--delay", "30", *keys)

    def choose_from(self, point, row):
        self.desktop.pointer("click", "1", at=point)
        time.sleep(0.5)
        self.repeat(*["Down"] * row, "Return")

    def use_list(self, key, count):
        self.desktop.settle()
        with self.measure("open"):
            self.desktop.keys(key)
        self.find(f"^{count} puzzles$")
        _, top, _, _ = self.extents(self.find("^Puzzles$", "list"))
        x, y, width, height = self.extents(self.matching(role="scroll bar")[-1])

        with self.measure("arrows and pages"):
            self.repeat(*["Down"] * 40, *["Next"] * 40)
        with self.measure("Home and End"):
            self.repeat(*["End", "Home"] * 10)
        with self.measure("wheel"):
            self.desktop.pointer("click", "--repeat", "100", "--delay", "10", "5", at=(400, 300))
        with self.measure("dragging the scroll bar"):
            self.desktop.pointer("sleep", "0.3", "mousedown", "1", at=(x + width - 2, top + 100))
            for place in range(y + 100, y + height, 10):
                self.desktop.pointer("sleep", "0.02", at=(x + width - 2, place))
            self.desktop.pointer("mouseup", "1")
        with self.measure("select all"):
            self.repeat("ctrl+a", "Home", "shift+End")
        self.find(f"^{count} selected$")
        self.keys("Escape")
        with self.measure("search"):
            self.repeat(*"clues", *["BackSpace"] * 5, *"puzzle")
        self.keys("Escape")
        with self.measure("delete one"):
            self.repeat("Delete")
        self.find(f"^{count - 1} puzzles$")
        with self.measure("undo"):
            self.repeat("ctrl+z")
        with self.measure("restart all"):
            self.repeat("ctrl+a", "Menu")
            self.keys("s")
        self.find(f"^{count} puzzles restarted$")
        with self.measure("delete all but one"):
            self.repeat("ctrl+a", "space", "Delete")
        self.find("^1 puzzle$")
        with self.measure("undo that"):
            self.repeat("ctrl+z")
        self.find(f"^{count} puzzles$")
        level, technique, sort = (
            self.centre(self.find(name)) for name in ("^Filter by L", "^Filter by T", "^Sort")
        )
        with self.measure("sort by progress"):
            self.choose_from(sort, 4)
        with self.measure("sort by level", seconds=3):
            self.choose_from(sort, 3)
        with self.measure("filter by level", seconds=3):
            self.choose_from(level, 4)
        with self.measure("filter by technique", seconds=3):
            self.choose_from(technique, 10)
        for name in ("^Sort: Level$", ": Expert$", ": X-wing$", "· Expert"):
            self.find(name)
        with self.measure("close"):
            self.repeat("alt+Left")
        print(f"# longest stall: {self.longest:.0f} ms (target: at most {TARGET_MS} ms)")

    def test_million_in_a_collection(self):
        self.start_with(make_puzzles(1_000_000), "million.sdm")
        self.use_list("ctrl+g", 1_000_000)

    def test_ten_thousand_kept(self):
        self.start_with(make_puzzles(10_000), "many.sdm")
        self.keys("ctrl+g", "ctrl+a", "Menu")
        self.keys("a")
        self.find("added to My Puzzles")
        self.keys("ctrl+w")
        self.wait_for_exit()
        self.start()
        self.use_list("ctrl+l", 10_000)


if __name__ == "__main__":
    tap.main()
