"""The planner finds goals in the rules, whatever a hint says."""

from copy import deepcopy

import pytest

from support.games import TRIAL_SETS, scenario_of, table_of, usual_scenario
from support.sets import own_rules
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.bots.lineup import Lineup
from vlastovka.runtime.bots.study import study_of
from vlastovka.runtime.engine.referee import Facts

# A key must be fetched from one end of a corridor, to open a chest at the other. Each round has two moves.
CORRIDOR = """
kinds:
  room: {section: rooms, printed: {step: number}}
  walker: {single: yes, changing: {at: room, has_key: switch, is_rich: switch, moves: number, naps: number}}
phases: {turn: {}}
flow:
  players: 1
  setup: for room in rooms where room.step == 5 do walker.at = room
  round: |
    repeat 2 times do offer turn to seats
    walker.moves += 2
    if walker.is_rich then win everyone
    if walker.moves >= 20 then end game
actions:
  walk:
    params: {to: room}
    requires: {near: to.step == walker.at.step + 1 or to.step == walker.at.step - 1}
    does: "walker.at = to\\nend turn"
  take:
    requires: {there: walker.at.step == 1}
    does: "walker.has_key = yes\\nend turn"
  unlock:
    requires: {there: walker.at.step == 12, key: walker.has_key}
    does: "walker.is_rich = yes\\nend turn"
  nap: {does: "walker.naps += 1\\nend turn"}
"""


def played(scenario, seed=0, strength=1):
    game = scenario.start(seed)
    lineup = Lineup(game, dict.fromkeys(Facts(scenario).seats, "planner"), strength)
    while move := lineup.next_move():
        game.play(*move)
    return game, lineup


@pytest.mark.parametrize("hint", ["", "bots: {progress: 100 * walker.naps}"], ids=["no hint", "a wrong hint"])
def test_it_fetches_the_key_before_it_goes_to_the_chest(tmp_path, hint):
    folder = own_rules(tmp_path, CORRIDOR + hint)
    rooms = "".join(f"  r{step}: {{name: Room {step}, step: {step}}}\n" for step in range(1, 13))
    (folder / "rooms.yaml").write_text(f"rooms:\n{rooms}", "utf-8")
    assert played(Scenario(compile_set(folder)))[0].winners == (1,)


@pytest.mark.parametrize(
    ("name", "together"), [("fireworks", True), ("boss", True), ("court-letters", False), ("hidden-roles", False)]
)
def test_the_rules_tell_whether_seats_play_together(name, together):
    table = deepcopy(table_of(TRIAL_SETS[name]))
    table["bots"].pop("together", None)
    assert Facts(Scenario(table, **Facts(usual_scenario(TRIAL_SETS[name])).choices)).together is together


def test_among_rivals_only_a_hint_that_follows_the_goal_is_trusted():
    assert study_of(scenario_of("fellowship")).standing.hint_knows_the_goal
    table = deepcopy(table_of("fellowship"))
    table["bots"]["progress"] = ["-", ["const", 0], table["bots"]["progress"]]
    assert not study_of(Scenario(table)).standing.hint_knows_the_goal


def test_a_thousand_bids_cost_no_more_than_ten(tmp_path):
    rules = """
    kinds: {seat: {changing: {bid: {type: number, seen: owner}}}}
    phases: {turn: {}}
    actions:
      bid: {params: {amount: {type: number, between: 1..%d}}, does: "me.bid = amount\\nend turn"}
    flow:
      players: 2
      round: |
        offer turn to seats
        win those player in seats where player.bid == max(seats.bid)
    """
    few, many = (played(Scenario(compile_set(own_rules(tmp_path / str(most), rules % most)))) for most in (10, 1000))
    assert many[1].states <= 1.1 * few[1].states
    assert few[0].winners == many[0].winners == (1, 2)
