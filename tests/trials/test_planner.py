"""The planner on games that it was given few hints for. An author takes its results for the game's difficulty."""

import json

import pytest

from support.games import halfway, seats_of, usual_options, usual_scenario
from support.sets import run
from support.trials import every_trial, on_trials
from vlastovka.runtime.bots.lineup import Lineup

USUAL_STRENGTH = 3


def planners(game, strength):
    return Lineup(game, dict.fromkeys(seats_of(game), "planner"), strength)


def wins(folder, games, *options):
    options = *usual_options(folder), *options, "--games", games, "--jobs", 1, "--format", "json"
    return json.loads(run("simulate", folder, *options).stdout)["wins"]


@every_trial
def test_the_planner_finds_a_legal_move(folder):
    game, rest = halfway(usual_scenario(folder), 2)
    # Just before the end, where a search is short.
    for move, seat in rest[:-1]:
        game.play(move, seat)
    move, seat = planners(game, 1).next_move()
    assert move in game.moves(seat)


@on_trials("look-first", "ruled-out")
def test_the_planner_wins_a_game_that_cannot_be_lost_with_care(folder):
    assert wins(folder, 20)[0] >= 19


@pytest.mark.slow
@on_trials("boss", "dutchman")
def test_the_planner_wins_most_games_of_a_fair_scenario(folder):
    assert wins(folder, 3)[0] >= 2


@pytest.mark.slow
@on_trials("court-letters", "rerolls")
def test_the_planner_beats_random_play(folder):
    planner, random = wins(folder, 7, "--bot", "1=planner", "--bot", "2=random", "--strength", 1)
    assert planner > random


@on_trials("fireworks")
@pytest.mark.slow
def test_planners_build_half_of_the_fireworks(folder):
    scores = []
    for game in map(usual_scenario(folder).start, range(2)):
        lineup = planners(game, USUAL_STRENGTH)
        while move := lineup.next_move():
            game.play(*move)
        scores.append(game.scores[0])
    assert sum(scores) / len(scores) >= 12
