"""An exception of ours reaches the user as ours, with its cause: not as a traceback, nor as a damaged file."""

import pickle
import re

import pytest
from click.testing import CliRunner

from support import app
from support.games import HARBOUR_RUN, scenario_of, table_of
from support.sets import OWN_FAULT, PROGRAM
from vlastovka.compiler.cli import main
from vlastovka.runtime.bots.bot import Dice
from vlastovka.runtime.bots.study import study_of
from vlastovka.runtime.engine.errors import EngineFault
from vlastovka.runtime.engine.run.runner import Runner
from vlastovka.runtime.files import save_game, write_table
from vlastovka.runtime.own_faults import OwnFault, in_words
from vlastovka.runtime.playtest.batches import play_batch
from vlastovka.runtime.playtest.playing import Job

IN_THE_ENGINE = r"runtime/engine/[\w/]+\.py"


def slip(*_):
    raise ValueError("a slip")


def assert_told(text, file):
    assert re.search(rf"{OWN_FAULT}, not in your game or files: ValueError: a slip \({file}:\d+\)", text), text
    assert "Traceback" not in text
    assert "damaged" not in text


def failure_of(command, input=None):
    result = CliRunner().invoke(main, command.split(), input=input, catch_exceptions=False)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1), result.output
    return result.stderr


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_table(table_of("tic-tac-toe"), tmp_path / "table.json")
    game = scenario_of("tic-tac-toe").start(0)
    game.play("mark a1")
    save_game(game, tmp_path / "game.json")


@pytest.fixture
def moves_slip(files, monkeypatch):
    """A game can be set up, but the engine fails in any move."""
    run = Runner.run
    monkeypatch.setattr(Runner, "run", lambda *args: slip() if args[2].startswith("actions.") else run(*args))


@pytest.mark.parametrize("command", ["validate tic-tac-toe", "play table.json", "play --load game.json"])
def test_a_slip_in_the_setup(files, monkeypatch, command):
    monkeypatch.setattr(Runner, "run", slip)
    assert_told(failure_of(command), IN_THE_ENGINE)


@pytest.mark.parametrize(
    "command",
    [
        "test tic-tac-toe",
        "play table.json",
        "play table.json --bot planner",
        "replay game.json",
        "simulate table.json --games 1 --jobs 1",
    ],
)
def test_a_slip_in_a_move(moves_slip, command):
    assert_told(failure_of(command, "mark a1\n"), IN_THE_ENGINE)


@pytest.mark.parametrize(
    ("command", "function", "file"),
    [
        ("validate tic-tac-toe", "compiler.checks.product", "compiler/checks.py"),
        ("rules table.json --format markdown", "runtime.showing.overview.escaped", "runtime/showing/overview.py"),
        ("play table.json", "runtime.terminal.narrator.split_seat", "runtime/terminal/narrator.py"),
    ],
)
def test_a_slip_outside_the_engine(files, monkeypatch, command, function, file):
    monkeypatch.setattr(f"vlastovka.{function}", slip)
    assert_told(failure_of(command, "mark a1\n"), file)


class Unreadable(list):
    """A state in which the engine fails, whatever it reads."""

    __getitem__ = slip


def test_a_bot_does_not_take_a_slip_for_a_bad_guess():
    scenario = scenario_of(HARBOUR_RUN)
    search = study_of(scenario).search(Dice(0))
    judged = study_of(scenario).standing.judged
    option = search.options(search.simulator.determiniser(scenario.start(0).view(1))(0))[0]
    for attempt in (search.options, lambda s: search.tried(s, option), lambda s: judged(s, option.seat, 0)):
        with pytest.raises(EngineFault):
            attempt(Unreadable())


def test_the_cause_outlives_the_way_from_a_worker(moves_slip):
    with pytest.raises(OwnFault) as raised:
        play_batch(Job(table_of("tic-tac-toe"), {}, ["random", "random"]), range(1))
    assert_told(in_words(pickle.loads(pickle.dumps(raised.value))), IN_THE_ENGINE)


def test_the_server_tells_the_shared_screen_and_its_console_but_no_seat(tmp_path, monkeypatch, capfd):
    planted = "from vlastovka.runtime.app import player\ndef slip(*_): raise ValueError('a slip')\n"
    monkeypatch.setattr(app, "PROGRAM", [*PROGRAM[:2], f"{planted}player.Overview = slip\n{PROGRAM[2]}"])
    with app.serving(tmp_path, "tic-tac-toe") as served:
        shared = served.start()
        status, answer = shared.post("rules")
        assert status == 500
        assert_told(answer["problem"], "runtime/app/player.py")
        status, answer = shared.seated()[0].post("rules")
        assert (status, answer["key"], "slip" in str(answer)) == (500, "fault", False)
        assert shared.play("mark a1")["canUndo"]
    console = capfd.readouterr().err
    assert_told(console, "runtime/app/player.py")
    assert len(console.splitlines()) == 2
