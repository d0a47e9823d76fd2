"""Random steps a second on a built-in board, beside the trial set that writes it out, on the release.

python tests/benchmarks/boards.py
"""

from functools import partial

from against_release import heading, in_turns, rate, ratio, row
from playouts import Ours, times_a_second
from sides import CHECKOUT, side, unpacked_release

ROUNDS, SECONDS = 7, 1
PAIRS = {"content/reversi": "tests/sets/reversi", "tests/sets/twins/tiles": "tests/sets/tiles"}


def main():
    heading("random steps a second", "now", "the trial set, on the release", "ratio")
    with unpacked_release() as release, side() as here, side(release) as before:
        for new, old in PAIRS.items():
            sides = (here, new), (before, old)
            measures = [
                partial(s.apply, times_a_second, (Ours, (CHECKOUT / f, None), "steps", SECONDS)) for s, f in sides
            ]
            now, then = in_turns(measures, ROUNDS)
            row(f"`{new}`", rate(now), rate(then), ratio(now, then))


if __name__ == "__main__":
    main()
