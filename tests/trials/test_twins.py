"""A trial set that is written again in fewer words is the same game."""

import random

import pytest

from support.games import ROOT, TRIAL_SETS, TWINS, scenario_of


def as_they_are(move):
    return move


def assert_same_game(original, twin, seed, respelt=as_they_are):
    """`respelt` gives the twin's spelling of one of the original's moves."""
    one, other, rng = original.start(seed), twin.start(seed), random.Random(seed)
    while one.winners is None:
        assert other.to_act == one.to_act
        seat = rng.choice(one.to_act)
        assert sorted(other.moves(seat)) == sorted(map(respelt, one.moves(seat)))
        one.play(move := rng.choice(one.moves(seat)), seat)
        other.play(respelt(move), seat)
    assert (other.winners, other.scores) == (one.winners, one.scores)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_court_letters(players):
    original, twin = (scenario_of(sets["court-letters"], None, players) for sets in (TRIAL_SETS, TWINS))
    for seed in range(5):
        assert_same_game(original, twin, seed)


@pytest.mark.slow
def test_tiles():
    def with_a_spot(move):
        verb, column, row, turn = move.split()
        return f"{verb} {column},{row} {turn}"

    assert_same_game(scenario_of(TRIAL_SETS["tiles"]), scenario_of(TWINS["tiles"]), 0, with_a_spot)


def test_the_bundled_reversi():
    for seed in range(2):
        assert_same_game(scenario_of(TRIAL_SETS["reversi"]), scenario_of(ROOT / "content" / "reversi"), seed)


@pytest.mark.parametrize("seed", range(3))
def test_rerolls(seed):
    def with_the_dice_named(move):
        verb, *fates = move.split()
        rolled = [die for die, fate in zip("abcde", fates, strict=False) if fate == "roll"]
        return f"reroll {' '.join(rolled) or 'nothing'}" if verb == "reroll" else move

    one, twin = (scenario_of(sets["rerolls"], None, 2).start(seed) for sets in (TRIAL_SETS, TWINS))
    rng = random.Random(seed)
    while one.winners is None:
        assert twin.to_act == one.to_act
        one.play(move := rng.choice(one.moves()))
        twin.play(with_the_dice_named(move))
        assert twin.scores == one.scores
    assert twin.winners == one.winners
