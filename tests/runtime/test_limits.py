"""Rules that run away end in an error that names their line, and leave the game as it was."""

import pytest

from support.games import everything_shown
from support.sets import card, diagnostics, islands, own_rules
from vlastovka.compiler import compile_set
from vlastovka.runtime import RuleFault, Scenario

RUNAWAYS = {
    "on aged do announce aged": "Triggers keep setting each other off",
    "on aged do team.effort = 1 / (team.round - 1)": "divided by zero",
    "on aged do repeat 99 times do team.effort = team.effort * 99": "A number grew",
    "on aged do repeat 99 times do team.effort += team.effort": "A number grew",
    "on aged do repeat 999999999 times do team.effort = 1": "steps",
    "on aged do repeat 9999 times do repeat 9999 times do team.effort = 1": "steps",
    "on aged when any a in 1..9999 where any b in 1..9999 where a + b < team.round do stop": "steps",
    "on aged do arrive(chart, nothing)": "of nothing. That happened in rules/crew/dealing.yaml",
    "on aged do put ada in first(locations - locations).ashore": "of nothing",
}


@pytest.mark.slow
@pytest.mark.parametrize("rule", RUNAWAYS)
def test_a_runaway_move(tmp_path, rule):
    game = Scenario(compile_set(islands(tmp_path, card(rule)))).start(0)
    before = everything_shown(game)
    with pytest.raises(RuleFault, match=rf"^extra.yaml:8: .*{RUNAWAYS[rule]}"):
        game.play("end_round")
    assert everything_shown(game) == before


def test_a_list_that_doubles(tmp_path):
    rules = "on aged\n  let all_of = [1]\n  repeat 99 times do all_of += all_of"
    with pytest.raises(RuleFault, match=r"extra.yaml:10: .*steps"):
        Scenario(compile_set(islands(tmp_path, card(rules)))).start(0).play("end_round")


def test_a_round_that_never_waits_is_found_by_validate(tmp_path):
    (found,) = diagnostics(own_rules(tmp_path, "flow: {players: 1, round: let x = 1}"))
    assert (found.code, found.line) == ("rule-fault", 4)


@pytest.mark.slow
def test_values_that_double_their_work(tmp_path):
    chain = "".join(f"  v{n}: v{n + 1} + v{n + 1}\n" for n in range(40))
    rules = f"kinds: {{seat: {{changing: {{n: number}}}}}}\nflow: {{players: 1, round: let x = v0}}\nvalues:\n{chain}"
    (found,) = diagnostics(own_rules(tmp_path, rules + "  v40: first(seats).n\n"))
    assert "steps" in found.message


def test_too_many_moves(tmp_path):
    rules = """
    flow: {players: 1, round: offer turn to seats}
    phases: {turn: {}}
    actions:
      name:
        params: {a: &n {type: number, from: 1..200}, b: *n, c: *n}
    """
    (found,) = diagnostics(own_rules(tmp_path, rules))
    assert "20,000 moves" in found.message


def test_a_requirement_faults_though_a_later_one_has_always_failed(tmp_path):
    rules = """
    kinds: {table: {single: yes, changing: {left: {type: number, default: 2}, right: {type: number, default: 1}}}}
    flow: {players: 1, round: offer turn to seats}
    phases: {turn: {}}
    actions:
      take: {does: table.left -= 1}
      share: {requires: {first: 6 / table.left > 0, second: 6 / table.right < 0}}
    """
    game = Scenario(compile_set(own_rules(tmp_path, rules))).start(0)
    game.play("take")
    game.play("take")
    with pytest.raises(RuleFault, match="divided by zero"):
        game.moves()


def test_too_many_pieces(tmp_path):
    cards = "".join(f"  c{n}: {{name: C, type: path, needs: [], effort: 1, copies: 1000}}\n" for n in range(101))
    (found,) = diagnostics(islands(tmp_path, f"situations:\n{cards}"))
    assert "100,000 pieces" in found.message


def test_a_phase_in_which_nobody_can_move(tmp_path):
    (found,) = diagnostics(own_rules(tmp_path, "phases: {turn: {}}\nflow: {players: 1, round: offer turn to seats}"))
    assert (found.line, "Nobody has a legal move" in found.message) == (5, True)


def test_a_limit_in_a_requirement_names_its_line(tmp_path):
    rules = """
    kinds: {table: {single: yes, changing: {n: number}}}
    flow: {players: 1, round: offer turn to seats}
    phases: {turn: {}}
    actions:
      grow:
        requires:
          few: count(1..table.n) >= 0
        does: table.n = 3000000
    """
    game = Scenario(compile_set(own_rules(tmp_path, rules))).start(0)
    game.play("grow")
    with pytest.raises(RuleFault, match=r"ruleset.yaml:11: .*too many steps"):
        game.moves()


def test_automatic_moves_without_end_name_their_action(tmp_path):
    rules = """
    flow: {players: 1, round: offer turn to seats}
    phases: {turn: {}}
    actions:
      wait: {automatic: no}
    """
    table = compile_set(own_rules(tmp_path, rules))
    table["actions"]["wait"]["automatic"] = ["const", True]  # which `validate` would not have let through
    scenario = Scenario(table)
    scenario._model.runner.most_steps = 50_000
    with pytest.raises(RuleFault, match=r"ruleset.yaml:8: .*too many steps"):
        scenario.start(0)


def test_a_long_loop_takes_steps_in_proportion(tmp_path):
    rules = """
    kinds: {table: {single: yes, changing: {n: number}}}
    flow: {players: 1, round: offer turn to seats, score: table.n}
    phases: {turn: {}}
    actions:
      count:
        does: |
          repeat 200000 times do table.n += 1
          end game
    """
    game = Scenario(compile_set(own_rules(tmp_path, rules))).start(0)
    game.play("count")
    assert game.scores == (200_000,)
