"""Launch time, memory and idle CPU, beside a bare libadwaita window in the same run;
and with 10,000 puzzles kept, beside none.

Usage: bench-launch.py NONET BARE_WINDOW
"""

import re
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from itertools import islice, permutations
from pathlib import Path

from desktop import Desktop
from waiting import PATIENCE
from window import PUZZLE

RUNS = 31
QUIET = 0.25  # A program has settled once it has not run for this many seconds.
IDLE = 5
KEPT = 10_000


def cpu_ms(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def settle(pid):
    """Wait for start-up to end, and return the CPU time that it took."""
    for _ in range(40):
        before = cpu_ms(pid)
        time.sleep(QUIET)
        if cpu_ms(pid) == before:
            return before
    raise TimeoutError("the window never comes to rest")


def launch(desktop, program):
    """Start a program and return the milliseconds until its window has the keyboard."""
    # Told by the X server, since polling would compete with the launch for the CPU.
    command = ["xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]
    with subprocess.Popen(command, env=desktop.env, stdout=subprocess.PIPE, text=True) as spy:
        try:
            spy.stdout.readline()
            start = time.perf_counter()
            desktop.launch(program)
            next(line for line in spy.stdout if re.search("0x[1-9a-f]", line))
            return (time.perf_counter() - start) * 1000
        finally:
            spy.terminate()


def measure(desktop, program):
    wall = launch(desktop, program)
    cpu = settle(desktop.app.pid)
    status = Path(f"/proc/{desktop.app.pid}/status").read_text()
    desktop.kill9()
    return wall, cpu, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def measure_idle(desktop, program):
    launch(desktop, program)
    time.sleep(4)  # GTK hides the focus ring after three seconds.
    before = settle(desktop.app.pid)
    time.sleep(IDLE)
    used = cpu_ms(desktop.app.pid) - before
    desktop.kill9()
    return used


def fill_library(desktop, nonet):
    """Paste the puzzles as a user would, and return the command that starts with them."""
    command = ["env", f"XDG_DATA_HOME={desktop.dir / 'full'}", nonet]
    digits = map("".join, islice(permutations("123456789"), KEPT))
    lines = (PUZZLE.translate(str.maketrans("123456789", each)) for each in digits)
    desktop.launch(command)
    desktop.wait_window("^Nonet$")
    desktop.set_clipboard("\n".join(lines))
    desktop.keys("ctrl+v")
    settle(desktop.app.pid)
    desktop.keys("ctrl+q")
    desktop.app.wait(PATIENCE)
    with closing(sqlite3.connect(desktop.dir / "full/nonet/library.sqlite3")) as library:
        assert library.execute("SELECT count(*) FROM puzzles").fetchone() == (KEPT,)
    return command


def main(nonet, bare):
    with Desktop() as desktop:
        # All three go through env, so that it costs each the same.
        programs = [["env", f"XDG_DATA_HOME={desktop.dir / 'empty'}", p] for p in (bare, nonet)]
        programs.append(fill_library(desktop, nonet))
        # The first round only fills the caches.
        rounds = [[measure(desktop, program) for program in programs] for _ in range(RUNS + 1)][1:]
        print(f"{f'Median of {RUNS}':28}    bare   Nonet   ratio{KEPT:8}   ratio")
        for i, label in enumerate(
            ["To a focused window, ms", "CPU time until at rest, ms", "Resident memory, MiB"]
        ):
            floor, ours, full = (statistics.median(r[side][i] for r in rounds) for side in range(3))
            print(f"{label:28}{floor:8.1f}{ours:8.1f}{ours / floor:8.2f}", end="")
            print(f"{full:8.1f}{full / ours:8.2f}")
        print(f"Target with {KEPT} puzzles: at most 1.05 times the time with none")
        print("Target for launch time: at most 1.1. For memory: at most 1.5; goal 1.1")
        print(
            f"CPU time in {IDLE} idle seconds: {measure_idle(desktop, [nonet]):.2f} ms (target 0)"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
