"""`rate` and `generate` beside qqwing: whole processes on one core, by CPU time.

Usage: bench-rate-generate.py NONET_CLI
"""

import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

SKIP = 77


def children_cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(command, puzzles=""):
    before = children_cpu_seconds()
    subprocess.run(command, input=puzzles, text=True, stdout=subprocess.DEVNULL, check=True)
    return children_cpu_seconds() - before


def report(name, ours, theirs, target):
    ratio = theirs / ours
    verdict = "met" if ratio >= target else "MISSED"
    print(
        f"{name:16} {ours * 1000:8.3f} ms a puzzle, qqwing {theirs * 1000:8.3f} ms:"
        f" {ratio:.2f}x as fast (target {target}x, {verdict})"
    )


def puzzles_to_rate():
    rated = Path(os.environ.get("NONET_SHARED_DIR", ".")) / "puzzles/rated.txt"
    if rated.exists():
        return [line.split()[0] for line in rated.read_text().splitlines()]
    print("rated.txt is absent, so qqwing makes the puzzles to rate.")
    command = ["qqwing", "--generate", "600", "--one-line"]
    return subprocess.check_output(command, text=True).split()


def compare_rating(cli):
    puzzles = puzzles_to_rate()
    text = "\n".join(puzzles) + "\n"
    commands = [cli, "rate", "--threads", "1"], ["qqwing", "--solve", "--stats"]
    rounds = [[cpu_seconds(command, text) for command in commands] for _ in range(11)]
    ours, theirs = (min(times) / len(puzzles) for times in zip(*rounds, strict=True))
    report("rate", ours, theirs, 1)


def compare_generating(cli, level, their_level, count):
    # Both sides make symmetric puzzles, as Nonet does by default.
    options = ["--symmetry", "rotate180"]
    ours = cpu_seconds(
        [cli, "generate", "--threads", "1", "--count", str(count), "--level", level, *options]
    )
    theirs = cpu_seconds(
        ["qqwing", "--generate", str(count), "--difficulty", their_level, *options]
    )
    report(f"generate {level}", ours / count, theirs / count, 3)


def main():
    if shutil.which("qqwing") is None:
        print("Skipped: qqwing is not installed.")
        return SKIP
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    cli = sys.argv[1]
    compare_rating(cli)
    compare_generating(cli, "easy", "simple", 100)
    compare_generating(cli, "expert", "expert", 300)
    return 0


if __name__ == "__main__":
    sys.exit(main())
