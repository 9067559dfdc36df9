"""Launch time, memory and idle CPU, beside a bare libadwaita window in the same run.

Usage: bench-launch.py NONET BARE_WINDOW
"""

import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from desktop import Desktop

RUNS = 31
QUIET = 0.25  # A program has settled once it has not run for this many seconds.
IDLE = 5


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
            desktop.launch([program])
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


def main(nonet, bare):
    with Desktop() as desktop:
        # The first round only fills the caches.
        rounds = [(measure(desktop, nonet), measure(desktop, bare)) for _ in range(RUNS + 1)][1:]
        print(f"{f'Median of {RUNS}':32}{'Nonet':>8}{'bare':>8}{'ratio':>8}")
        for i, label in enumerate(
            ["To a focused window, ms", "CPU time until at rest, ms", "Resident memory, MiB"]
        ):
            ours, floor = (statistics.median(pair[side][i] for pair in rounds) for side in (0, 1))
            print(f"{label:32}{ours:8.1f}{floor:8.1f}{ours / floor:8.2f}")
        print("Target for launch time: at most 1.1. For memory: at most 1.5; goal 1.1")
        print(f"CPU time in {IDLE} idle seconds: {measure_idle(desktop, nonet):.2f} ms (target 0)")


if __name__ == "__main__":
    main(*sys.argv[1:])
