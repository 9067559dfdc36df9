"""The window opening a million puzzles: its extra memory, and its longest pause."""

import re
import threading
import time
from pathlib import Path

import tap
from window import NONET, PUZZLE, WindowTest

COUNT = 1_000_000


class BigFile(WindowTest):
    def memory(self, field):
        status = Path(f"/proc/{self.desktop.app.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024

    def test_million_puzzles(self):
        path = self.write("million.sdm", f"{PUZZLE}\n" * COUNT)
        self.start()
        before, longest, started = self.memory("VmRSS"), 0.0, time.monotonic()
        launcher = threading.Thread(target=self.desktop.run, args=(NONET, str(path)))
        launcher.start()

        # The main loop answers these calls, so a slow answer is a frozen window.
        shown = "Empty"
        while shown == "Empty":
            asked = time.monotonic()
            shown = self.describe("r1c1")
            longest = max(longest, time.monotonic() - asked)
            time.sleep(0.005)
        took = time.monotonic() - started
        launcher.join()

        self.keys("ctrl+g")
        self.find("^Puzzle 1 · ")
        self.keys(*str(COUNT), "Return")
        self.find(f"Puzzle {COUNT} of {COUNT}")
        ratio = (self.memory("VmHWM") - before) / path.stat().st_size
        print(f"# opened in {took:.2f} s; longest pause {longest * 1000:.0f} ms")
        print(f"# peak extra memory: {ratio:.2f}x the file (target: at most 2x)")
        self.assertLessEqual(ratio, 2)


if __name__ == "__main__":
    tap.main()
