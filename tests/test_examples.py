"""Runs every example in the repository, as `vlastovka test` does."""

import re

import pytest

from support.games import ROOT, sets_below, table_of
from vlastovka.compiler.build import build
from vlastovka.compiler.diagnostics import Report
from vlastovka.compiler.examples.running import run_example

BUILDS = {folder: build(folder, "set") for folder in sets_below("content", "rules", "tests")}
EXAMPLES = [
    pytest.param(each.table, example, id=f"{folder.relative_to(ROOT).as_posix()}-{example.name}")
    for folder, each in BUILDS.items()
    for example in each.examples
]


@pytest.mark.parametrize("folder", BUILDS, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_the_set_has_no_error_or_warning(folder):
    assert [str(each) for each in BUILDS[folder].report.diagnostics] == []


@pytest.mark.parametrize(("table", "example"), EXAMPLES)
def test_example(table, example):
    report = Report()
    assert run_example(table, example, report), str(report.diagnostics[0])


def test_each_numbered_crew_rule_has_an_example():
    numbered = re.findall(r"^(\d+)\. ", (ROOT / "docs" / "crew.md").read_text("utf-8"), re.MULTILINE)
    names = " ".join(example.name for example in BUILDS[ROOT / "rules" / "crew" / "examples"].examples)
    assert numbered
    assert [number for number in numbered if f"rule_{number}_" not in names] == []


def test_each_crew_requirement_refuses_a_move_in_an_example():
    folder = ROOT / "rules" / "crew" / "examples"
    steps = [step for example in BUILDS[folder].examples for step in example.steps if step.kind == "refuse"]
    refused = {(re.sub(r"^\d+ ", "", step.written).split()[0], step.because) for step in steps}
    wanted = {(verb, name) for verb, action in table_of(folder)["actions"].items() for name, _ in action["requires"]}
    assert {pair for pair in wanted - refused if pair[1] != "yours"} == set()
