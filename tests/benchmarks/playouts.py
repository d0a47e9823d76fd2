"""Random playouts through the public API, beside OpenSpiel's Python games in the same run.

    python -m pip install ".[benchmark]"
    python tests/benchmarks/playouts.py

A step lists the legal moves and plays one. Setting up each game is timed too. OpenSpiel's chance nodes count as steps,
though they are cheaper than its moves; ours do not count, as they happen inside a move.
"""

import argparse
import platform
import random
import statistics
import time
from importlib.metadata import version
from pathlib import Path

import pyspiel
from open_spiel.python import games  # noqa: F401 (registers the Python games)

from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario

HARBOUR_RUN = Path(__file__).parents[1] / "sets" / "harbour-run"
# Our set, its scenario, and the game that it is measured against.
PAIRS = [
    ("tic-tac-toe", "standard", "python_tic_tac_toe"),
    (HARBOUR_RUN, "first_run", "python_block_dominoes"),
    (HARBOUR_RUN, "in_the_fog", "python_block_dominoes"),
    ("fellowship", "duel", "python_block_dominoes"),
]


def our_playout(name, scenario_id):
    scenario = Scenario(compile_set(name), scenario_id)

    def playout(rng):
        game, steps = scenario.start(seed=rng.getrandbits(32)), 0
        while game.winners is None:
            game.play(rng.choice(game.moves()))
            steps += 1
        return steps

    return playout


def their_playout(name):
    game = pyspiel.load_game(name)

    def playout(rng):
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return playout


def steps_a_second(playout, rng, seconds):
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += sum(playout(rng) for _ in range(3))
    return steps / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=9, help="how often the two sides take turns")
    parser.add_argument("--seconds", type=float, default=0.5, help="processor time of each turn")
    options = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.machine()}, OpenSpiel {version('open_spiel')}\n")
    print(
        "| game | steps a second | OpenSpiel's game | steps a second | ratio (least to most) |\n|---|---|---|---|---|"
    )
    for name, scenario_id, rival in PAIRS:
        sides, rng = (our_playout(name, scenario_id), their_playout(rival)), random.Random(0)
        rates = [[steps_a_second(side, rng, options.seconds) for side in sides] for _ in range(options.rounds)]
        ours, theirs = map(statistics.median, zip(*rates, strict=True))
        ratios = [own / other for own, other in rates]
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {Path(name).name} `{scenario_id}` | {ours:,.0f} | `{rival}` | {theirs:,.0f} | {spread} |")


if __name__ == "__main__":
    main()
