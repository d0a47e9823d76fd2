"""Saved games and compiled tables, whole and broken."""

import json
import os
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.games import HARBOUR_RUN, scenario_of
from support.sets import PROGRAM, islands, run
from vlastovka.runtime import files
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.files import FileError, SaveFile, UnseenMoves, WriteError, load_game, save_game, save_moves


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


def test_no_other_output_overwrites_a_save(save):
    before, save = save.read_bytes(), save.rename(save.with_name("save.json"))
    assert run("compile", "tic-tac-toe", "-o", save).exit_code == 2
    assert run("schema", "-o", save.parent).exit_code == 2
    assert save.read_bytes() == before


def opened(path, language=None):
    file = SaveFile(path)
    return file, file.load(language)


def moves_in(path):
    return [move for _, move in json.loads(path.read_bytes())["moves"]]


@pytest.mark.parametrize(
    ("elsewhere", "theirs"), [("call", ["check", "bet", "call"]), ("undo", ["check"]), ("undo\ncheck", ["check"] * 2)]
)
def test_a_writer_that_is_behind_replaces_nothing_and_loses_nothing(save, elsewhere, theirs):
    file, game = opened(save)
    taken = save.with_name("game-2.json")
    taken.write_bytes(b"mine")
    run("play", "--load", save, input=elsewhere)
    file.save(game)
    game.play("fold")
    with pytest.raises(UnseenMoves):
        file.save(game)
    file.save_here_or_beside(game)
    assert (file.path.name, moves_in(file.path)) == ("game-3.json", ["check", "bet", "fold"])
    game.undo()
    file.save_here_or_beside(game)
    assert moves_in(save.with_name("game-3.json")) == ["check", "bet"]
    assert (moves_in(save), taken.read_bytes()) == (theirs, b"mine")


def test_the_same_game_in_another_language_is_no_conflict(tmp_path):
    path = tmp_path / "game.json"
    save_game(scenario_of("cerna-vlastovka").start(0), path)
    file, game = opened(path)
    other, english = opened(path, "en")
    other.save(english)
    assert json.loads(path.read_bytes())["options"]["language"] == "en"
    game.play("end_round")
    file.save(game)
    assert moves_in(path) == ["end_round"]


def test_a_deleted_save_is_written_again(save):
    file, game = opened(save)
    save.unlink()
    file.save(game)
    assert moves_in(save) == ["check", "bet"]


def test_nobody_comes_between_a_writers_look_and_its_write(save, monkeypatch):
    (first, called), (second, folded) = opened(save), opened(save)
    called.play("call")
    folded.play("fold")
    writing, go_on, really = threading.Event(), threading.Event(), files._write

    def slowly(path, raw):
        if not writing.is_set():
            writing.set()
            go_on.wait(60)
        really(path, raw)

    monkeypatch.setattr(files, "_write", slowly)
    monkeypatch.setattr(files, "SECONDS_BETWEEN_TRIES", 0)
    with ThreadPoolExecutor() as pool:
        saving = pool.submit(first.save, called)
        assert writing.wait(60)
        try:
            with pytest.raises(WriteError, match="another program is saving it"):
                second.save(folded)
        finally:
            go_on.set()
    saving.result()
    with pytest.raises(UnseenMoves):
        second.save(folded)
    assert moves_in(save) == ["check", "bet", "call"]


def test_a_replay_that_was_played_on_is_kept(tmp_path):
    facts, path = Facts(scenario_of("tic-tac-toe")), tmp_path / "replay.json"
    assert [save_moves(facts, 0, [(1, "mark a1")], path) for _ in range(2)] == [path, path]
    run("play", "--load", path, input="mark b2")
    beside = tmp_path / "replay-2.json"
    assert [save_moves(facts, 0, [(1, "mark a1")], path) for _ in range(2)] == [beside, beside]
    assert (moves_in(path), moves_in(beside)) == (["mark a1", "mark b2"], ["mark a1"])


def test_piped_moves_that_are_overtaken_go_beside_the_save(save):
    command = [*PROGRAM, "play", "--load", save]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, encoding="utf-8") as process:
        assert process.stdout.readline()
        run("play", "--load", save, input="call")
        told = process.communicate("fold\n")[1]
    assert (process.returncode, "game-2.json" in told) == (1, True)
    assert [moves_in(path)[-1] for path in (save, save.with_name("game-2.json"))] == ["call", "fold"]


def test_a_field_under_a_wrong_name_is_damage(tmp_path):
    table = tmp_path / "table.json"
    run("compile", "kuhn-poker", "-o", table)
    table.write_text(table.read_text("utf-8").replace('{"rank":1}', '{"rang":1}'), "utf-8")
    assert "damaged: at entries/card/jack/rang, the kind has no such" in run("play", table, input="").stderr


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
        (lambda raw: raw.replace(b'"seed"', b'"sead"'), "`seed` is missing. Open another copy"),
        (lambda raw: raw.replace(b'"seed":1', b'"seed":1.5'), "at seed, 1.5 is not a whole number"),
        (lambda raw: raw.replace(b'[2,"bet"]', b'[true,"bet"]'), "at moves/1/0, True is not a whole number"),
        (lambda raw: raw.replace(b'{"rank":1}', b'{"rank":"1"}'), "at table/entries/card/jack/rank"),
        (lambda raw: raw.replace(b'"format":1,"kinds"', b'"format":2,"kinds"'), "Upgrade"),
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


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(save, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    before, (file, game) = save.read_bytes(), opened(save)
    game.play("call")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left"):
        file.save(game)
    assert (save.read_bytes(), {path.name for path in save.parent.iterdir()} - {".game.json.lock"}) == (
        before,
        {save.name},
    )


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
