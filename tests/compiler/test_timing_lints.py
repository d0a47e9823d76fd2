"""Rules that come too late: a modifier of what was read at setup, and a trigger whose piece has already moved."""

import pytest

from support.sets import card, diagnostics, islands, own_rules
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario


def on_card(rules):
    return card(rules).replace("name: Storm", "name: Storm\n    text: It storms.")


def on_scenario(rules):
    lines = "".join(f"      {line}\n" for line in rules.split("\n"))
    return f"scenarios:\n  odd:\n    name: Odd\n    based_on: trip\n    rules: |\n{lines}"


def warned(folder, code):
    """The lines that get this warning."""
    found = diagnostics(folder)
    assert [each for each in found if each.severity == "error"] == []
    lines = (folder / "extra.yaml" if (folder / "extra.yaml").exists() else folder / "rules/ruleset.yaml").read_text()
    return [lines.split("\n")[each.line - 1].strip() for each in found if each.code == code]


ISLE = "locations: {isle: {name: Isle, links: [port]}}\n"
VALUES = "values:\n  late: team.round > 1\n  sunk: those place in catalogue(location) where place == isle\n"


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        ("modify scenario.map without isle when team.round > 1", True),
        ("modify scenario.map without isle when late", True),
        ("modify scenario.map without isle when ada.place == rock", True),
        ("modify scenario.deck without team.paths", True),
        ("modify scenario.crew without cy when cy.condition == immobile", True),
        ("on aged do modify scenario.map without isle until escaped", True),
        ("on setup do modify scenario.map without isle until escaped", True),
        ("modify sunk with rock when late\nmodify scenario.map without sunk", True),
        ("modify scenario.opening by 1 when team.round > 1", True),
        ("modify scenario.opening by 1 when ada.aboard and team.paths_won > 0", True),
        ("on aged do modify scenario.opening by 1 until escaped", True),
        ("modify scenario.map without isle", False),
        ("modify scenario.map without isle when count(seats) > 2 and scenario.rounds < 4", False),
        ("modify scenario.map without isle when late\nforbid move when to not in scenario.map", False),
        ("modify scenario.opening by 1 when ada.place == home", False),
        ("modify scenario.opening by 1 when team.effort > 5", False),
        ("modify scenario.opening by 1 when not ada.able\non round_began do harm(ada)", False),
        ("modify scenario.opening by 1 when late\nbefore round_began do round = 2", False),
        ("before setup do modify scenario.opening by 1 until aged", False),
        ("modify scenario.arrivals by 1 when late", False),
        ("modify location.links without isle when late", False),
    ],
)
def test_a_modifier_of_what_is_read_only_at_setup(tmp_path, rules, idle):
    folder = islands(tmp_path, ISLE + VALUES + on_scenario(rules))
    assert warned(folder, "setup-only") == rules.split("\n")[:idle]


def test_a_card_is_not_in_play_when_the_pieces_are_chosen_but_a_character_is(tmp_path):
    rule = "modify scenario.map without isle"
    assert warned(islands(tmp_path, ISLE + on_card(rule)), "setup-only") == [rule]
    guide = f"characters:\n  di: {{name: Di, text: Guides., ability: repair, rules: {rule}}}"
    assert warned(islands(tmp_path, ISLE + guide), "setup-only") == []


SIZED = """
settings: {size: {type: number, default: 2}}
kinds: {seat: {changing: {coins: {type: number, default: scenario.size}}}}
flow: {players: 1, round: offer turn to seats}
phases: {turn: {}}
actions: {go: {does: win me, requires: {rich: me.coins > LEAST}}}
rules:
  larger: modify scenario.size by 1
"""


@pytest.mark.parametrize(("least", "idle"), [("0", True), ("scenario.size - 2", False)])
def test_a_default_reads_what_is_printed(tmp_path, least, idle):
    folder = own_rules(tmp_path, SIZED.replace("LEAST", least))
    assert warned(folder, "setup-only") == ["larger: modify scenario.size by 1"] * idle


SPREAD = "procedures:\n  spread:\n    params: {what: situation}\n    does: strike(what.place)\n"


@pytest.mark.parametrize(
    ("extra", "line"),
    [
        (on_card("on expired(this) do strike(this.place)"), "on expired"),
        (on_card("on expired(this) do strike(holder(card, location))"), "on expired"),
        (on_card("on expired(this) when this.place == home do damage()"), "on expired"),
        (on_card("on expired(this)\n  damage()\n  for who in this.place.present do harm(who)"), "for who"),
        (on_card("on expired(this) do spread(this)") + SPREAD, "does: strike"),
        (on_card("on resolved(this) do strike(this.place)"), "on resolved"),
        (on_scenario("on expired do strike(card.place)"), "on expired"),
        (on_scenario("on resolved(chart) do strike(card.place)"), "on resolved"),
        (on_scenario("on resolved when card.type == threat do strike(card.place)"), "on resolved"),
        (on_scenario("on drop do harm(item.carrier)"), "on drop"),
        (on_card("before expired(this) do strike(this.place)"), None),
        (on_card("on expired(this) do strike(place)"), None),
        (on_card("on expired when this.place == place do damage()"), None),
        (on_card("on expired(this)\n  arrive(this, place)\n  strike(this.place)"), None),
        (on_card("on expired(this) do arrive(this, place)\non expired(this) do strike(this.place)"), None),
        (on_card("on dealt(this) do strike(this.place)"), None),
        (on_scenario("on resolved when card.type == opportunity do strike(card.place)"), None),
        (on_scenario("on resolved do strike(card.place)"), None),
        (on_scenario("on load do strike(item.place)"), None),
        (on_scenario("on board do strike(who.place)"), None),
    ],
)
def test_a_trigger_asks_where_a_piece_lies_that_has_been_taken_away(tmp_path, extra, line):
    found = warned(islands(tmp_path, extra), "already-moved")
    assert [each[: len(line or "")] for each in found] == ([line] if line else [])


def test_the_fix_names_the_earlier_trigger_and_the_parameter(tmp_path):
    (found,) = diagnostics(islands(tmp_path, on_card("on expired(this) do strike(this.place)")))
    assert "`before expired`" in found.help
    assert "`place`" in found.help


def test_a_crew_game_starts_in_the_order_that_its_page_gives(tmp_path):
    triggers = ["before setup", "before round_began when round == 1", "on round_began", "on dealt", "on setup"]
    extra = on_scenario("\n".join(f"{each} do announce step({n})" for n, each in reversed([*enumerate(triggers, 1)])))
    extra += """\
events:
  step:
    params: {n: number}
    does: team.steps = team.steps + [n, count(home.ashore), team.effort, count(locations.situations)]
kinds: {team: {changing: {steps: list of number}}}
actions:
  confirm:
    requires:
      in_order: team.steps == [1, 0, 0, 0, 2, 3, 0, 0, 3, 3, 10, 0, 4, 3, 10, 1, 5, 3, 10, 1]
"""
    assert "confirm" in Scenario(compile_set(islands(tmp_path, extra)), "odd").start(1).moves()
