"""Runs a file's unittest cases and reports each one in TAP, so that Meson counts them.

Arguments narrow the run to the cases whose names contain one of them.
"""

import sys
import unittest


def _flatten(suite):
    for item in suite:
        yield from _flatten(item) if isinstance(item, unittest.TestSuite) else [item]


def _run(case):
    result = unittest.TestResult()
    case.run(result)
    for _, trace in result.errors + result.failures:
        print(trace, file=sys.stderr, flush=True)
    return result


def main():
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases = [c for c in _flatten(suite) if any(word in c.id() for word in sys.argv[1:] or [""])]
    failed = not cases
    print(f"1..{len(cases)}", flush=True)
    for number, case in enumerate(cases, 1):
        result = _run(case)
        failed |= not result.wasSuccessful()
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{verdict} {number} {case.id().removeprefix('__main__.')}{skip}", flush=True)
    sys.exit(failed)
