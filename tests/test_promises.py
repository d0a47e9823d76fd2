"""What was released keeps working: the public names, and the stored samples of each format."""

import gzip
import json

import pytest

from support import interface
from support.games import ROOT, seats_of
from support.sets import islands, run
from vlastovka.runtime import Scenario
from vlastovka.runtime.campaigns import standing_of
from vlastovka.runtime.files import SaveFile, load_game, read_table
from vlastovka.runtime.sitting import Notes, Sitting

RELEASED = ROOT / "tests" / "released"
PINNED = set((RELEASED / "interface.txt").read_text("utf-8").splitlines())
STORED = sorted(path for kind in ("table", "save") for path in RELEASED.glob(f"format-*/*.{kind}.json.gz"))


def unpacked(path, folder):
    (target := folder / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    return target


def holds(now, then):
    """Views and logs may gain keys."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], part) for key, part in then.items())
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_nothing_public_is_lost():
    assert sorted(PINNED - set(interface.everything())) == []


def test_no_name_flag_or_key_becomes_public_by_accident():
    assert sorted({*interface.python(), *interface.commands(), *interface.language()} - PINNED) == [], (
        "pin it in interface.txt, or hide it"
    )


def test_the_promised_json_keys(tmp_path):
    broken = islands(tmp_path, edit=("goal: port", "goal: prot"))
    (diagnostic,) = json.loads(run("validate", broken, "--format", "json").output)["diagnostics"]
    assert diagnostic.keys() >= {
        "severity",
        "code",
        "message",
        "help",
        "file",
        "line",
        "column",
        "end_line",
        "end_column",
    }
    simulated = run("simulate", "tic-tac-toe", "--games", 2, "--bot", "random", "--jobs", 1, "--format", "json")
    assert json.loads(simulated.output).keys() >= {"games", "wins", "unfinished", "scores"}


@pytest.mark.parametrize("folder", sorted(RELEASED.glob("format-*/sets/*")), ids=lambda path: path.name)
def test_a_released_set_compiles_and_its_examples_pass(folder):
    result = run("test", folder)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_a_stored_file_has_the_future_that_it_had(path, tmp_path):
    name, kind, _ = path.name.split(".", 2)
    future = json.loads(gzip.decompress(path.with_name(f"{name}.future.json.gz").read_bytes()))
    file = unpacked(path, tmp_path)
    game = load_game(file) if kind == "save" else Scenario(read_table(file)).start(future["seed"])
    for seat, (view, log) in zip(seats_of(game), future["seen"], strict=True):
        assert holds(json.loads(json.dumps([game.view(seat), game.log(seat)])), [view, log])
    for seat, move, legal in future["moves"]:
        assert game.moves(seat) == legal
        game.play(move, seat)
    assert [list(game.winners), list(game.scores)] == future["result"]


@pytest.mark.parametrize("path", STORED[:2] + STORED[-1:], ids=lambda path: path.name)
def test_a_file_of_a_newer_format_says_to_upgrade(path, tmp_path):
    file = unpacked(path, tmp_path)
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"format": 2, "unheard_of": []}))
    result = run("play", *["--load"] * ("save" in path.name), file, input="")
    assert (result.exit_code, "Upgrade Vlaštovka" in result.output) == (1, True)


def test_a_set_of_a_newer_format_says_to_upgrade_and_nothing_else(tmp_path):
    folder = islands(tmp_path, "unheard_of: {a: 1}", ("format: 1", "format: 2"))
    (diagnostic,) = json.loads(run("validate", folder, "--format", "json").output)["diagnostics"]
    assert diagnostic["help"].startswith("Upgrade Vlaštovka")


def test_a_stored_campaign_and_a_stored_sitting_go_on(tmp_path):
    game = load_game(unpacked(RELEASED / "format-1/campaign.save.json.gz", tmp_path))
    assert standing_of(game).number == 2
    file = SaveFile(unpacked(RELEASED / "format-1/site.save.json.gz", tmp_path))
    sitting = Sitting(file.load(), Notes.of(file.notes))
    # Its keeper had laid the table, and then the day was ended.
    assert (sitting.notes.name, sitting.people) == ("Sunday", [1])
    assert [step.text for step in sitting.steps() if "Stand" in step.text or "marker" in step.text] == [
        "Put the day marker on 2."
    ]
