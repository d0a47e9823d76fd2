"""The games that the generic tests run on, and ways to play them."""

import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from vlastovka.compiler import compile_set
from vlastovka.compiler.reading import folders
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.engine.state.columns import BOX, HOLDER, ZONE

ROOT = Path(__file__).parents[2]
HARBOUR_RUN = ROOT / "tests" / "sets" / "harbour-run"
LONGEST_GAME = 20_000


def sets_below(*names):
    return [
        folder
        for name in names
        for role, folder in folders.below(ROOT / name)
        if role == folders.SET and "released" not in folder.relative_to(ROOT).parts
    ]


@cache
def table_of(name):
    return compile_set(name)


@cache
def scenario_of(name, scenario=None, players=None, variants=()):
    return Scenario(table_of(name), scenario, variants, players)


@cache
def seat_counts(name, scenario):
    counts = []
    for players in range(1, 9):
        try:
            scenario_of(name, scenario, players)
            counts.append(players)
        except ValueError:
            pass
    return counts


def all_variants(folder):
    """As many as go together, without the steps of difficulty and those that suit only some scenarios."""
    table, chosen = table_of(folder), []
    for name, variant in table["variants"].items():
        rivals = {each for other in chosen for each in table["variants"][other]["conflicts"]}
        general = name not in table["difficulty"] and "when" not in variant
        if general and name not in rivals and not set(variant["conflicts"]) & set(chosen):
            chosen.append(name)
    return tuple(chosen)


def every_scenario():
    """Each scenario of each bundled set and of the tests' own, and each set with all its variants on.

    The number of players goes round, so that each number that a set allows is played.
    """
    found = []
    for folder in sets_below("content", "tests"):
        table, unplayed = table_of(folder), set(range(1, 9))
        for scenario in sorted(table["entries"]["scenario"], key=lambda id_: id_ != table["default_scenario"]):
            counts = seat_counts(folder, scenario)
            for players in [count for count in counts if count in unplayed][:2] or counts[-1:]:
                unplayed.discard(players)
                linked = scenario_of(folder, scenario, players)
                found.append(pytest.param(linked, id=f"{folder.name}-{scenario}-{players}"))
        if variants := all_variants(folder):
            players = min(3, seat_counts(folder, table["default_scenario"])[-1])
            found.append(pytest.param(scenario_of(folder, None, players, variants), id=f"{folder.name}-variants"))
    return found


def seats_of(game):
    return Referee(game).facts.seats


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


def halfway(scenario, seed):
    """A game in the middle, and the moves that finish it."""
    moves, game = finish(scenario.start(seed), seed), scenario.start(seed)
    for move, seat in moves[: len(moves) // 2]:
        game.play(move, seat)
    return game, moves[len(moves) // 2 :]


def positions(scenario, seed, count):
    """Copies of a random game at some positions, with its first and its last."""
    game = scenario.start(seed)
    passed = [game.copy() for _ in walk(game, seed)]
    return [passed[0], *random.Random(seed).sample(passed, min(count, len(passed))), game]


def assert_conserved(game):
    """Each piece lies once, in the zone that it says it is in."""
    s, world = game._state, game._model.world
    lying = Counter(
        (piece, world.column[zone], holder)
        for zone in world.zones
        for holder, contents in enumerate(s[world.column[zone]])
        for piece in contents
    )
    assert lying == Counter((p, s[ZONE][p], s[HOLDER][p]) for p in world.in_game if s[ZONE][p] != BOX)


def everything_shown(game):
    return [(game.view(seat), game.log(seat), game.moves(seat)) for seat in seats_of(game)], game.winners, game.scores
