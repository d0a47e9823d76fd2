import random
from functools import partial

import pytest

from support.games import HARBOUR_RUN, TRIAL_SETS, positions, scenario_of, table_of
from support.sets import own_rules, run
from support.terminal import Terminal
from support.twins import Twin
from vlastovka.runtime import Scenario
from vlastovka.runtime.bots import make_bot
from vlastovka.runtime.bots.bot import Dice
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.bots.study import study_of
from vlastovka.runtime.engine.referee import Facts, Referee


def choice(game, seat, seed=0, strength=1):
    return make_bot("planner", Referee(game).facts.scenario, seed, strength).choose(
        partial(game.view, seat), game.moves(seat)
    )


def after(name, moves, scenario=None):
    game = scenario_of(name, scenario).start(0)
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


def played_out(game, names, strength=1):
    lineup = Lineup(game, dict(enumerate(names, 1)), strength)
    while move := lineup.next_move():
        game.play(*move)
    return game.winners


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param((HARBOUR_RUN, "in_the_fog", 2, ("hidden_map", "private_knowledge")), marks=pytest.mark.slow),
        ("fellowship", "duel", 2),
        ("kuhn-poker",),
        *((TRIAL_SETS[name], None, 2) for name in ("fireworks", "court-letters", "sealed-bids")),
    ],
    ids=["crew", "fellowship", "kuhn-poker", "fireworks", "court-letters", "sealed-bids"],
)
def test_what_a_bot_cannot_know_never_changes_its_move(scenario):
    scenario, differed = scenario_of(*scenario), 0
    for number, game in enumerate(each for each in positions(scenario, 3, 6) if each.to_act):
        seat = game.to_act[-1]
        twins = [Twin(game, seat, number).game, Facts(scenario).guess(game.view(seat), number)]
        differed += sum(twin._state[:2] != game._state[:2] for twin in twins)
        assert [choice(twin, seat, number) for twin in twins] == [choice(game, seat, number)] * 2
    assert differed


@pytest.mark.parametrize(
    ("name", "moves", "best"),
    [
        ("tic-tac-toe", "mark a1, mark b1, mark a2, mark b2", {"mark a3"}),
        ("tic-tac-toe", "mark a1, mark b2, mark a2", {"mark a3"}),
        ("tic-tac-toe", "mark a1", {"mark b2"}),
        ("tic-tac-toe", "mark a1, mark b2, mark c3", {"mark a2", "mark b1", "mark b3", "mark c2"}),
        ("connect-four", "drop d, drop a, drop d, drop a, drop d", {"drop d"}),
    ],
)
def test_the_planner_wins_blocks_and_sees_a_fork(name, moves, best):
    game = after(name, moves)
    assert choice(game, game.to_act[0], strength=3) in best


def test_the_planner_calls_with_the_best_card_and_folds_the_worst():
    answers = {}
    for seed in range(12):
        game = scenario_of("kuhn-poker").start(seed)
        game.play("bet")
        (card,) = next(piece for piece in game.view(2)["pieces"] if piece["id"] == 2)["zones"]["hand"]
        answers.setdefault(card["id"], set()).add(choice(game, 2, seed))
    assert (answers["king"], answers["jack"]) == ({"call"}, {"fold"})


@pytest.mark.parametrize("players", [1, pytest.param(3, marks=pytest.mark.slow)])
def test_planners_who_play_together_win_an_easy_game(players):
    game = scenario_of(HARBOUR_RUN, "worked_day", players).start(1)
    assert played_out(game, ["planner"] * players) == tuple(range(1, players + 1))


@pytest.mark.slow
def test_the_planner_beats_random_at_the_fellowship():
    assert played_out(scenario_of("fellowship").start(1), ["random", "planner"]) == (2,)


def test_a_bot_does_not_use_the_games_chance_or_pythons():
    games = [scenario_of(HARBOUR_RUN).start(5) for _ in range(2)]
    for seed, game in enumerate(games):
        random.seed(seed)
        played_out(game, ["random"])
    again = scenario_of(HARBOUR_RUN).start(5)
    for seat, move in Referee(games[0]).history():
        again.play(move, seat)
    assert games[0].log(1) == games[1].log(1) == again.log(1)


def test_strength_sets_how_many_states_are_tried():
    game, tried = after("connect-four", ""), []
    for strength in (1, 2):
        bot = make_bot("planner", Referee(game).facts.scenario, 0, strength)
        bot.choose(partial(game.view, 1), game.moves())
        tried.append(bot.states)
    assert 1200 <= tried[0] <= 1200 + 42
    assert 2400 <= tried[1] <= 2400 + 42


def test_a_seat_is_given_to_the_planner_and_undo_takes_its_move_back_too():
    output = run("play", "tic-tac-toe", "--bot", "2=planner", "--seed", 1, input="mark a1\nundo\nundo\n")
    assert "Player 2 marks B2." in output.output
    assert "Taken back: Mark a square · A1" in output.output
    assert "line 3: undo: There is no move to take back." in output.stderr


def test_a_bot_in_a_team_leaves_the_common_moves_to_the_people(tmp_path):
    output = run("play", HARBOUR_RUN, "--players", 2, "--bot", "2=planner", "--seed", 1, input="").output
    assert "Round 2 begins" not in output


def test_a_hint_and_a_bots_hand_at_the_keyboard():
    with Terminal("play", "kuhn-poker", "--seed", 1, "--bot", "2=planner") as terminal:
        screen = terminal.read("or help): ")
        assert ("Jack" in screen, "Queen" in screen, "not looking" in screen) == (True, False, False)
        assert "The planner would play: " in terminal.type("hint\n", "or help): ")


@pytest.mark.parametrize(("bot", "told"), [("clever", "no bot 'clever'"), ("3=random", "no seat 3")])
def test_a_bot_that_is_not_offered(bot, told):
    result = run("play", "tic-tac-toe", "--bot", bot, input="")
    assert (result.exit_code, told in result.output) == (2, True)


def test_secret_choices_at_the_same_time_favour_no_seat():
    """In a last round a six beside three ones is worth reaching for, whoever is asked first."""
    scenario = Scenario(table_of("windfall"), settings={"rounds": 1})

    def pips(game):
        return sorted(piece["fields"]["face"] for piece in game.view(1)["pieces"] if piece["kind"] == "die")

    game = next(each for each in map(scenario.start, range(5000)) if pips(each) == ["one", "one", "one", "six"])
    (best,) = (piece["id"] for piece in game.view(1)["pieces"] if piece["fields"].get("face") == "six")
    for seat in (1, 2):
        assert Lineup(game, {}, 1).hint([seat]) == (f"choose {best}", seat)


def test_a_window_does_not_end_the_turn_that_the_planner_searches(tmp_path):
    rules = """
    flow: {players: 2, round: for player in seats do offer turn to player}
    phases: {turn: {}, reply: {}}
    actions:
      knock: {during: turn, does: offer reply to seats - me}
      rest: {does: end turn}
    """
    scenario = Scenario(table_of(own_rules(tmp_path, rules)))
    search = study_of(scenario).search(Dice(0))
    for seed in range(2):
        guess = Facts(scenario).guess(scenario.start(0).view(1), seed)
        root, ended = guess._state, []
        for move in ("knock", "rest", "rest"):
            guess.play(move)
            ended.append(search.simulator.is_beyond(guess._state, root))
        assert ended == [False, False, True]
