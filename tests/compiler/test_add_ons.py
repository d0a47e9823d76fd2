"""An add-on changes what its host has, and several are played together."""

from pathlib import Path

import pytest

from support.sets import diagnostics, islands, run, write
from vlastovka.compiler import compile_set


def add_on(folder, name, content="", extends="../islands"):
    islands(folder / "islands")
    return write(folder / name, {"set.yaml": f"format: 1\nname: {name}\nlanguage: en\nextends: {extends}\n{content}\n"})


def together(folder, one, other):
    add_on(folder, "one", one)
    add_on(folder, "other", other)
    return add_on(folder, "both", extends="[../one, ../other]")


def place(diagnostic):
    return "/".join(Path(diagnostic.file).parts[-2:])


def entries(folder, kind):
    return compile_set(folder)["entries"][kind]


def test_a_change_states_only_what_differs_and_leaves_the_host_as_it_was(tmp_path):
    folder = add_on(tmp_path, "hard", "changes: {situations: {Chart: {effort: 5, name: Torn Chart}}}")
    before = entries(tmp_path / "islands", "situation")["chart"]
    assert (before["effort"], entries(folder, "situation")["chart"]) == (2, before | {"effort": 5})
    assert compile_set(folder)["texts"]["en"]["situations.chart.name"] == "Torn Chart"


def test_a_change_of_a_scenario_reaches_those_that_are_based_on_it(tmp_path):
    content = "changes: {scenarios: {trip: {rounds: 9}}}\nscenarios: {back: {name: Back, based_on: trip}}"
    assert {each["rounds"] for each in entries(add_on(tmp_path, "long", content), "scenario").values()} == {9}


def test_nothing_takes_a_field_away(tmp_path):
    add_on(tmp_path, "one", "changes: {situations: {chart: {places: [rock]}}}")
    folder = add_on(tmp_path, "two", "changes: {situations: {chart: {places: nothing}}}", "../one")
    assert entries(folder, "situation") == entries(tmp_path / "islands", "situation")


def test_a_change_gives_a_card_rules(tmp_path):
    folder = add_on(tmp_path, "calm", "changes: {situations: {chart: {text: No sailing., rules: forbid sail}}}")
    assert run("play", tmp_path / "islands", input="board ada\nsail rock\n").exit_code == 0
    assert run("play", folder, input="board ada\nsail rock\n").exit_code == 1


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("situations: {chrat: {effort: 1}}", "unknown-name"),
        ("situations: {chart: {efort: 1}}", "unknown-key"),
        ("situations: {chart: {needs: [flying]}}", "unknown-name"),
        ("situations: {chart: {effort: nothing}}", "wrong-type"),
        ("situatons: {chart: {effort: 1}}", "unknown-key"),
    ],
)
def test_a_wrong_change_is_one_error_in_the_add_on(tmp_path, change, code):
    found = diagnostics(add_on(tmp_path, "wrong", f"changes: {{{change}}}"))
    assert [(each.code, place(each), each.line) for each in found] == [(code, "wrong/set.yaml", 5)]


def test_an_id_of_the_host_is_one_error_that_tells_of_changes(tmp_path):
    (error,) = diagnostics(add_on(tmp_path, "again", "situations: {chart: {effort: 5}}"))
    assert (place(error), "`changes`" in error.help) == ("again/set.yaml", True)


def test_two_add_ons_are_played_together(tmp_path):
    content = "situations: {ID: {name: ID, type: threat, needs: sailing, effort: 1}}\nchanges: {scenarios: {trip: "
    folder = together(
        tmp_path, content.replace("ID", "reef") + "{rounds: 9}}}", content.replace("ID", "fog") + "{effort: 4}}}"
    )
    assert diagnostics(folder) == []
    trip = entries(folder, "scenario")["trip"]
    assert (set(entries(folder, "situation")), trip["rounds"], trip["effort"]) == ({"chart", "reef", "fog"}, 9, 4)
    assert run("play", folder, input="end_round\n").exit_code == 0


def test_two_add_ons_that_each_switch_a_part_on_have_both(tmp_path):
    one, other = (f"changes: {{scenarios: {{trip: {{variants: [{part}]}}}}}}" for part in ("flood", "plague"))
    assert entries(together(tmp_path, one, other), "scenario")["trip"]["variants"] == ["flood", "plague"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("changes: {scenarios: {trip: {rounds: 9}}}", "changes: {scenarios: {trip: {rounds: 8}}}"),
        ("locations: {bay: {name: Bay, links: home}}", "locations: {bay: {name: Cove, links: rock}}"),
    ],
)
def test_a_clash_is_one_error_in_the_later_add_on_that_names_the_other(tmp_path, one, other):
    (error,) = diagnostics(together(tmp_path, one, other))
    assert (error.code, place(error)) == ("duplicate", "other/set.yaml")
    assert "one/set.yaml:5" in error.message


def test_the_same_change_twice_is_no_clash(tmp_path):
    change = "changes: {scenarios: {trip: {rounds: 9}}}"
    assert diagnostics(together(tmp_path, change, change)) == []


def test_add_ons_for_different_rules_do_not_go_together(tmp_path):
    (error,) = diagnostics(add_on(tmp_path, "both", extends="[../islands, tic-tac-toe]"))
    assert (error.code, place(error), error.line) == ("bad-value", "both/set.yaml", 4)
