"""The commands that an author tries first, on the trial sets."""

import json
import re
import subprocess
import sys

import pytest

from support.expected import expected_failures
from support.games import ROOT, TRIAL_SETS, everything_shown, finish, usual_options, usual_scenario
from support.sets import diagnostics, run
from support.trials import MOST_MOVES, every_trial, on_trials
from vlastovka.runtime.files import load_game

# The warnings that are true of a set. Any other would send its author looking for nothing.
FAIR_WARNINGS = {"hidden-roles": ["secret-shown"] * 2, "plague": ["paths-in-time"], "story-choice": ["no-text"]}


def succeeds(*args, input=None):
    result = run(*args, input=input)
    assert result.exit_code == 0, result.output
    return result.stdout


def typed(moves):
    return "".join(f"{seat} {move}\n" for move, seat in moves)


@every_trial
def test_validate_gives_no_error_and_no_false_warning(folder):
    found = json.loads(succeeds("validate", folder, "--format", "json"))["diagnostics"]
    assert [each["code"] for each in found] == FAIR_WARNINGS.get(folder.name, [])


@pytest.mark.slow
def test_their_examples_pass():
    # One in each of the eleven ideas, and a second in `plague`.
    assert succeeds("test", ROOT / "tests" / "sets" / "ideas") == "12 passed, 0 failed\n"


@pytest.mark.slow
@every_trial
def test_a_piped_game_is_saved_halfway_and_goes_on(folder, tmp_path):
    scenario, save = usual_scenario(folder), tmp_path / "game.json"
    game, moves = scenario.start(3), finish(scenario.start(3), 3)[:MOST_MOVES]
    for move, seat in moves:
        game.play(move, seat)
    half = len(moves) // 2
    succeeds("play", folder, *usual_options(folder), "--seed", 3, "--save", save, input=typed(moves[:half]))
    succeeds("play", "--load", save, input=typed(moves[half:]))
    assert everything_shown(load_game(save)) == everything_shown(game)


@on_trials(*(name for name in TRIAL_SETS if name != "token-creature"))
def test_simulate_finishes_its_games_and_writes_a_report(folder, tmp_path):
    options = "--games", 3, "--bot", "random", "--jobs", 1, "--format", "json", "--report", tmp_path / "report.html"
    found = json.loads(succeeds("simulate", folder, *usual_options(folder), *options))
    assert (found["games"], found["unfinished"]) == (3, 0)
    assert found["set"] in (tmp_path / "report.html").read_text("utf-8")


@on_trials("token-creature")
def test_simulate_finds_a_mistake_that_the_example_misses(folder):
    """Howl can be played while the path is empty, and then has nowhere to put its tokens."""
    result = run("simulate", folder, *usual_options(folder), "--games", 12, "--bot", "random", "--jobs", 1)
    assert result.exit_code == 1
    assert "set.yaml:14" in result.output


@every_trial
def test_no_line_of_the_log_has_a_gap_where_a_name_belongs(folder):
    game = usual_scenario(folder).start(1)
    finish(game, 1)
    assert [line["text"] for line in game.log(1) if re.search(r"^ | [ .,]", line["text"])] == []


@on_trials("hidden-roles")
def test_a_villager_cannot_tell_the_wolves_or_the_author_is_warned(folder):
    games = map(usual_scenario(folder).start, range(12))
    views = [view for game in games if "wolf" not in (view := json.dumps(game.view(1)))]
    # Seat 1 is a villager in each of these deals, and nothing has happened yet.
    assert len(set(views)) == 1 or diagnostics(folder)


@pytest.mark.slow
def test_each_expected_failure_names_one_test():
    files = "tests/trials", "tests/runtime/test_every_game.py", "tests/runtime/test_secrecy.py"
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "--snapshot-warn-unused", *files]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout
    names = re.findall(r"::(.*)", listed)
    assert [name for name in expected_failures() if names.count(name) != 1] == []
