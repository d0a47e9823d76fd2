"""`vlastovka explain`: every code has an entry, and each example does what it says."""

import ast
import datetime
import re
from pathlib import Path

import pytest

from support.games import ROOT
from support.sets import diagnostics, run, write
from support.workbooks import write_workbook
from vlastovka.compiler.build import build
from vlastovka.compiler.commands.checking import builds
from vlastovka.compiler.explanations import as_markdown, explanations
from vlastovka.compiler.messages import LANGUAGES
from vlastovka.compiler.reading import folders

KNOWN = explanations()
# The others need a repository with a change, and are met in test_review.py.
OF_ONE_VERSION = [code for code in KNOWN if code not in ("removed-id", "unexercised", "win-rate")]
RULESETS = folders.bundled(folders.RULESET)
CHECKS = {name: build(folder, folders.RULESET).model for name, folder in RULESETS.items()}
PAGE = ROOT / "docs" / "diagnostics.md"
# Which argument is the code, of each call that reports one.
CODE_AT = {"error": 1, "warning": 1, "Unreadable": 1, "unknown": 4}


def saved_for_windows(folder, wrong, _):
    write(folder, {"more.yaml": "scenarios: {quick: {name: Rychlá hra}}".encode("cp1250" if wrong else "utf-8")})


def misnamed(folder, wrong, _):
    (folder / "set.yaml").rename(folder / ("game.yaml" if wrong else "set.yaml"))


def locked(folder, wrong, monkeypatch):
    """Permissions would stop neither root nor Windows, so the refusal is made here."""
    write(folder, {"more.yaml": "scenarios: {quick: {name: Quick}}"})
    really_open = Path.open

    def open_(path, *args, **options):
        if wrong and path.name == "more.yaml":
            raise PermissionError(13, "Permission denied")
        return really_open(path, *args, **options)

    monkeypatch.setattr(Path, "open", open_)


def dated(folder, wrong, _):
    write_workbook(folder / "more.xlsx", {"Scenarios": [["Name"], [datetime.date(2026, 1, 2) if wrong else "1-2"]]})


# What the examples that are told in words say.
ARRANGED = {"encoding": saved_for_windows, "no-set": misnamed, "unreadable": locked, "bad-cell": dated}


def reported(code, which, folder, monkeypatch):
    explanation = KNOWN[code]
    # The files that `new` copies. Its schema is slow to make, and is not read.
    write(folder, {path.name: path.read_bytes() for path in (RULESETS[explanation.rules] / "starter").glob("*.yaml")})
    if isinstance(example := getattr(explanation, which), str):
        ARRANGED[code](folder, which == "wrong", monkeypatch)
    else:
        assert example
        write(folder, {name: text.encode() for name, text in example.items()})
    if code == "example-failed":
        assert diagnostics(folder) == []
        return re.findall(r"^\S+ error: .* \[([\w-]+)\]$", run("test", folder).output, re.MULTILINE), ""
    found = [each for built in builds((str(folder),)) for each in built.report.diagnostics]
    return [each.code for each in found], "\n".join(map(str, found))


@pytest.mark.parametrize("code", OF_ONE_VERSION)
def test_the_wrong_example_gives_just_that_diagnostic(tmp_path, monkeypatch, code):
    codes, shown = reported(code, "wrong", tmp_path, monkeypatch)
    assert codes == [code], shown


@pytest.mark.slow
@pytest.mark.parametrize("code", OF_ONE_VERSION)
def test_the_right_example_gives_none(tmp_path, monkeypatch, code):
    codes, shown = reported(code, "right", tmp_path, monkeypatch)
    assert codes == [], shown


def codes_in_the_source():
    for path in (ROOT / "compiler").rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            if (at := CODE_AT.get(ast.unparse(call.func).rpartition(".")[2])) is not None:
                for given in (*call.args[at : at + 1], *(each.value for each in call.keywords if each.arg == "code")):
                    for part in (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,):
                        if isinstance(part, ast.Constant):
                            yield part.value


def test_the_entries_are_those_of_the_compiler_and_of_the_checks():
    of_checks = [name.replace("_", "-") for model in CHECKS.values() for name in model.checks]
    assert sorted(KNOWN) == sorted([*set(codes_in_the_source()), *of_checks])


@pytest.mark.parametrize("rules", [name for name, model in CHECKS.items() if model.checks])
def test_each_check_is_worded_in_every_language(rules):
    model = CHECKS[rules]
    keys = [f"{check.key}.{part}" for check in model.checks.values() for part in ("about", "message", "fix")]
    assert [(language, key) for language in LANGUAGES for key in keys if key not in model.texts[language]] == []
    assert [str(each) for each in model.report.diagnostics] == []


def test_explain_shows_both_examples():
    output = run("explain", "[unknown-key]").output
    assert output.index("Wrong (more.yaml):") < output.index("intor:") < output.index("Right (more.yaml):")
    assert "Wrong: A file with" in run("explain", "encoding").output


def test_explain_speaks_the_language_asked_for():
    assert "Talia ma dokładnie 62 karty" in run("explain", "deck-size", "--lang", "pl").output


def test_explain_lists_the_codes_and_refuses_others():
    assert [line.split()[0] for line in run("explain").output.splitlines()] == sorted(KNOWN)
    assert run("explain", "unknwon-key").exit_code == 2


def test_the_docs_end_with_every_explanation(request):
    generated, page = as_markdown(list(KNOWN.values())) + "\n", PAGE.read_text("utf-8")
    manual = page.partition(generated.partition("\n")[0])[0]
    if request.config.getoption("--snapshot-update"):
        PAGE.write_text(page := manual + generated, "utf-8")
    assert page == manual + generated, "Run this test with --snapshot-update."
