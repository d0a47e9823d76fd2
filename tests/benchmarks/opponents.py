"""The planner against `random` from each seat, and against itself with every ordered pair of Fellowship's decks.

    python tests/benchmarks/opponents.py

It takes about an hour of processor time. Each line is printed as soon as its games are played.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from itertools import permutations

DECKS = ["zelin", "uroczysko", "krew_i_zloto"]
VLASTOVKA = [sys.executable, "-c", "from vlastovka.compiler.cli import run; run()"]


def simulate(name, games, jobs, *options):
    command = [*VLASTOVKA, "simulate", name, "--games", str(games), "--jobs", str(jobs), "--format", "json", *options]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def against_random(name, games, jobs):
    for seat in (1, 2):
        result = simulate(name, games, jobs, "--bot", f"{3 - seat}=random")
        won, lost = result["wins"][seat - 1], result["wins"][2 - seat]
        print(f"{name}, seat {seat}: won {won}, lost {lost} of {games}; {result['unfinished']} unfinished", flush=True)


def decks(games, jobs):
    won, decided, played = Counter(), Counter(), 0
    for pair in permutations(DECKS, 2):
        chosen = ["--set", f"deck_1={pair[0]}", "--set", f"deck_2={pair[1]}", "--seed", str(played)]
        result = simulate("fellowship", games, jobs, *chosen)
        print(
            f"{pair[0]} against {pair[1]}: {result['wins']} of {games}; {result['unfinished']} unfinished", flush=True
        )
        played += games
        for deck, wins in zip(pair, result["wins"], strict=True):
            won[deck] += wins
            decided[deck] += sum(result["wins"])
    print(f"{won.total()} of {played} games ended in a win")
    for deck in DECKS:
        print(f"{deck}: won {won[deck]} of {decided[deck]} decided games, {won[deck] / decided[deck]:.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--jobs", type=int, default=1)
    jobs = parser.parse_args().jobs
    decks(50, jobs)
    for name in ("fellowship", "tic-tac-toe", "connect-four"):
        against_random(name, 100, jobs)


if __name__ == "__main__":
    main()
