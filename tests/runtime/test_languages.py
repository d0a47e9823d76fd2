"""The command line and the terminal speak Czech and Polish."""

import re

import openpyxl
import pytest

from support.sets import card, islands, run
from support.terminal import Terminal
from vlastovka.compiler import compile_set
from vlastovka.compiler.cli import main

each_language = pytest.mark.parametrize("language", ["cs", "pl"])
ENGLISH = re.compile(r"(?<!-)\b(the|of|is|and|with|this|Usage|Options|Error|Try|such)\b")


@each_language
@pytest.mark.parametrize("command", [[], *([name] for name in sorted(main.commands))], ids=" ".join)
def test_help(command, language, monkeypatch):
    assert ENGLISH.search(run(*command, "--help").output)
    monkeypatch.setenv("LANGUAGE", language)
    assert ENGLISH.findall(run(*command, "--help").output) == []


def test_lang_chooses_the_language_of_the_help_wherever_it_stands():
    assert run("play", "--lang", "cs", "--help").output == run("play", "--help", "--lang", "cs").output
    assert ENGLISH.findall(run("play", "--lang", "cs", "--help").output) == []


WRONG_COMMANDS = [
    "plya",
    "play",
    "play nowhere",
    "play tic-tac-toe --scenario none",
    "play tic-tac-toe --players two",
    "play tic-tac-toe --players 3",
    "play tic-tac-toe --sede 1",
    "play tic-tac-toe --campaign none",
    "play tic-tac-toe --bot 2=clever",
    "play --load nowhere.json",
    "simulate tic-tac-toe --games 0",
    "new game",
]


@each_language
def test_mistakes_on_the_command_line(language, snapshot, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.chdir(tmp_path)
    told = "\n".join(f"$ {each}\n{run(*each.split()).output}" for each in WRONG_COMMANDS)
    assert (ENGLISH.findall(told), told) == ([], snapshot)


@each_language
def test_a_fault_in_a_game(language, snapshot, tmp_path):
    folder = islands(tmp_path, card("on move do team.effort = 1 / (team.round - 1)"))
    result = run("play", folder, "--lang", language, input="move ada rock\n")
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, snapshot)


@pytest.mark.parametrize(
    ("language", "undo", "quit_"), [("cs", "zpet", "KONEC"), ("pl", "cofnij", "quit"), ("pl", "undo", "koniec")]
)
def test_the_terminals_commands(language, undo, quit_, tmp_path):
    leave = compile_set(islands(tmp_path))["texts"][language]["actions.leave.name"]
    with Terminal("play", islands(tmp_path), "--lang", language, "--seed", 1) as terminal:
        terminal.read("): ")
        assert leave in terminal.type("board ada\n", "): ")
        assert leave not in terminal.type(f"{undo}\n", "): ")
        assert "--load" in terminal.type(f"{quit_}\n")


@pytest.mark.parametrize(
    ("cells", "words", "ids"),
    [
        ({"Druh": "příležitost"}, ["`Odměna`", "`Dává`", "`předmět`"], ["`reward`", "`item`"]),
        ({"Druh": "hrozba", "Hod": 7}, ["`Hody kostkami`", "`Varianty`"], ["dice", "headings"]),
        ({"Druh": "hrozba", "Pravidla": "on aged do team.efort += 1"}, ["`effort`"], ["`Úsilí"]),
    ],
    ids=["a check", "a part", "a rule"],
)
def test_a_message_about_a_sheet_has_the_sheets_words(tmp_path, monkeypatch, cells, words, ids):
    monkeypatch.setenv("LANGUAGE", "cs")
    run("new", folder := tmp_path / "hra", "--rules", "crew", "--spreadsheet", "--lang", "cs")
    sheet = (workbook := openpyxl.load_workbook(folder / "hra.xlsx"))["Situace"]
    headings, row = [each.value for each in sheet[1] if each.value], 1 + sum(bool(each.value) for each in sheet["A"])
    for heading, value in ({"Název": "Nová", "Potřebuje": "Vaření", "Úsilí": 1} | cells).items():
        headings += [heading] * (heading not in headings)
        sheet.cell(1, headings.index(heading) + 1, heading)
        sheet.cell(row, headings.index(heading) + 1, value)
    workbook.save(folder / "hra.xlsx")
    told = run("validate", folder).output
    assert [each for each in words if each not in told] + [each for each in ids if each in told] == [], told


def test_a_move_is_typed_by_the_name_that_the_screen_shows():
    output = run("play", "tic-tac-toe", "--seed", 1, input="Mark a square b2\n").output
    assert "Player 1 marks B2." in output
