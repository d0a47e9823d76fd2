"""An author learns from `test` and `replay` alone why a card does nothing."""

import json
import re
from textwrap import dedent, indent

import pytest

from support.sets import card, islands, own_rules, run, write
from vlastovka.compiler import compile_set
from vlastovka.compiler.build import build
from vlastovka.compiler.examples.running import run_example
from vlastovka.compiler.formats import as_annotations, as_json
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee.traces import Traces, trace_lines

AT_HOME = "{opening: 1, stack: {situations: [storm], placements: [home]}}"
RESOLVED = "[{play: resolve storm}]"
SAILED = "[{play: [board ada, sail port]}]"


def example(steps, given=AT_HOME):
    return f"examples:\n  it:\n    with: {given}\n    steps: {steps}\n"


def told(folder, *options):
    """Without the places in the bundled rules, which may move."""
    return re.sub(r"  \((rules|fellowship)/.*\)", "", run("test", folder, "--lang", "en", *options).output)


def assert_told(output, expected):
    """The lines follow one another, nested as they are here."""
    expected = dedent(expected).strip("\n")
    assert any(f"\n{indent(expected, ' ' * depth)}\n" in output for depth in range(0, 20, 2)), output


CREW_CARDS = {
    "a trigger's condition": (
        "on resolved(this) when team.round > 0 and this.place == home do team.effort += 2",
        RESOLVED,
        """
        storm: on resolved does not apply: its condition does not hold  (extra.yaml:8)
          `this.place == home` does not hold: this.place = nothing, this = storm
        """,
    ),
    "a condition that was folded away": (
        "on resolved(this) when scenario.rounds > 5 do team.effort += 2",
        RESOLVED,
        """
        storm: on resolved does not apply: its condition does not hold  (extra.yaml:8)
          `scenario.rounds > 5` does not hold: scenario.rounds = 3
        """,
    ),
    "the wrong event": (
        "on expired(this) do team.effort += 2",
        RESOLVED,
        "storm: on expired does not apply: what it waits for has not happened here  (extra.yaml:8)",
    ),
    "a card that has just left": (
        "on resolved do team.effort += 2",
        RESOLVED,
        "storm: on resolved does not apply: the card is not in play (it lies in: table.discards)  (extra.yaml:8)",
    ),
    "effects that do nothing": (
        """\
        on resolved(this)
          if team.round > 1
            if scenario.rounds > 4 then team.effort += 1
          if scenario.rounds > 5 then team.effort += 1
          for who in vehicle.passengers do team.effort += 1
          team.effort += 2
          if team.round == 1
            stop
          if scenario.rounds > 6 then team.effort += 1""",
        RESOLVED,
        """
          storm: on resolved fires  (extra.yaml:8)
            the condition on this line does not hold  (extra.yaml:9)
              `team.round > 1` does not hold: team.round = 1
            the condition on this line does not hold  (extra.yaml:11)
              `scenario.rounds > 5` does not hold: scenario.rounds = 3
            this line changes nothing: vehicle.passengers = [], vehicle = gull  (extra.yaml:12)
            team.effort: 9 → 11  (extra.yaml:13)
            stop  (extra.yaml:15)
        """,
    ),
    "shares in a cost": (
        "modify cost of sail times 2\nmodify cost of sail by 2\nmodify cost of sail to 0 when to != port",
        SAILED,
        """
        cost of sail(port) = 6, and before modifiers 1
          storm: modify cost of sail by 2 → 3  (extra.yaml:9)
          storm: modify cost of sail times 2 → 6  (extra.yaml:8)
          storm: modify cost of sail does not apply: its condition does not hold  (extra.yaml:10)
            `to != port` does not hold: to = port
        paid from team.effort: 10 → 4
        """,
    ),
    "a forbidding rule": (
        "forbid sail when count(vehicle.passengers) < 2",
        "[{play: board ada}, {refuse: sail port}]",
        """
        refused (forbidden): “Storm” forbids that.  (extra.yaml:8)
          storm: forbid sail applies  (extra.yaml:8)
            `count(vehicle.passengers) < 2` holds: count(vehicle.passengers) = 1, vehicle.passengers = [ada], vehicle = gull
        """,  # noqa: E501
    ),
    "a waiver": (
        "waive piloted of sail when to == rock",
        "[{refuse: sail port}]",
        """
        `any x in vehicle.passengers where can(x, pilot)` does not hold: vehicle.passengers = [], vehicle = gull
        storm: waive piloted of sail does not apply: its condition does not hold  (extra.yaml:8)
          `to == rock` does not hold: to = port
        """,
    ),
    "a lasting rule": (
        "on resolved(this) do modify cost of sail by 1 until sail",
        "[{play: [resolve storm, board ada, sail port]}]",
        """
          storm: modify cost of sail by 1 → 2  (extra.yaml:8)
        paid from team.effort: 9 → 7
        storm: modify cost of sail ends  (extra.yaml:8)
        """,
    ),
    "a skipped question": (
        "on resolved(this) do ask seats[1] for who in characters where who == bo",
        RESOLVED,
        "player 1 is not asked, as the only answer is bo  (extra.yaml:8)",
    ),
    "a fault": (
        "on resolved(this)\n  team.effort += 1\n  team.effort = 1 / (team.round - 1)",
        RESOLVED,
        "team.effort: 9 → 10  (extra.yaml:9)",
    ),
}


@pytest.mark.parametrize(("rules", "steps", "expected"), CREW_CARDS.values(), ids=CREW_CARDS)
def test_a_trace_tells_what_a_card_did_or_why_not(rules, steps, expected, tmp_path):
    output = told(islands(tmp_path, card(rules) + example(steps)), "--trace")
    assert_told(output, expected)
    assert "rounds > 4" not in output and "rounds > 6" not in output
    assert ("the rules fail here" in output) == ("1 / " in rules)


def test_a_card_that_is_not_in_the_game(tmp_path):
    rules = card("modify cost of sail by 1")
    left_out = islands(tmp_path, rules + example(SAILED, "{deck: [chart]}"))
    assert "storm" not in told(left_out, "--trace")
    assert "does not apply: its card, scenario or variant is no part of this game" in told(left_out, "--card", "storm")


def test_a_card_that_not_everyone_knows(tmp_path):
    rules = """
        kinds:
          seat: {zones: {hand: {type: charm, seen: owner}}}
          charm: {section: charms}
        phases: {day: {}}
        actions:
          wait: {does: end turn}
        flow:
          players: 2
          setup: put charms in seats[1].hand
          round: offer day to seats
    """
    luck = "charms: {luck: {name: Luck, rules: on wait do win me}}\nexamples: {it: {steps: [{play: wait}]}}"
    output = told(write(own_rules(tmp_path, rules), {"luck.yaml": luck}), "--card", "luck")
    assert "luck: on wait does not apply: not every player knows the card (it lies in: seat#1.hand)" in output


def test_a_long_loop_has_a_short_trace_and_what_follows_it_is_told(tmp_path):
    rules = card("on resolved(this)\n  repeat 20000 times do team.effort += 1\n  team.effort = 3")
    output = told(islands(tmp_path, rules + example("[{play: resolve storm}, {expect: team.effort == 4}]")))
    assert len(output.splitlines()) < 70
    assert "team.effort: 20009 → 3" in output and "too long to be told in full" in output


def test_explaining_draws_no_chance(tmp_path):
    rules = "on resolved(this)\n  let roll = random(1..1000)\n  if random(1..9) > 9 then stop\n  team.effort = roll"
    game = (scenario := Scenario(compile_set(islands(tmp_path, card(rules))))).start(0)
    while "resolve storm" not in game.moves():
        game = scenario.start(game._seed + 1)
    lines = "\n".join(trace_lines(Traces(scenario).move(game, "resolve storm"), scenario._words.interface))
    game.play("resolve storm")
    (effort,) = [piece["fields"]["effort"] for piece in game.view(1)["pieces"] if piece["kind"] == "team"]
    assert f"x = {effort} " in lines and f"→ {effort} " in lines


def test_a_failing_example_tells_only_its_last_move_in_every_format(tmp_path):
    rules = card('on resolved(this) when "::error ##[x]" == "" or team.round > 1 do team.effort += 2')
    steps = "[{play: [board ada, resolve storm]}, {expect: team.effort == 11}]"
    folder = islands(tmp_path, rules + example(steps))
    output = told(folder)
    assert "Player 1: resolve storm" in output and "board ada" not in output.partition("fix:")[2]
    assert "Expected: `team.effort == 11` does not hold: team.effort = 9" in output
    assert "##[" not in output
    assert "se neuplatní: podmínka není splněna" in run("test", folder, "--lang", "cs").output
    assert "nie działa: warunek nie jest spełniony" in run("test", folder, "--lang", "pl").output

    built = build(folder, "set")
    assert not run_example(built.table, built.examples[0], built.report)
    errors = [each for each in built.report.diagnostics if each.severity == "error"]
    (error,) = json.loads(as_json(errors))["diagnostics"]
    assert any("`team.round > 1` does not hold" in note["message"] for note in error["related"])
    (annotation,) = as_annotations(errors).splitlines()
    assert "`team.round > 1` does not hold" in annotation and "##[" not in annotation


@pytest.mark.parametrize(("option", "meant"), [("--card=strom", "storm"), ("--example=itt", "it")])
def test_a_misspelt_name_is_wrong_usage(option, meant, tmp_path):
    result = run("test", islands(tmp_path, card("modify cost of sail by 1") + example(SAILED)), option)
    assert result.exit_code == 2 and f"Did you mean {meant}?" in result.output


@pytest.mark.slow
def test_a_large_game_tells_only_of_the_cards_that_matter():
    output = told("fellowship", "--trace", "--example", "golem_stoi_gdzie_go_postawiono")
    assert "golem: forbid travel applies" in output and "does not apply" not in output
    assert output.endswith("1 passed, 0 failed\n")


def test_replay_keeps_the_secrets_of_an_unfinished_game(tmp_path):
    save = tmp_path / "hand.json"
    run("play", "kuhn-poker", "--seed", 1, "--save", save, input="check\nbet\n")
    unfinished = run("replay", save, "--trace").output
    assert "seat#2.stake: 1 → 2" in unfinished and not re.search("jack|queen|king", unfinished, re.IGNORECASE)
    run("play", "--load", save, input="fold\n")
    assert re.search(r"(jack|queen|king): table.deck → seat#1.hand", run("replay", save, "--trace").output)


def test_replay_keeps_a_secret_that_only_a_local_holds(tmp_path):
    rules = """
        flow:
          players: 1
          round: |
            let secret = random(1000..9999)
            ask seats[1] for guess in 1..3
            if secret > 10000 + guess then win seats
    """
    folder, save = own_rules(tmp_path / "set", rules), tmp_path / "game.json"

    assert run("play", folder, "--save", save, input="pick 1\n").exit_code == 0
    assert "has secrets" in run("replay", save, "--trace").output


@pytest.mark.parametrize(
    ("condition", "is_told"),
    [
        ("team.round > 1", True),
        ("first(table.deck) == chart", False),
        ("any x in situations where x.place == rock", False),
    ],
)
def test_a_seat_is_told_why_not_only_if_the_reason_is_open(condition, is_told, tmp_path):
    stacked = ("paths: 1", "paths: 1\n    opening: 1\n    stack: {situations: [storm], placements: [home]}")
    folder = islands(tmp_path, card(f"on board when {condition} do team.effort += 1"), stacked)
    scenario = Scenario(compile_set(folder))
    own, seats = (json.dumps(Traces(scenario, seat=seat).move(scenario.start(0), "board ada")) for seat in (None, 1))
    assert "on board" in own
    assert ("on board" in seats) == (condition in seats) == is_told


def test_an_author_may_ask_for_the_secrets_of_an_unfinished_game(tmp_path):
    save, options = tmp_path / "game.json", ("--card", "storm")
    run("play", islands(tmp_path / "set", card("on aged do team.effort += 1")), "--save", save, input="board ada\n")
    kept = run("replay", save, *options).output
    assert "--secrets" in kept and "storm: on aged" not in kept
    assert "storm: on aged does not apply" in run("replay", save, *options, "--secrets").output


BIDDING = """\
    phases: {turn: {}}
    flow: {players: 1, round: offer turn to seats}
    actions:
      bid:
        params:
          low: {type: number, from: 1..2}
          high: {type: number, from: low..3}
"""


def test_a_refusal_by_from_tells_its_value(tmp_path):
    write(own_rules(tmp_path, BIDDING), {"examples.yaml": "examples: {it: {steps: [{play: bid 2 1}]}}"})
    output = run("test", tmp_path, "--lang", "en").output
    assert "refused (known): There is no “1” to choose here." in output
    assert "`high` is chosen from `low..3`, which is [2, 3]  (rules/ruleset.yaml:10)" in output
    scenario = Scenario(compile_set(tmp_path))
    assert Traces(scenario, seat=1).move(scenario.start(0), "bid 2 1")["inside"][0]["inside"] == []


def test_a_trace_and_a_fault_give_paths_from_the_folder_of_the_set(tmp_path):
    own_rules(tmp_path, BIDDING + "        does: repeat 1 / (high - low) times do end turn\n")
    manifest = (tmp_path / "set.yaml").read_text("utf-8").replace("./rules", "../rules")
    write(tmp_path, {"game/set.yaml": manifest + "examples: {it: {steps: [{play: bid 2 2}]}}"})
    output = run("test", tmp_path / "game", "--lang", "en").output
    assert "it: ../rules/ruleset.yaml:11: A number" in output and "bid 2 2  (../rules/ruleset.yaml:7)" in output
