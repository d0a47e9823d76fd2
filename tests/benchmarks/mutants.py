"""Tries damaged tables and saves. Each must be refused with a message or be played, and none may hang or run code.

python tests/benchmarks/mutants.py [HOW MANY [FIRST SEED]]
"""

import gc
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.mutants import try_mutant

SECONDS_OF_A_HANG = 30  # of processor time


class Hang(BaseException):
    """No handler of the engine's may catch it."""


def hang(*_):
    raise Hang


def tried(seed, path):
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_OF_A_HANG)
    try:
        return try_mutant(seed, path)
    except (Exception, Hang) as problem:
        place = traceback.extract_tb((problem.__cause__ or problem).__traceback__)[-1]
        print(f"seed {seed}: {Path(place.filename).name}:{place.lineno}: {ascii(problem)[:300]}", flush=True)
        return "FAILED"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def main(count=100_000, first=0):
    gc.set_threshold(100_000)  # as in the command line
    signal.signal(signal.SIGVTALRM, hang)
    with tempfile.TemporaryDirectory() as folder:
        tally = Counter(tried(seed, Path(folder) / "mutant.json") for seed in range(first, first + count))
    for outcome, times in sorted(tally.items()):
        print(f"{times:8,} {outcome}")
    print(f"{tally['FAILED']:,} of {count:,} failed, in {time.process_time():.0f} seconds of processor time")
    return int("FAILED" in tally)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
