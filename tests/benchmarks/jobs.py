"""How much faster `simulate` is with two jobs than with one, beside what two plain Python processes gain.

python tests/benchmarks/jobs.py
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

HARBOUR_RUN = Path(__file__).parents[1] / "sets" / "harbour-run"
SIMULATE = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()", "simulate", HARBOUR_RUN]
BUSY = [sys.executable, "-c", "sum(n * n for n in range(40_000_000))"]


def seconds(*commands):
    """Until all of them, started at once, have ended."""
    start = time.perf_counter()
    for process in [subprocess.Popen(each, stdout=subprocess.DEVNULL) for each in commands]:
        assert process.wait() == 0
    return time.perf_counter() - start


def gains():
    one, two = (seconds([*SIMULATE, "--games", "6", "--jobs", jobs]) for jobs in "12")
    return one / two, 2 * seconds(BUSY) / seconds(BUSY, BUSY)


if __name__ == "__main__":
    ours, plain = map(statistics.median, zip(*(gains() for _ in range(3)), strict=True))
    print(f"two jobs: {ours:.2f} times as fast; two plain processes: {plain:.2f}")
