"""What a guess makes up, and what it may not read."""

import copy
from collections import Counter

import pytest

from support.games import HARBOUR_RUN, positions, scenario_of, table_of
from support.sets import own_rules
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.state.columns import STACK


def column(game, key):
    return game._state[game._model.world.column[key]]


def holds(game, code):
    return game._model.runner.function(code)(game._state)


def test_guesses_differ_in_the_number_of_hidden_cards_the_deck_and_the_unknown_links():
    scenario = scenario_of(HARBOUR_RUN, "first_run", 1, ("hidden_map",))
    view = scenario.start(0).view(1)
    guesses = [Facts(scenario).guess(view, seed) for seed in range(30)]
    assert len({sum(map(len, column(each, "location.situations"))) for each in guesses}) > 1
    assert len({tuple(column(each, "table.deck")) for each in guesses}) == 30
    assert len({tuple(column(each, "location.links")) for each in guesses}) > 1


def test_a_guess_reads_neither_the_stack_nor_an_unknown_link():
    table = table_of(HARBOUR_RUN)
    other = copy.deepcopy(table)
    places = other["entries"]["location"]
    places["market"]["links"].remove("location.harbour")
    places["harbour"]["links"].remove("location.market")
    other["entries"]["scenario"]["first_run"]["stack.situations"] = ["situation.squall"]
    scenarios = [Scenario(each, "first_run", ["hidden_map"]) for each in (table, other)]
    view = scenarios[0].start(0).view(1)
    for seed in range(5):
        assert Facts(scenarios[0]).guess(view, seed)._state == Facts(scenarios[1]).guess(view, seed)._state


@pytest.mark.parametrize("variants", [(), ("face_down",), ("hidden_map",), ("face_down", "hidden_map")])
def test_a_guess_of_the_crew_rules_could_have_come_about(variants):
    scenario = scenario_of(HARBOUR_RUN, "in_the_fog", 1, variants)
    program = scenario._model.program
    world, cards = program.world, table_of(HARBOUR_RUN)["entries"]["situation"]
    for seed in range(5):
        for game in positions(scenario, seed, 4)[:-1]:
            guess = Facts(scenario).guess(game.view(1), seed)
            s, seat, lying = guess._state, world.seats[0], column(guess, "location.situations")
            assert sum(map(len, lying)) <= 4
            for place in world.pieces("location"):
                assert holds(guess, ["value", "reachable", ["const", place]])
                for card in lying[place]:
                    written = cards[world.label(card, "situation")]
                    assert world.key_of[place] in written.get("places", [world.key_of[place]])
                    if not scenario._model.runner.knowledge.sees(
                        s, seat, card
                    ) and scenario._model.runner.knowledge.sees(s, seat, place):
                        assert not holds(guess, ["value", "location.present", ["const", place]])
                        assert written["type"] != "threat" or "appears" in written
                        assert scenario._model.runner.knowledge.notices(s, seat, card) or "face_down" not in variants


def test_the_other_hand_is_either_unseen_card_about_equally_often():
    scenario = scenario_of("kuhn-poker")
    game = scenario.start(0)
    hands = Counter(
        column(Facts(scenario).guess(game.view(1), seed), "seat.hand")[game._seat(2)] for seed in range(200)
    )
    assert len(hands) == 2
    assert column(game, "seat.hand")[game._seat(1)] not in hands
    assert min(hands.values()) > 70


SEALED_BIDS = """
phases: {talk: {}}
actions: {pass: {does: end turn}}
procedures:
  compare:
    params: {one: number, other: number}
    does: |
      offer talk to everyone
      win seats[1 if one > other else 2]
flow:
  players: 2
  round: |
    let traitor = random(seats)
    ask seats[1] for bid in 1..9
    let doubled = bid * 2
    let high = no
    if bid > 5 then high = yes
    ask seats[2] for answer in 1..9
    compare(doubled, answer)
"""


def test_an_answer_and_all_that_follows_from_it_stay_with_the_seat_that_gave_it(tmp_path):
    scenario = Scenario(compile_set(own_rules(tmp_path, SEALED_BIDS)))
    games = [scenario.start(seed) for seed in range(9)]
    for bid, game in enumerate(games, 1):
        game.play(f"pick {bid}")
    assert all(game.view(2) == games[0].view(2) for game in games)
    for game in games:
        game.play("pick 9")
    assert all(game.view(2) == games[0].view(2) for game in games)

    def compared(seat):
        return {Facts(scenario).guess(games[2].view(seat), seed)._state[STACK][-1][2][:2] for seed in range(60)}

    assert compared(1) == {(6, answer) for answer in range(1, 10)}
    assert compared(2) == {(2 * bid, 9) for bid in range(1, 10)}
