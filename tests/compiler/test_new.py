"""`vlastovka new` writes a set that works as it is."""

import json
import re

import openpyxl
import pytest
import yaml
from jsonschema import Draft202012Validator

from support.sets import run, write
from vlastovka.compiler import compile_set
from vlastovka.compiler.reading import folders
from vlastovka.runtime import Scenario

each_ruleset = pytest.mark.parametrize("rules", folders.bundled(folders.RULESET))


def started(folder, rules, *options):
    result = run("new", folder, "--rules", rules, *options)
    assert result.exit_code == 0, result.output
    return folder


@each_ruleset
def test_a_new_set_validates_passes_its_example_and_plays(tmp_path, rules):
    folder = started(tmp_path / "my-game", rules)
    for command, last_words in ((["validate", "--strict"], "0 errors, 0 warnings.\n"), (["test"], " 0 failed\n")):
        result = run(*command, folder)
        assert (result.exit_code, result.output.endswith(last_words)) == (0, True), result.output

    move = Scenario(compile_set(folder)).start(1).moves()[0]
    idle, played = (run("play", folder, "--seed", 1, input=moves) for moves in ("", f"{move}\n"))
    assert played.exit_code == 0, played.output
    assert played.output != idle.output


@pytest.mark.slow
@each_ruleset
def test_each_file_names_a_schema_that_it_passes(tmp_path, rules):
    files = list(started(tmp_path, rules).rglob("*.yaml"))
    assert files
    for path in files:
        text = path.read_text("utf-8")
        named = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        schema = json.loads((path.parent / named).read_text("utf-8"))
        Draft202012Validator.check_schema(schema)
        validator = Draft202012Validator(schema)
        assert [each.message for each in validator.iter_errors(yaml.safe_load(text))] == []
        assert not validator.is_valid(yaml.safe_load(text) | {"scenarois": {}})


@pytest.mark.parametrize(
    ("folder", "name"), [("my-game", "My game"), ("žluťoučký_kůň", "Žluťoučký kůň"), ("a #1 {b}", "A #1 {{b}}")]
)
def test_the_set_is_named_after_its_folder(tmp_path, folder, name):
    assert compile_set(started(tmp_path / folder, "tic-tac-toe"))["texts"]["en"]["set.name"] == name


def test_a_folder_that_is_not_empty_is_refused_and_left_alone(tmp_path):
    result = run("new", write(tmp_path, {"set.yaml": "mine"}), "--rules", "crew")
    assert result.exit_code != 0
    assert "is not empty" in result.output
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"set.yaml": "mine"}


def test_a_folder_with_only_dot_files_will_do(tmp_path):
    started(write(tmp_path, {".gitignore": "mine"}), "tic-tac-toe")
    assert (tmp_path / ".gitignore").read_text() == "mine"


def test_an_unknown_ruleset_is_a_mistake_of_usage(tmp_path):
    result = run("new", tmp_path / "game", "--rules", "crwe")
    assert (result.exit_code, "crew" in result.output) == (2, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@each_ruleset
@pytest.mark.parametrize(("language", "form"), [("cs", []), ("pl", ["--spreadsheet"]), ("en", ["--spreadsheet"])])
def test_a_starter_works_in_each_language_and_as_a_workbook(tmp_path, rules, language, form):
    folder = started(tmp_path / "game", rules, "--lang", language, *form)
    for command in (["validate", "--strict"], ["test"]):
        result = run(*command, folder)
        assert result.exit_code == 0, result.output
    assert compile_set(folder)["language"] == language


@pytest.mark.parametrize("language", ["cs", "pl"])
@each_ruleset
def test_no_comment_of_a_starter_stays_in_english(tmp_path, rules, language):
    def comments(folder):
        found = (each for path in folder.glob("*.yaml") for each in re.findall("# (.*)", path.read_text("utf-8")))
        return {each for each in found if re.search("[a-z] [a-z]", each)}

    own = comments(started(tmp_path / language, rules, "--lang", language))
    assert own
    assert own & comments(folders.bundled(folders.RULESET)[rules] / "starter") == set()


def test_a_workbook_has_the_starters_entries_and_drop_down_lists_from_the_kinds(tmp_path):
    plain, kept = (
        started(tmp_path / name / "hra", "crew", "--lang", "cs", *form)
        for name, form in [("a", []), ("b", ["--spreadsheet"])]
    )
    one, other = (compile_set(each)["entries"] for each in (plain, kept))
    assert (one["situation"], one["character"]) == (other["situation"], other["character"])
    book = openpyxl.load_workbook(kept / "hra.xlsx")
    cards = book["Situace"]

    def offered(heading):
        cell = next(each for each in cards[1] if each.value == heading).offset(row=20)
        (source,) = (each.formula1 for each in cards.data_validations.dataValidation if cell.coordinate in each.sqref)
        sheet, cells = source.split("!")
        return [each.value for (each,) in book[sheet.strip("'")][cells] if each.value]

    assert offered("Druh") == ["cesta", "příležitost", "hrozba"]
    assert offered("Dává") == ["Plavba", "Kutilství", "Vaření"]
