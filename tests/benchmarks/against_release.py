"""The speed of this checkout beside the release's and OpenSpiel's, in one run.

    python -m pip install -e ".[benchmark]"
    python tests/benchmarks/against_release.py

The sides take turns, each in a lasting process of its own, and are timed by processor time after one turn to warm up.
A figure is the median of the turns. A ratio is the median of the turns' ratios, with the least and the most.

A step lists the legal moves and plays one, and setting up each game is timed too. OpenSpiel's chance nodes count as
steps, though they are cheaper than its moves; ours do not count, as they happen inside a move.
"""

import argparse
import os
import platform
import resource
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from importlib.metadata import version

from playouts import OpenSpiels, Ours, times_a_second
from sides import CHECKOUT, side, unpacked_release

HARBOUR_RUN = "tests/sets/harbour-run"
# Our set and scenario, and OpenSpiel's game that it is measured against.
GAMES = {
    ("content/tic-tac-toe", "standard"): "python_tic_tac_toe",
    (HARBOUR_RUN, "first_run"): "python_block_dominoes",
    (HARBOUR_RUN, "in_the_fog"): "python_block_dominoes",
    ("content/fellowship", "duel"): "python_block_dominoes",
}
WORK = {
    "copies": "copies of a game",
    "lists": "lists of moves",
    "viewings": "views",
    "first_guesses": "guesses, each from a new view",
    "further_guesses": "further guesses from a view",
}
COMMANDS = [
    ["validate", HARBOUR_RUN],
    ["validate", "content/fellowship"],
    ["play", HARBOUR_RUN, "--seed", "1"],
    ["play", "content/fellowship", "--seed", "1"],
]
PROGRAM = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()"]


def in_turns(measures, rounds):
    """The figures of each measure."""
    return list(zip(*[[measure() for measure in measures] for _ in range(1 + rounds)][1:], strict=True))


def ratio(figures, others):
    ratios = [one / other for one, other in zip(figures, others, strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def title(game):
    return f"{game[0].rpartition('/')[2]} `{game[1]}`"


def rate(figures):
    return f"{statistics.median(figures):,.0f}"


def compare_rates(release, rounds, seconds):
    with side() as here, side(release) as before, side() as rival:

        def both(game, work):
            return [partial(each.apply, times_a_second, (Ours, game, work, seconds)) for each in (here, before)]

        heading("random steps a second", "now", "release", "ratio", "OpenSpiel's game", "its steps", "ratio")
        for game, name in GAMES.items():
            theirs = partial(rival.apply, times_a_second, (OpenSpiels, (name,), "steps", seconds))
            now, old, other = in_turns([*both(game, "steps"), theirs], rounds)
            row(title(game), rate(now), rate(old), ratio(now, old), f"`{name}`", rate(other), ratio(now, other))
        heading("in a second", "game", "now", "release", "ratio")
        for work, words in WORK.items():
            for game in GAMES:
                now, old = in_turns(both(game, work), rounds)
                row(words, title(game), rate(now), rate(old), ratio(now, old))


def cold_seconds(command, checkout, environment):
    """Of a whole process. `play` shows its first position, and finds no move to read."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*PROGRAM, *command], cwd=checkout, env=environment, input=b"", capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare_cold_starts(release, rounds):
    heading("cold start", "now", "release", "ratio of times")
    with tempfile.TemporaryDirectory() as home:
        here = os.environ | {"HOME": home, "XDG_CONFIG_HOME": home}  # for the games that are saved unasked
        sides = (CHECKOUT, here), (release / "vlastovka", here | {"PYTHONPATH": str(release)})
        for command in COMMANDS:
            now, old = in_turns([partial(cold_seconds, command, *each) for each in sides], rounds)
            times = (f"{statistics.median(each):.2f} s" for each in (now, old))
            row(f"`{' '.join(command[:2])}`", *times, ratio(now, old))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=9, help="how often the sides take turns")
    parser.add_argument("--seconds", type=float, default=0.5, help="processor time of each turn")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, OpenSpiel {version('open_spiel')}")
    with unpacked_release() as release:
        compare_rates(release, options.rounds, options.seconds)
        compare_cold_starts(release, options.rounds)


if __name__ == "__main__":
    main()
