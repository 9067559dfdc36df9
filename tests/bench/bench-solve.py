"""Times `nonet-cli solve` beside other solvers, as whole processes that prove uniqueness.

A peer is NAME=COMMAND. In the command, {in} is a file of puzzles, one a line, and {out} is a file
for the solutions. Standard input and output are those files too.
"""

import argparse
import os
import re
import shlex
import shutil
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SETS = ["17-clue", "diabolical", "hard", "hardest"]
QQWING = "qqwing=qqwing --solve --count-solutions --one-line"
SKIPPED = 77

ROUNDS = 15
SECONDS_PER_SOLVER = 3.0  # a slow solver sits out the later rounds
SECONDS_FOR_THREADS = 0.8


@dataclass
class Timing:
    """The best of several runs of one command."""

    command: list[str]
    cpu: float = float("inf")
    wall: float = float("inf")
    spent: float = 0.0

    def run(self, puzzles: Path, answers: Path) -> None:
        argv = [
            word.replace("{in}", str(puzzles)).replace("{out}", str(answers))
            for word in self.command
        ]
        answers.unlink(missing_ok=True)
        with puzzles.open("rb") as stdin, answers.open("ab") as stdout:
            actions = [
                (os.POSIX_SPAWN_DUP2, stdin.fileno(), 0),
                (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1),
            ]
            start = time.perf_counter()
            pid = os.posix_spawnp(argv[0], argv, os.environ, file_actions=actions)
            _, status, usage = os.wait4(pid, 0)
            wall = time.perf_counter() - start
        if status != 0:
            sys.exit(f"{shlex.join(argv)} failed")
        self.cpu = min(self.cpu, usage.ru_utime + usage.ru_stime)
        self.wall = min(self.wall, wall)
        self.spent += wall


def race(commands: list[list[str]], puzzles: str, folder: Path) -> list[Timing]:
    """Runs the commands in turn, so that they meet the same noise, and checks that they agree."""
    timings = [Timing(command) for command in commands]
    source, answers = folder / "puzzles.txt", folder / "answers.txt"
    source.write_text(puzzles)
    expected = None

    for timing in timings:
        timing.run(source, answers)
        solutions = re.findall(r"[1-9]{81}", answers.read_text())
        expected = expected or solutions
        if solutions != expected or len(solutions) != puzzles.count("\n"):
            sys.exit(f"{shlex.join(timing.command)} gave other solutions")

    for _ in range(ROUNDS - 1):
        for timing in timings:
            if timing.spent < SECONDS_PER_SOLVER:
                timing.run(source, answers)
    return timings


def read_set(path: Path) -> str:
    """Gives the puzzles alone, with dots for blanks, which every solver reads."""
    puzzles = re.findall(r"[0-9.]{81}", path.read_text())
    return "".join(puzzle.replace("0", ".") + "\n" for puzzle in puzzles)


def solve(cli: str, threads: int) -> list[str]:
    return [cli, "solve", "--threads", str(threads), "{in}"]


def judge(ratio: float, target: float) -> str:
    return f"{ratio:.2f}x" + ("" if ratio >= target else "  MISSED")


def compare_peers(cli: str, peers: dict[str, str], sets: dict[str, str], folder: Path) -> None:
    commands = [solve(cli, 1), *map(shlex.split, peers.values())]
    print("Puzzles a second on one core, by CPU time. Target: 1x the fastest peer; goal: 1.5x.")
    print(f"{'':12}" + "".join(f"{name:>12}" for name in ["Nonet", *peers]))

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    for name, puzzles in sets.items():
        rates = [len(puzzles.split()) / timing.cpu for timing in race(commands, puzzles, folder)]
        columns = "".join(f"{rate:12,.0f}" for rate in rates)
        print(f"{name:12}{columns}  {judge(rates[0] / max(rates[1:]), 1)}", flush=True)
    os.sched_setaffinity(0, cores)


def compare_threads(cli: str, sets: dict[str, str], folder: Path) -> None:
    print("\nTwo threads against one, by wall time, on each set repeated. Target: 1.8x.")
    for name, puzzles in sets.items():
        repeats = 1
        for _ in range(2):  # Start-up makes the first estimate too low for a small set.
            (sample,) = race([solve(cli, 1)], puzzles * repeats, folder)
            repeats = max(1, round(repeats * SECONDS_FOR_THREADS / sample.wall))
        one, two = race([solve(cli, 1), solve(cli, 2)], puzzles * repeats, folder)
        ratio = judge(one.wall / two.wall, 1.8)
        print(f"{name:12}{repeats:5} times{one.wall:9.3f} s{two.wall:9.3f} s  {ratio}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of nonet-cli")
    parser.add_argument("--peer", action="append", metavar="NAME=COMMAND", help="default: qqwing")
    arguments = parser.parse_args()

    shared = Path(os.environ.get("NONET_SHARED_DIR", "../shared"))
    paths = {name: shared / "puzzles" / f"{name}.txt" for name in SETS}
    if not all(path.exists() for path in paths.values()):
        print(f"Skipped: the public puzzle sets are not in {shared}")
        return SKIPPED
    if arguments.peer is None and shutil.which("qqwing") is None:
        print("Skipped: qqwing is not installed, and no --peer is given")
        return SKIPPED
    if not all("=" in peer for peer in arguments.peer or []):
        parser.error("a peer is NAME=COMMAND")

    peers = dict(peer.split("=", 1) for peer in arguments.peer or [QQWING])
    sets = {name: read_set(path) for name, path in paths.items()}
    with tempfile.TemporaryDirectory() as folder:
        compare_peers(arguments.cli, peers, sets, Path(folder))
        if len(os.sched_getaffinity(0)) > 1:
            compare_threads(arguments.cli, sets, Path(folder))
    return 0


if __name__ == "__main__":
    sys.exit(main())
