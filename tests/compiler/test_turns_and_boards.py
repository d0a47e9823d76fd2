"""`turns: yes`, `grid`, and the small forms that came with them."""

import pytest

from support.sets import diagnostics, own_rules, run, write
from vlastovka.compiler import compile_set
from vlastovka.runtime import RuleFault, Scenario
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.showing.sight import Sight

IDLE = "phases: {turn: {}}\nactions: {wait: {does: end turn}}\n"
WAITING = "flow: {players: 1, round: offer turn to seats}\n" + IDLE


def scenario_with(folder, rules, players=None):
    return Scenario(compile_set(own_rules(folder, rules)), players=players)


def assert_hold(folder, rules, claims, given="let nothing_much = 0"):
    """Each claim is a step of an example, so a false one is told by its line."""
    steps = "".join(f"      - expect: '{claim}'\n" for claim in claims)
    folder = own_rules(folder, rules)
    write(folder, {"claims.yaml": f"examples:\n  claims:\n    steps:\n      - given: '{given}'\n{steps}"})
    result = run("test", folder)
    assert (result.exit_code, "1 passed" in result.output) == (0, True), result.output


def board(grid):
    return f"kinds: {{cell: {{section: cells, grid: {grid}, changing: {{taken: switch}}}}}}\n{WAITING}"


def test_a_square_grid(tmp_path):
    claims = [
        "count(cells) == 12 and c4.column == 3 and c4.row == 4",
        "cell_at(2, 3) == b3 and cell_at(4, 1) == nothing and cell_at(0, 2) == nothing and cell_at(1, 5) == nothing",
        "b2.neighbours == [b1, c2, b3, a2] and a1.around == [b1, b2, a2]",
        "step(b2, north_east) == c1 and step(a1, west) == nothing and opposite(south_west) == north_east",
        "ray(a4, north_east) == [b3, c2] and ray(a1, north) is empty and line(b2, south) == [b1, b2, b3, b4]",
        "top_edge == [a1, b1, c1] and right_edge == [c1, c2, c3, c4]",
        "in_a_row(b2, [a1, b2, c3, b1]) == 3 and in_a_row(b2, [b2, b4]) == 1",
        "group(a1, [a1, b1, b2, c3, a4]) == [a1, b1, b2]",
    ]
    assert_hold(tmp_path, board("3x4"), claims)


def test_a_hex_grid(tmp_path):
    claims = [
        "b2.neighbours == [c1, c2, b3, a3, a2, b1] and a1.neighbours == [b1, a2]",
        "ray(c1, south_west) == [b2, a3] and opposite(east) == west",
        "group(c1, [c1, b2, a3, c3]) == [c1, b2, a3]",
    ]
    assert_hold(tmp_path, board("hex 3x3"), claims)


def test_rows_beyond_nine_are_in_their_places(tmp_path):
    assert_hold(tmp_path, board("2x12"), ["step(a9, south) == a10 and last(left_edge) == a12"])


def test_a_set_may_give_a_cell_its_fields(tmp_path):
    rules = "kinds: {cell: {section: cells, grid: 2x2, printed: {toll: {type: number, default: 1}}}}\n"
    folder = own_rules(tmp_path, rules + WAITING.replace("players: 1", "players: 1, score: b2.toll + a1.toll"))
    write(folder, {"cells.yaml": "cells: {b2: {name: Bridge, toll: 5}}"})
    cells = compile_set(folder)["entries"]["cell"]
    assert (cells["b2"], cells["a1"]) == ({"column": 2, "row": 2, "toll": 5}, {"column": 1, "row": 1})
    write(folder, {"cells.yaml": "cells: {c3: {toll: 5}}"})
    assert [each.code for each in diagnostics(folder)] == ["unknown-name"]


def test_a_board_is_shown_as_one_unasked(tmp_path):
    scenario = scenario_with(tmp_path, board("2x2"))
    (panel,) = Sight(Facts(scenario).words, scenario.start(0).view(1), ()).panels
    assert (panel["as"], panel["fields"]) == ("grid", ["column", "row", "taken"])


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (board("27x2"), "bad-value"),
        (board("round"), "bad-value"),
        (board("2x2").replace("section: cells, ", ""), "missing-field"),
        (board("2x2").replace("changing: {taken: switch}", "printed: {toll: number}"), "missing-field"),
        (board("2x2") + "values: {ray: 3}", "duplicate"),
        (board("2x2").replace("}}}\n", "}}, other: {section: others, grid: 2x2}}\n", 1), "duplicate"),
    ],
)
def test_a_mistake_in_a_grid_is_one_error(tmp_path, rules, code):
    assert [each.code for each in diagnostics(own_rules(tmp_path, rules))] == [code]


TURNS = """
flow:
  players: 4
  turns: yes
  round: |
    repeat until count(remaining) == 1
      offer turn to turns.active
      next_turn()
    win remaining
phases: {turn: {}}
actions:
  wait: {does: end turn}
  leave: {does: "me.out = yes\\nend turn"}
  hurry: {does: "another_turn(me)\\nend turn"}
  turn_back: {does: "turns.order = reversed(turns.order)\\nend turn"}
"""


def test_turns_go_round_skip_turn_back_and_repeat(tmp_path):
    game, movers = scenario_with(tmp_path, TURNS).start(0), []
    for move in ("wait", "leave", "hurry", "wait", "wait", "wait", "turn_back", "leave", "leave"):
        movers += game.to_act
        game.play(move)
    assert (movers, game.winners) == ([1, 2, 3, 3, 4, 1, 3, 1, 4], (3,))


def test_the_neighbours_of_a_seat(tmp_path):
    claims = ["seats[1].next == seats[3] and seats[3].previous == seats[1] and seats[1].previous == seats[4]"]
    claims += ["seats[3].rivals == [seats[4], seats[1]] and seats[2].next == seats[3]"]
    assert_hold(tmp_path, TURNS, claims, given="seats[2].out = yes")


def test_ranking_and_cutting_lists(tmp_path):
    claims = [
        "(best n in [3, -4, 1, 4] by n * n) == [-4, 4] and (worst n in [3, -4, 1] by n) == [-4]",
        "(sorted n in [13, 2, 3, 21] by n mod 10) == [21, 2, 13, 3] and (best n in 1..0 by n) is empty",
        "(those n in [1, 2, 9, 1] while n < 5) == [1, 2]",
        "top(2, [5, 6, 7]) == [5, 6] and top(-1, [5]) is empty and reversed(1..3) == [3, 2, 1]",
        'spot(-1, 2) == "-1,2" and column_of(spot(-1, 2)) == -1 and row_of("north") == 0',
    ]
    assert_hold(tmp_path, WAITING, claims)


def test_a_loop_that_never_ends_names_its_line(tmp_path):
    rules = WAITING.replace("end turn}", "repeat until me == nothing do let x = 1}")
    scenario = scenario_with(tmp_path, rules)
    scenario._model.runner.most_steps = 10_000
    with pytest.raises(RuleFault, match=r"ruleset.yaml:6: .*too many steps"):
        scenario.start(0).play("wait")


def test_the_new_words_may_still_be_names(tmp_path):
    rules = """
    kinds: {turns: {single: yes, changing: {sorted: number}}, spot: {section: spots}}
    values: {best: 2, worst: "[1]", top: 3, remaining: 1, reversed: {params: {n: number}, is: 0 - n}, while: 1}
    flow:
      players: 1
      setup: |
        let until = 2
        repeat until times do turns.sorted += best
        repeat until + 1 times do turns.sorted += top
        if best not in worst then turns.sorted += reversed(while)
      round: offer turn to seats
    phases: {turn: {}}
    actions: {wait: {does: end turn}}
    """
    assert_hold(tmp_path, rules, ["turns.sorted == 2 * 2 + 3 * 3 - 1"])


def test_each_row_of_hexagons_is_drawn_half_a_cell_further_right():
    lines = run("play", "hex", input="").output.splitlines()
    a1, b1, a2 = (next(line.index(name) for line in lines if name in line) for name in ("A1", "B1", "A2"))
    assert 2 * (a2 - a1) == b1 - a1 > 0
