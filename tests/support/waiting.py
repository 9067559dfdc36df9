"""Waiting for a state, never for a time."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

PATIENCE = int(os.environ.get("NONET_PATIENCE", "30"))  # seconds; only a failure waits this long


def until(probe, what="condition"):
    """Poll until probe() gives something true, and return that."""
    deadline, pause = time.monotonic() + PATIENCE, 0.002
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"no {what} after {PATIENCE} s")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.05)
    return value


def _threads(sessions):
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(ProcessLookupError, FileNotFoundError):
            if os.getsid(int(pid)) in sessions:
                yield from (f"/proc/{pid}/task/{tid}" for tid in os.listdir(f"/proc/{pid}/task"))


def _turns_of_sleepers(sessions):
    """How often each thread has run, or None if any is awake."""
    turns = {}
    for thread in _threads(sessions):
        try:
            status = Path(thread, "status").read_bytes()
        except (ProcessLookupError, FileNotFoundError):
            return None
        if not re.search(rb"\nState:\s+[SZ]", status):
            return None
        turns[thread] = status[status.index(b"\nvoluntary_ctxt_switches") :]
    return turns


def are_at_rest(sessions):
    """Whether every thread of these process sessions was asleep at one and the same moment.

    A message wakes its receiver as it is sent, so none is then on its way, however busy the machine
    is. Timers may still be due: a frame, say, or the click of a button that shows itself pressed.
    """
    turns = _turns_of_sleepers(sessions)
    return turns is not None and turns == _turns_of_sleepers(sessions)
