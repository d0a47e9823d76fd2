"""What differs on Windows and macOS, simulated. `.github/workflows/systems.yml` runs the tests there."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from support.games import ROOT, scenario_of
from support.repositories import commit, git
from support.sets import ISLANDS, PROGRAM, islands, run, write
from support.terminal import Terminal
from vlastovka.compiler import compile_set
from vlastovka.runtime import command_line, files
from vlastovka.runtime.command_line import fresh_save_path, pasteable
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.files import SaveFile, WriteError, load_game

WORDS = st.lists(st.text("aČ \\/\"'&|<>^%()!$;=,*", max_size=8), min_size=1, max_size=3)
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def pasteable_on(platform, words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command_line, "sys", SimpleNamespace(platform=platform))
        return pasteable(words)


def through_cmd(line):
    """What cmd's prompt hands to a program. Variables are expanded first, and then carets are taken out."""
    assert not re.search(r"%\w+%", line)
    parts = line.split('"')
    for bare in parts[::2]:
        assert not re.search(r"[&|<>()]", re.sub(r"\^.", "", bare))
    return '"'.join(part if index % 2 else re.sub(r"\^(.)", r"\1", part) for index, part in enumerate(parts))


def split_as_windows_does(line):
    """The rules by which Microsoft's C runtime reads a command line."""
    words, quoted, rest = [None], False, line
    while rest:
        token = re.match(r'\\*"|.', rest)[0]
        rest, text = rest[len(token) :], token
        if token == " " and not quoted:
            words.append(None)
            continue
        if token.endswith('"'):
            pairs, escaped = divmod(len(token) - 1, 2)
            doubled = not escaped and quoted and rest.startswith('"')
            text, rest = "\\" * pairs + '"' * (escaped or doubled), rest[doubled:]
            quoted ^= not (escaped or doubled)
        words[-1] = (words[-1] or "") + text
    return [word for word in words if word is not None]


@given(WORDS)
@example(["%PATH%", "C:\\My games\\", "R&D", ""])
def test_a_printed_command_gives_back_its_words(words):
    assert shlex.split(pasteable_on("darwin", words)) == words
    assert split_as_windows_does(through_cmd(pasteable_on("win32", words))) == words


def test_a_command_for_cmd_has_quotes_only_where_it_needs_them():
    words = ["vlastovka", "play", r"C:\Hry\Další", "--load", r"C:\Moje hry\a.json", "--bot=2=planner"]
    assert pasteable_on("win32", words) == r'vlastovka play C:\Hry\Další --load "C:\Moje hry\a.json" --bot=2=planner'


def test_this_systems_shell_takes_a_printed_command():
    words = ["Moje hry\\", "R&D", "it's", "Další (2)", "a^b"]
    command = pasteable([sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *words])
    assert json.loads(subprocess.run(command, shell=True, capture_output=True, check=True).stdout) == words


def test_a_folder_with_spaces_and_accents(tmp_path):
    folder = tmp_path / "Moje hry & spol" / "Další [1]"
    assert pasteable(["vlastovka", "play", folder.as_posix()]) in run("new", folder, "--rules", "tic-tac-toe").output
    assert run("play", folder, "--save", folder / "první hra.json", input="mark a1\n").exit_code == 0
    assert "Player 1 marks A1." in run("replay", folder / "první hra.json").output


def test_a_pictures_path_may_have_backslashes(tmp_path):
    islands(tmp_path, edit=("name: Chart", r"name: Chart, art: art\chart.svg"))
    assert run("validate", tmp_path).exit_code == 1
    write(tmp_path, {"art/chart.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>'})
    assert run("validate", "--strict", tmp_path).exit_code == 0


def is_portable(name):
    reserved = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*[. ]"
    return not re.fullmatch(reserved, name, re.IGNORECASE) and not re.search(r'[<>:"/\\|?*\x00-\x1f]', name)


@pytest.mark.parametrize("scenario", ["con", "NUL", "a:b\\c?", "první", "x" * 300])
def test_a_saves_own_name_suits_every_system(scenario):
    name = fresh_save_path(scenario).name
    assert is_portable(name) and name.isascii() and len(name) < 100


def test_the_null_device_takes_a_save_and_stays_a_device():
    assert run("play", "tic-tac-toe", "--save", os.devnull, input="mark a1\nmark a2\n").exit_code == 0
    assert not Path(os.devnull).is_file()


def test_the_projects_files_can_be_checked_out_anywhere():
    folders = ("compiler", "content", "docs", "rules", "runtime", "schemas", "tests")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    assert [path for path in paths if not is_portable(path.name) or path.is_symlink()] == []
    assert len({str(path).casefold() for path in paths}) == len(paths)


def program(*args, variables, input=b"", cwd=None):
    done = subprocess.run([*PROGRAM, *args], input=input, capture_output=True, env=os.environ | variables, cwd=cwd)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode("utf-8")


@pytest.mark.parametrize("variables", [{"PYTHONIOENCODING": "cp1252"}, ASCII_LOCALE], ids=["cp1252", "ascii"])
def test_pipes_carry_utf8_whatever_the_code_page(tmp_path, variables):
    folder = islands(tmp_path, edit=("name: Islands", "name: Černé ostrovy"))
    assert "Černé ostrovy" in program("rules", folder, "--format", "markdown", variables=variables)
    assert "Čeněk walks to Rock." in program("play", folder, variables=variables, input="move Čeněk Rock\r\n".encode())


def test_a_console_without_czech_letters_shows_question_marks(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with Terminal("play", islands(tmp_path)) as terminal:
        assert "?en?k" in terminal.read("or help): ")
        terminal.type("quit\n")
        assert terminal.process.wait() == 0


def test_a_new_set_keeps_its_accents_in_an_ascii_locale(tmp_path):
    printed = program("new", "Další", "--rules", "tic-tac-toe", variables=ASCII_LOCALE, cwd=tmp_path)
    assert pasteable(["vlastovka", "play", "Další"]) in printed
    assert compile_set(tmp_path / "Další")["texts"]["en"]["set.name"] == "Další"


def test_line_ends_do_not_change_a_table(tmp_path):
    text = ISLANDS.replace(
        "  chart:",
        "  storm:\n    name: Storm\n    text: |\n      Wind.\n      Rain.\n    type: threat\n    needs: sailing\n"
        "    effort: 1\n    rules: |\n      forbid sail\n      forbid board\n  chart:",
    )
    unix = compile_set(write(tmp_path, {"set.yaml": text.encode()}))
    assert compile_set(write(tmp_path, {"set.yaml": text.replace("\n", "\r\n").encode()})) == unix


def test_a_checkout_with_autocrlf_has_the_same_bytes(tmp_path):
    kept = dict.fromkeys(("docs/a.md", "tests/__snapshots__/a.ambr", "tests/released/a.txt", ".ci/run"), b"a\nb\n")
    kept |= {"tests/sets/a/cards.csv": b"a\r\nb\r\n", "docs/a.png": b"\x89PNG\r\n\0\n"}
    origin = commit(write(tmp_path / "origin", kept | {".gitattributes": (ROOT / ".gitattributes").read_bytes()}))
    git(tmp_path, "clone", "--config=core.autocrlf=true", origin, "clone")
    assert {name: (tmp_path / "clone" / name).read_bytes() for name in kept} == kept


@pytest.mark.parametrize(("refusals", "moves"), [(3, 1), (files.MOST_TRIES, 0)])
def test_a_save_waits_a_little_for_a_program_that_has_it_open(tmp_path, monkeypatch, refusals, moves):
    file, game, really = SaveFile(tmp_path / "game.json"), scenario_of("tic-tac-toe").start(0), Path.replace
    file.save(game)
    left = iter(range(refusals))

    def replace(draft, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return really(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files, "SECONDS_BETWEEN_TRIES", 0)
    game.play("mark a1")
    if moves:
        file.save(game)
    else:
        with pytest.raises(WriteError, match="Permission denied"):
            file.save(game)
    assert (len(Referee(load_game(file.path)).history()), list(tmp_path.glob("*.tmp"))) == (moves, [])


def test_the_workflow_runs_the_readmes_test_command():
    job = yaml.safe_load((ROOT / ".github/workflows/systems.yml").read_bytes())["jobs"]["test"]
    command = re.search(r"\.venv/bin/(pytest .*)", (ROOT / "README.md").read_text("utf-8"))[1]
    assert job["steps"][-1]["run"].startswith(command)
