import json
import os
import pickle
import re
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from support.games import table_of
from support.playtests import simulated
from support.sets import PROGRAM, card, islands, own_rules, run, write
from vlastovka.runtime import command_line
from vlastovka.runtime.files import load_game
from vlastovka.runtime.playtest import commands
from vlastovka.runtime.playtest.playing import Job, Player
from vlastovka.runtime.playtest.tally import interval


def test_the_interval_is_wilsons():
    # The worked examples of Newcombe, Statistics in Medicine 17 (1998).
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_random_tic_tac_toe_comes_out_at_its_known_odds():
    found = simulated("tic-tac-toe", "--bot", "random", "--games", 3000)
    for rate, known in zip(found["win_rates"], (737 / 1260, 121 / 420), strict=True):
        assert rate["low"] < known < rate["high"]
    assert sum(found["wins"]) + found["undecided"] == found["games"] == 3000
    assert (found["moves"]["least"], found["moves"]["most"], found["unfinished"]) == (5, 9, 0)


def test_a_tally_does_not_grow_with_the_games():
    player = Player(Job(table_of("tic-tac-toe"), {}, ["random", "random"]))
    few, many = (len(pickle.dumps(player.play(range(games)))) for games in (50, 2000))
    assert many < few + 30


DEAD = """\
situations:
  anvil: {name: Anvil, type: threat, needs: sailing, effort: 99}
  bell:
    name: Bell
    text: It rings.
    type: threat
    needs: sailing
    effort: 0
    rules: |
      on resolved do team.effort += 1
      forbid repair when team.round > 50
"""


def test_what_never_matters_is_reported(tmp_path, snapshot):
    folder = islands(tmp_path, DEAD)
    found = simulated(folder, "--games", 5, "--strength", 1)
    assert [(each["id"], each["appeared"], each["used"]) for each in found["cards"] if each["id"] != "bell"] == [
        ("anvil", 5, 0),
        ("chart", 5, 5),
    ]
    assert found["actions"]["give"] == 0
    assert [(rule["file"], rule["line"]) for rule in found["unfired_rules"]] == [("extra.yaml", 11)]
    assert run("simulate", folder, "--games", 5, "--bot", "random", "--jobs", 1).output == snapshot


def test_wins_are_counted_by_deck_and_losses_by_reason():
    found = simulated(
        "fellowship", "--games", 2, "--bot", "random", "--set", "rounds=2", "--set", "deck_2=krew_i_zloto"
    )
    assert [(side["id"], side["games"], side["wins"]) for side in found["sides"]] == [
        ("krew_i_zloto", 2, 0),
        ("zelin", 2, 0),
    ]
    assert sum(each["count"] for each in found["losses"]) == 4


def test_a_fault_is_saved_as_a_replay_with_its_line(tmp_path):
    folder = islands(
        tmp_path, card("on round_began when round == 2 do team.effort = 1 / (round - 2)"), ("paths: 1", "paths: 0")
    )
    found = simulated(folder, "--games", 8, "--bot", "random", status=1)
    fault = found["faults"][0]
    assert found["unfinished"] > len(found["faults"]) == 5
    assert re.match(r"extra.yaml:8: A number was divided by zero. The move was `1 end_round`", fault["problem"])
    assert "end_round" in load_game(Path(fault["replay"])).moves()


def test_the_command_for_a_replay_can_be_pasted_into_cmd(tmp_path, monkeypatch):
    folder = islands(tmp_path, card("on aged do arrive(chart, nothing)"), ("paths: 1", "paths: 0"))
    monkeypatch.setattr(commands, "user_folder", lambda name: write(tmp_path / "Jan Novák", {"old.json": ""}))
    monkeypatch.setattr(command_line, "sys", SimpleNamespace(platform="win32", stdin=None, stdout=None, stderr=None))
    output = run("simulate", folder, "--games", 1, "--bot", "random", "--jobs", 1).output
    assert f'vlastovka replay "{tmp_path / "Jan Novák" / "trip-0.json"}"' in output


def test_what_a_faulty_game_did_is_counted(tmp_path):
    folder = islands(tmp_path, card("on aged do arrive(chart, nothing)"), ("paths: 1", "paths: 0"))
    found = simulated(folder, "--games", 1, "--bot", "random", status=1)
    assert (found["unfinished"], found["unfired_rules"]) == (1, [])
    assert [each["appeared"] for each in found["cards"]] == [1, 1]


def test_the_report_is_in_the_language_that_is_asked_for(tmp_path):
    page = tmp_path / "report.html"
    result = run("simulate", "cerna-vlastovka", *("--games", 1, "--bot", "random", "--lang", "cs", "--report", page))
    assert "Proč se prohrálo:" in result.output
    assert '<html lang="cs">' in page.read_text("utf-8")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_there_is(jobs):
    command = [*PROGRAM, "simulate", "tic-tac-toe", "--bot", "random", "--games", "100000000", "--jobs", jobs]
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    with (
        subprocess.Popen([*command, "--format", "json"], stdout=subprocess.PIPE, stderr=theirs) as process,
        os.fdopen(ours, "rb", buffering=0) as bar,
    ):
        shown = b""
        while not re.search(rb" [1-9]\d+/100000000", shown):
            shown += bar.read(1000)
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert process.returncode == 130
    assert 10 <= found["games"] == sum(found["wins"]) + found["undecided"]


def test_the_page_stands_alone_and_names_stay_text(tmp_path):
    folder = islands(tmp_path / "set", edit=("name: Chart", "name: <script>alert(1)</script>"))
    simulated(folder, "--games", 3, "--strength", 1, "--report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert page.count('class="bar"') >= 4


DICE = """
settings:
  needed: {type: number, default: 3, min: 1, max: 10, tune: harder}
phases: {turn: {}}
actions:
  roll:
    does: |
      if random(1..10) >= scenario.needed then win me
      end game
flow: {players: 1, round: offer turn to seats}
"""


@pytest.mark.parametrize(("target", "needed"), [("50%", 6), ("0,8", 3), (1, 1), (10, 10)])
def test_tune_finds_the_setting_whose_odds_are_known(tmp_path, target, needed):
    result = run("tune", own_rules(tmp_path, DICE), "--target", target, "--games", 400, "--jobs", 1)
    assert result.exit_code == 0, result.output
    assert yaml.safe_load(result.output) == {"scenarios": {"only": {"needed": needed}}}
    assert "On 800 fresh seeds" in result.output


def test_tune_says_when_it_misses_or_has_nothing_to_change(tmp_path):
    result = run("tune", own_rules(tmp_path, DICE), "--target", 0, "--games", 100, "--jobs", 1)
    assert (result.exit_code, "misses 0%" in result.output) == (1, True)
    assert "no setting" in run("tune", tmp_path, "--set", "needed=2", "--jobs", 1).output
