"""The games that the generic tests run on, and ways to play them."""

import random
from functools import cache
from pathlib import Path

import pytest

from vlastovka.compiler import compile_set
from vlastovka.compiler.reading import folders
from vlastovka.runtime import Scenario

ROOT = Path(__file__).parents[2]
HARBOUR_RUN = ROOT / "tests" / "sets" / "harbour-run"
LONGEST_GAME = 20_000


def sets_below(*names):
    return [folder for name in names for role, folder in folders.below(ROOT / name) if role == folders.SET]


@cache
def table_of(name):
    return compile_set(name)


@cache
def scenario_of(name, scenario=None, players=None, variants=()):
    return Scenario(table_of(name), scenario, variants, players)


def seat_counts(name, scenario):
    counts = []
    for players in range(1, 9):
        try:
            scenario_of(name, scenario, players)
            counts.append(players)
        except ValueError:
            pass
    return counts


def every_scenario():
    """Each scenario of each bundled set and of the tests' own, with the fewest and the most players."""
    found = []
    for folder in sets_below("content", "tests"):
        for scenario in table_of(folder)["entries"]["scenario"]:
            counts = seat_counts(folder, scenario)
            for players in sorted({counts[0], counts[-1]}):
                found.append(
                    pytest.param(scenario_of(folder, scenario, players), id=f"{folder.name}-{scenario}-{players}")
                )
    return found


def seats_of(game):
    return range(1, len(game._program.world.seats) + 1)


def random_move(game, rng):
    """Takes an action first and then its arguments, so that actions with few moves are played too."""
    seat = game.to_act[int(rng.random() * len(game.to_act))]
    moves = game.moves(seat)
    assert moves, f"seat {seat} must act but has no move"
    verbs = sorted({move.split()[0] for move in moves})
    verb = verbs[int(rng.random() * len(verbs))]
    if rng.random() < 0.5:
        moves = [move for move in moves if move.split()[0] == verb]
    return moves[int(rng.random() * len(moves))], seat


def walk(game, seed):
    """Plays to the end, stopping at each position with the move that is about to be played."""
    rng = random.Random(seed)
    for _ in range(LONGEST_GAME):
        if game.winners is not None:
            return
        move, seat = random_move(game, rng)
        yield move, seat
        game.play(move, seat)
    raise AssertionError("the game does not end")


def finish(game, seed):
    """The moves that take the game to its end."""
    return list(walk(game, seed))


def everything_shown(game):
    return [(game.view(seat), game.log(seat), game.moves(seat)) for seat in seats_of(game)], game.winners, game.scores
