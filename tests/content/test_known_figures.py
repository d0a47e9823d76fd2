"""Figures that are published for these games, or that the rules give."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from support.games import HARBOUR_RUN, scenario_of


@pytest.mark.slow
def test_tic_tac_toe_has_255168_games():
    game, outcomes = scenario_of("tic-tac-toe").start(0), Counter()

    def explore():
        if game.winners is not None:
            outcomes[game.winners] += 1
        for move in game.moves():
            game.play(move)
            explore()
            game.undo()

    explore()
    assert outcomes == {(1,): 131_184, (2,): 77_904, (): 46_080}


@pytest.mark.slow
def test_connect_four_has_117649_lines_of_six_moves():
    def lines(game, depth):
        if depth == 1:
            return len(game.moves())
        return sum(lines(after(game, move), depth - 1) for move in game.moves())

    assert lines(scenario_of("connect-four").start(0), 6) == 117_649


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def kuhn_deals():
    deals = {}
    for seed in range(100):
        game = scenario_of("kuhn-poker").start(seed)
        deals[json.dumps([game.view(1), game.view(2)])] = game
    assert len(deals) == 6
    return list(deals.values())


def test_kuhn_poker_has_12_decision_points():
    def decisions(game):
        for seat in game.to_act:
            yield json.dumps([game.view(seat), game.log(seat), game.moves(seat)])
        for move in game.moves():
            yield from decisions(after(game, move))

    assert len({point for game in kuhn_deals() for point in decisions(game)}) == 12


def test_random_kuhn_poker_gives_the_first_player_an_eighth():
    def worth(game):
        if game.scores is not None:
            assert sum(game.scores) == 0
            return Fraction(game.scores[0])
        return sum(worth(after(game, move)) for move in game.moves()) / len(game.moves())

    assert sum(map(worth, kuhn_deals())) / 6 == Fraction(1, 8)


def test_the_worked_day_of_harbour_run():
    game, left = scenario_of(HARBOUR_RUN, "worked_day").start(0), []
    moves = "resolve torn_chart, move bo cliffs, resolve marsh_fever, board ada, board cy, board di, sail lighthouse"
    for move in [*moves.split(", "), "resolve field_hospital"]:
        game.play(move)
        left += [piece["fields"]["effort"] for piece in game.view(1)["pieces"] if piece["id"] == "team"]
    assert left == [8, 7, 5, 5, 5, 5, 4, 2]
