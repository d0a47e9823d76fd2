import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.games import ROOT
from support.sets import PROGRAM, islands, run, write
from vlastovka.compiler import ContentError, compile_set
from vlastovka.runtime import Scenario


@pytest.mark.slow
def test_validate_takes_a_set_a_file_a_folder_of_sets_or_a_name(tmp_path):
    good, bad = islands(tmp_path / "good"), islands(tmp_path / "bad", "vehicles: {raft: {}}")
    codes = [
        run("validate", path).exit_code for path in (good, "cerna-vlastovka", "crew", bad, bad / "set.yaml", tmp_path)
    ]
    assert codes == [0, 0, 0, 1, 1, 1]
    assert run("validate", tmp_path, good).output.endswith("2 folders checked: 1 error, 0 warnings.\n")


def test_nothing_to_check_is_no_success(tmp_path):
    assert "There is no set here" in run("validate", tmp_path).output
    assert run("validate", tmp_path).exit_code == run("test", islands(tmp_path)).exit_code == 1
    with pytest.raises(ContentError, match="Did you mean `cerna-vlastovka`"):
        compile_set("cerna_vlastovka")


def test_a_set_that_lies_nearby_is_offered(tmp_path, monkeypatch):
    islands(tmp_path / "sets" / "islands")
    monkeypatch.chdir(tmp_path)
    assert all("sets/islands" in run("play", name).output for name in (".", "islands"))


def test_a_move_written_with_names_is_shown_with_ids(tmp_path):
    result = run("test", islands(tmp_path, "examples: {walk: {steps: [play: move Ada Rock]}}"))
    assert "as in: move ada rock, move bo rock" in result.output


def test_strict_fails_on_a_warning(tmp_path):
    folder = write(islands(tmp_path), {"more.yaml.txt": ""})
    assert (run("validate", folder).exit_code, run("validate", "--strict", folder).exit_code) == (0, 1)


def test_validate_as_json(tmp_path, monkeypatch):
    monkeypatch.chdir(islands(tmp_path, "vehicles:\n  raft: {name: Raft, txet: Floats}"))
    place = {"file": "extra.yaml", "line": 2, "column": 22, "end_line": 2, "end_column": 26}
    words = {"code": "unknown-key", "message": "`txet` means nothing here.", "help": "Did you mean `text`?"}
    assert json.loads(run("validate", "--format", "json").output) == {
        "diagnostics": [{"severity": "error"} | words | place | {"related": []}]
    }


@pytest.mark.parametrize(
    "arguments",
    [
        ["play"],
        ["play", "tic-tac-toe", "--players", 3],
        ["play", "tic-tac-toe", "--set", "rounds"],
        ["play", "tic-tac-toe", "--scenario", "other"],
        ["play", "--load", "game.json", "--seed", 1],
        ["compile", "tic-tac-toe"],
        ["compile", "tic-tac-toe", "-o", "set.yaml"],
    ],
)
def test_wrong_usage_exits_with_2(arguments):
    assert run(*arguments, input="").exit_code == 2


@pytest.mark.slow
def test_the_same_content_gives_the_same_bytes_anywhere(tmp_path):
    for name, hash_seed in (("one", "1"), ("another place", "2")):
        shutil.copytree(ROOT / "content" / "cerna-vlastovka", tmp_path / name)
        command = [*PROGRAM, "compile", name, "-o", f"{hash_seed}.json"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()
    assert json.loads((tmp_path / "1.json").read_bytes()) == compile_set("cerna-vlastovka")


def test_a_compiled_table_plays_like_its_set(tmp_path):
    run("compile", "kuhn-poker", "-o", tmp_path / "table.json")
    outputs = [
        run("play", name, "--seed", 3, input="bet\ncall\n").output for name in ("kuhn-poker", tmp_path / "table.json")
    ]
    assert "wins 2 chips" in outputs[0]
    assert outputs[0] == outputs[1]


def test_a_broken_set_is_neither_compiled_nor_played(tmp_path):
    folder = islands(tmp_path / "set", "vehicles: {raft: {}}")
    for result in (run("compile", folder, "-o", tmp_path / "table.json"), run("play", folder, input="")):
        assert (result.exit_code, "`raft` has no `name`" in result.stderr) == (1, True)
    assert not (tmp_path / "table.json").exists()


def test_each_kind_of_step_can_fail(tmp_path, monkeypatch, snapshot):
    examples = """\
    examples:
      passes: {steps: {play: board ada}}
      a: {steps: {play: leave ada}}
      b: {steps: {refuse: board ada}}
      c: {steps: {refuse: leave ada, because: beside}}
      d: {steps: {expect: ada.place == port}}
      e: {steps: {expect: ada.aboard}}
      f: {with: {opening: 0, effort: 0}, steps: {moves: []}}
      g: {steps: {to_act: 2}}
      h: {steps: {winners: 1}}
      i: {steps: [given: win seats, scores: 0]}
      j: {steps: {given: team.effort = 1 / (team.round - 1)}}
      k: {players: 9, steps: {play: end_round}}
    """
    monkeypatch.chdir(islands(tmp_path, examples))
    result = run("test")
    assert (result.exit_code, result.output.splitlines()[-1]) == (1, "1 passed, 11 failed")
    assert [line for line in result.output.splitlines() if "error" in line] == snapshot


def test_an_add_on_sees_its_host_and_leaves_it_unchanged(tmp_path):
    host = compile_set(islands(tmp_path / "host"))
    add_on = "format: 1\nname: More\nextends: ../host\nscenarios: {short: {name: Short, based_on: trip, rounds: 1}}"
    view = Scenario(compile_set(write(tmp_path / "more", {"set.yaml": add_on}))).start(0).view(1)
    assert (view["scenario"]["rounds"], view["scenario"]["goal"]) == (1, "port")
    assert compile_set(tmp_path / "host") == host


def test_list(snapshot):
    assert run("list").output + run("list", "cerna-vlastovka").output == snapshot


def redirected(arguments, redirection):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *PROGRAM, *arguments]
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["--help", "rules tic-tac-toe", "play tic-tac-toe", "validate tic-tac-toe"])
def test_output_to_a_full_disk(arguments):
    done = redirected(arguments.split(), ">/dev/full")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "Error: Input or output has failed: No space left on device. Make room, or write to another disk."
    ]


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("closed", ["<&-", ">&-", "<&- >&- 2>&-"])
def test_closed_streams_are_empty(tmp_path, closed):
    run("compile", "tic-tac-toe", "-o", table := tmp_path / "table.json")
    done = redirected(["play", table, "--save", tmp_path / "game.json", "--bot", "random"], closed)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(json.loads((tmp_path / "game.json").read_bytes())["moves"]) >= 5
