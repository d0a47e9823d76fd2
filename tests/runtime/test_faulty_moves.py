"""A legal move at which the rules fail is reported by a playtest, and told by its replay."""

import pytest

from support.playtests import simulated
from support.sets import own_rules, run
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.bots.lineup import Lineup

RULES = """
    kinds:
      table: {single: yes, changing: {secret: {type: number, seen: secret}, bid: number}}
    phases: {turn: {}}
    flow:
      players: 1
      setup: table.secret = 7
      round: |
        offer turn to seats
        win seats
    actions:
      gamble: {does: table.bid = 1 / (table.bid * table.secret)}
      rest: {does: end turn}
"""
HINTS = "    bots: {progress: table.bid}\n"


@pytest.mark.parametrize("hints", ["", HINTS], ids=["tree", "beam"])
def test_the_planner_hides_no_fault(tmp_path, hints):
    found = simulated(own_rules(tmp_path, RULES + hints), "--games", 1, "--strength", 1, status=1)
    assert "divided by zero. The move was `1 gamble`" in found["faults"][0]["problem"]


def test_a_fault_in_a_guess_is_none(tmp_path):
    rules = RULES.replace("1 / (table.bid * table.secret)", "1 / (1 if table.secret == 7 else 0)")
    lineup = Lineup(Scenario(compile_set(own_rules(tmp_path, rules + HINTS))).start(0), {1: "planner"}, 1)
    assert lineup.next_move() == ("rest", 1)
    assert lineup.bots[1].suspects == {"gamble"} and lineup.avoided_fault() is None


def test_the_replay_tells_the_fault_that_was_reported(tmp_path):
    folder = own_rules(tmp_path, RULES.replace("does: end turn", "does: table.bid = 2 / table.bid"))
    for fault in simulated(folder, "--games", 4, "--bot", "random", status=1)["faults"]:
        assert "`1 gamble`" in fault["problem"]
        told = run("replay", fault["replay"], "--trace", "--secrets").output
        assert "Player 1: gamble" in told and "the rules fail here. A number was divided by zero." in told
    kept = run("replay", fault["replay"], "--trace").output
    assert "--secrets tells which" in kept and "gamble" not in kept
