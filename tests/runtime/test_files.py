"""Saved games and compiled tables, whole and broken."""

import copy
import json
import os
import subprocess
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.games import HARBOUR_RUN, scenario_of, table_of
from support.sets import PROGRAM, islands, run
from vlastovka.runtime.files import FileError, load_game, save_game, write_atomically


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.json"
    assert run("play", "kuhn-poker", "--seed", 1, "--save", path, input="check\nbet\n").exit_code == 0
    return path


def test_a_save_opens_when_its_set_is_gone(tmp_path):
    folder, path = islands(tmp_path / "set"), tmp_path / "game.json"
    run("play", folder, "--players", 2, "--set", "rounds=1", "--save", path, input="board bo\n")
    (folder / "set.yaml").unlink()
    result = run("play", "--load", path, input="2 leave bo\nend_round\n")
    assert "nobody has won" in result.output
    assert json.loads(path.read_text("utf-8"))["moves"] == [[2, "board bo"], [2, "leave bo"], [1, "end_round"]]


def test_compile_does_not_overwrite_a_save(save):
    before = save.read_bytes()
    assert run("compile", "tic-tac-toe", "-o", save).exit_code == 2
    assert save.read_bytes() == before


def test_a_field_under_a_wrong_name_is_damage(tmp_path):
    table = tmp_path / "table.json"
    run("compile", "kuhn-poker", "-o", table)
    table.write_text(table.read_text("utf-8").replace('{"rank":1}', '{"rang":1}'), "utf-8")
    assert "damaged" in run("play", table, input="").stderr


def test_a_new_game_does_not_overwrite_a_file(save):
    before = save.read_bytes()
    result = run("play", "tic-tac-toe", "--save", save, input="")
    assert (result.exit_code, save.read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda raw: b"", "game.json:1:1"),
        (lambda raw: raw[:500], "is damaged"),
        (lambda raw: b"\xff\xfe\xfd", "damaged"),
        (lambda raw: b"[" * 100_000, "damaged"),
        (lambda raw: b"[]", "not a saved game"),
        (lambda raw: raw.replace(b'{"format":1', b'{"format":2', 1), "Upgrade"),
        (lambda raw: raw.replace(b'"seed"', b'"sead"'), "'seed' is a required property"),
        (lambda raw: raw.replace(b'[2,"bet"]', b'[2,"fold"]'), "move 2, `fold`, cannot be played"),
        (lambda raw: raw.replace(b'[2,"bet"]', b'[9,"bet"]'), "no seat 9"),
        (lambda raw: raw.replace(b'"players":2', b'"players":7'), "for 2 players"),
    ],
)
def test_a_broken_save(save, damage, message):
    save.write_bytes(broken := damage(save.read_bytes()))
    for command in (["play", "--load"], ["replay"]):
        result = run(*command, save, input="")
        assert result.exit_code == 1
        assert message in result.stderr
    assert save.read_bytes() == broken


def test_a_save_and_a_table_are_told_apart(save, tmp_path):
    run("compile", "kuhn-poker", "-o", tmp_path / "table.json")
    assert "--load" in run("play", save, input="").stderr
    assert "is a rule table" in run("replay", tmp_path / "table.json").stderr


def paths_in(data, path=()):
    yield path
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        if key not in ("texts", "positions"):
            yield from paths_in(part, (*path, key))


TABLE = table_of("kuhn-poker")


@given(st.sampled_from(list(paths_in(TABLE))[1:]), st.sampled_from(["remove", None, 7, -1, "x", "seat", [], ["x"], {}]))
def test_a_table_that_is_damaged_anywhere_gives_no_traceback(tmp_path_factory, path, replacement):
    part = table = copy.deepcopy(TABLE)
    for step in path[:-1]:
        part = part[step]
    if replacement == "remove":
        del part[path[-1]]
    else:
        part[path[-1]] = replacement
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    file.write_text(json.dumps(table))
    result = run("play", file, input="check\nwhy call\nbet\ncall\n")
    assert result.exit_code == 0 or "Error: " in result.stderr


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(save, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    before = save.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left"):
        write_atomically(save, "new")
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])


def test_a_folder_that_does_not_exist(tmp_path):
    with pytest.raises(FileError, match="cannot be written"):
        save_game(scenario_of("tic-tac-toe").start(0), tmp_path / "missing" / "game.json")


@pytest.mark.parametrize("delay", [0, 0.013, 0.047, 0.11])
def test_killing_play_leaves_a_save_that_opens(tmp_path, delay):
    path, moves = tmp_path / "game.json", tmp_path / "moves.txt"
    moves.write_text("board ada\nleave ada\n" * 5000)
    with moves.open() as lines:
        process = subprocess.Popen(
            [*PROGRAM, "play", HARBOUR_RUN, "--save", path], stdin=lines, stdout=subprocess.DEVNULL
        )
    while not path.exists() and process.poll() is None:
        time.sleep(0.001)
    time.sleep(delay)
    assert process.poll() is None
    process.kill()
    process.wait()
    assert load_game(path).winners is None
