"""Runs every example of the bundled sets and the tests' own, as `vlastovka test` does."""

import json
import re

import pytest

from support.games import ROOT, sets_below
from vlastovka.compiler.build import build
from vlastovka.compiler.diagnostics import Report
from vlastovka.compiler.examples.running import run_example

BUILDS = {folder: build(folder, "set") for folder in sets_below("content", "rules", "tests/compiler")}
LINKED = {folder: {} for folder in BUILDS}
EXAMPLES = [
    pytest.param(folder, example, id=f"{folder.relative_to(ROOT).as_posix()}-{example.name}")
    for folder, each in BUILDS.items()
    for example in each.examples
]


@pytest.mark.parametrize("folder", BUILDS, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_the_set_has_no_error_or_warning(folder):
    # The tests' own sets do on purpose what an author is warned of.
    strict = not folder.is_relative_to(ROOT / "tests" / "compiler")
    assert [str(each) for each in BUILDS[folder].report.diagnostics if strict or each.severity == "error"] == []


def test_no_bundled_file_silences_a_warning():
    files = [path for name in ("content", "rules") for path in (ROOT / name).rglob("*.yaml")]
    # What a check shows in `explain` is the text of another set.
    shown = re.compile(r"^( +)(wrong|right): \|\n(\1 .*\n|\n)*", re.MULTILINE)
    assert [path for path in files if re.search(r"#\s*allow ", shown.sub("", path.read_text("utf-8")))] == []


@pytest.mark.parametrize(("folder", "example"), EXAMPLES)
def test_example(folder, example):
    report = Report()
    assert run_example(BUILDS[folder].table, example, report, LINKED[folder]), str(report.diagnostics[0])


def examples_of(rules):
    return BUILDS[ROOT / "rules" / rules / "examples"]


@pytest.mark.parametrize("rules", ["crew", "fellowship"])
def test_each_numbered_rule_has_an_example(rules):
    numbered = re.findall(r"^(\d+)\. ", (ROOT / "docs" / f"{rules}.md").read_text("utf-8"), re.MULTILINE)
    names = " ".join(example.name for example in examples_of(rules).examples)
    assert numbered
    assert [number for number in numbered if f"rule_{number}_" not in names] == []


@pytest.mark.parametrize("rules", ["crew", "fellowship"])
def test_each_requirement_refuses_a_move_in_an_example(rules):
    built = examples_of(rules)
    steps = [step for example in built.examples for step in example.steps if step.kind == "refuse"]
    refused = {(re.sub(r"^\d+ ", "", step.written).split()[0], step.because) for step in steps}
    actions = {verb: action for verb, action in built.table["actions"].items() if not action.get("correction")}
    wanted = {(verb, name) for verb, action in actions.items() for name, _ in action["requires"]}
    assert {pair for pair in wanted - refused if pair[1] != "yours"} == set()


def some_example_fails(table, examples):
    return any(not run_example(table, example, Report()) for example in examples)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("built", "entry"),
    [
        pytest.param(BUILDS[folder], entry, id=f"{folder.name}-{entry}")
        for folder in sets_below("content")
        for entry in sorted({rule["entry"] for rule in BUILDS[folder].table["rules"] if "entry" in rule})
    ],
)
def test_a_card_with_rules_has_an_example_that_fails_without_them(built, entry):
    id_ = entry.partition(".")[2]
    about = sorted(
        (each for each in built.examples if id_ in f"{each.name} {each.written}"), key=lambda each: id_ not in each.name
    )
    assert some_example_fails(
        built.table | {"rules": [rule for rule in built.table["rules"] if rule.get("entry") != entry]}, about
    )


@pytest.mark.parametrize("ability", examples_of("fellowship").table["choices"]["ability"])
def test_an_ability_has_an_example_that_fails_when_the_rules_ignore_it(ability):
    built = examples_of("fellowship")
    table = json.loads(json.dumps(built.table).replace(json.dumps(["const", ability]), '["const", "ignored"]'))
    table["choices"]["ability"].append("ignored")
    assert some_example_fails(table, [each for each in built.examples if f"ability_{ability}_" in each.name])
