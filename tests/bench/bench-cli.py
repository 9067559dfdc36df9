"""Whether nonet-cli streams: time in step with the input, bounded memory, and quick refusals."""

import os
import random
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

PUZZLE = "86...4..9.9.6.75....3.......28.7..5.....5.....5..2.64.......3....68.9.2.4..7...96"
MIB = 1 << 20
MEMORY_TARGET = 64 * MIB
REFUSAL_SECONDS = 2
ADDRESS_SPACE_CAP = 2048 * MIB


def cap_address_space():
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE_CAP, ADDRESS_SPACE_CAP))


def measure(*command):
    """Returns the exit status, standard error, resource usage and wall time."""
    start = time.monotonic()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap_address_space
    ) as process:
        errors = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), errors, usage, time.monotonic() - start


def write_repeated(path, head, piece, count):
    """Piece by piece, since a child's peak memory starts from that of this process."""
    with open(path, "wb") as file:
        file.write(head)
        for _ in range(count):
            file.write(piece)


def make_thousand_puzzles():
    rng = random.Random(1)
    keys = (str.maketrans("123456789", "".join(rng.sample("123456789", 9))) for _ in range(1000))
    return "".join(PUZZLE.translate(key) + "\n" for key in keys).encode()


def measure_scaling(program, path):
    print("From 100,000 to 1,000,000 puzzles (targets: about 10 times the time, under 64 MiB)")
    for command in (["check"], ["check", "--json"], ["convert", "--to", "sdm"]):
        seconds = []
        for thousands in (100, 1000):
            write_repeated(path, b"", make_thousand_puzzles(), thousands)
            status, errors, usage, _ = measure(program, *command, path)
            if status != 0:
                sys.exit(errors)
            seconds.append(usage.ru_utime + usage.ru_stime)

        memory = usage.ru_maxrss * 1024
        print(
            f"  {' '.join(command):18}{seconds[0]:.2f} s to {seconds[1]:.2f} s of CPU"
            f" = {seconds[1] / seconds[0]:.1f} times;"
            f" at most {memory / MIB:.0f} MiB = {memory / MEMORY_TARGET:.2f} of the target"
        )


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def measure_refusals(program, path):
    vast_png = b"\x89PNG\r\n\x1a\n" + png_chunk(
        b"IHDR", struct.pack(">IIBBBBB", 50000, 50000, 8, 2, 0, 0, 0)
    )
    inputs = {
        "a line of 100 MiB": (b"", b"1" * MIB, 100),
        "JSON of 100 MiB": (b'{"puzzles": [', f'"{PUZZLE}",\n'.encode() * 12337, 100),
        "XML of 100 MiB": (b"<opensudoku>", f'<game data="{PUZZLE}"/>\n'.encode() * 10810, 100),
        "a million brackets": (b'{"grid": ', b"[\n" * 1000, 1000),
        "2,500 megapixels": (vast_png, png_chunk(b"IDAT", zlib.compress(bytes(MIB))), 1),
    }

    print("Refusals under a 2 GiB cap (target: within 2 s)")
    for name, recipe in inputs.items():
        write_repeated(path, *recipe)
        status, errors, _, seconds = measure(program, "check", path)
        if status != 2:
            sys.exit(f"{name} was not refused: status {status}\n{errors}")
        cause = errors.splitlines()[0].split(": ", 1)[1]
        print(f"  {name:20}{seconds:.2f} s = {seconds / REFUSAL_SECONDS:.2f} of it: {cause}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        measure_scaling(sys.argv[1], Path(folder) / "input")
        measure_refusals(sys.argv[1], Path(folder) / "input")


if __name__ == "__main__":
    main()
