"""Scores, how near the losers came, and the warnings that go with a playtest's figures."""

from collections import Counter
from pathlib import Path

import pytest

from support.playtests import simulated
from support.sets import own_rules, run
from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.files import load_game
from vlastovka.runtime.playtest import stalls
from vlastovka.runtime.playtest.doubts import Doubts
from vlastovka.runtime.playtest.playing import Job
from vlastovka.runtime.playtest.tally import Result, Tally, average, span


def solo(folder, actions, flow="round: offer turn to seats"):
    kinds = "kinds: {box: {single: yes, changing: {height: number, moves: number}}}"
    return own_rules(folder, f"{kinds}\nphases: {{turn: {{}}}}\nflow: {{players: 1, {flow}}}\nactions:\n{actions}")


def climb(goal):
    """Of ten moves, each can go one step up."""
    after = f"box.moves += 1\\nif box.height >= {goal} then win me\\nif box.moves == 10 then end game\\nend turn"
    return f'  up: {{does: "box.height += 1\\n{after}"}}\n  rest: {{does: "{after}"}}'


def doubts(found):
    return [each["id"] for each in found["doubts"]]


def test_the_mean_its_interval_and_the_spread():
    # The squares about the mean add up to 32, which is divided by 7.
    values = Counter([2, 4, 4, 4, 5, 5, 7, 9])
    assert average(values) == pytest.approx({"mean": 5, "spread": 2.1381, "low": 3.5184, "high": 6.4816}, abs=1e-4)
    assert span(values) == {"least": 2, "median": 4, "most": 9}


def test_a_die_scores_three_and_a_half(tmp_path):
    folder = solo(
        tmp_path,
        '  roll: {does: "box.height = random(1..6)\\nend game"}',
        "round: offer turn to seats, score: box.height",
    )
    found = simulated(folder, "--games", 600, "--bot", "random")
    (score,) = found["score_details"]
    assert score["low"] < 3.5 < score["high"]
    assert (found["scores"], score["least"], score["most"]) == ([score["mean"]], 1, 6)
    assert score["spread"] == pytest.approx((35 / 12) ** 0.5, abs=0.1)
    assert "on average (95% interval" in run("simulate", folder, "--games", 5, "--jobs", 1).output


@pytest.mark.parametrize(("goal", "near", "told"), [(40, 25, ["never_near"]), (12, 83, [])])
def test_how_near_the_lost_games_came(tmp_path, goal, near, told):
    found = simulated(solo(tmp_path, climb(goal)), "--games", 2, "--strength", 1)
    assert (found["wins"], found["nearness"]["median"], doubts(found)) == ([0], near, told)


def test_a_game_that_takes_skill_gets_no_warning(tmp_path):
    found = simulated(solo(tmp_path, climb(9)), "--games", 5, "--strength", 1)
    assert (found["wins"], found["doubts"]) == ([5], [])


def test_a_game_without_a_choice_that_matters_gets_one(tmp_path, snapshot):
    toss = '{does: "if random(1..2) == 1 then win me\\nend game"}'
    folder, page = solo(tmp_path / "set", f"  heads: {toss}\n  tails: {toss}"), tmp_path / "page.html"
    assert run("simulate", folder, "--games", 20, "--strength", 1, "--jobs", 1, "--report", page).output == snapshot
    assert "no better than random play" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("wins_when_stronger", "told"),
    [(lambda seed: True, ["stronger_wins"]), (lambda seed: seed % 2 == 0, []), (lambda seed: seed % 2 == 1, [])],
    ids=["better", "the same", "luck turns both ways"],
)
def test_more_strength_is_told_from_luck(tmp_path, wins_when_stronger, told):
    def play(job, seeds):
        wins = wins_when_stronger if job.strength > 1 else lambda seed: seed % 2 == 0 and job.bots == ["planner"]
        results = {seed: Result((1,) * wins(seed), 0) for seed in seeds}
        return Tally(
            len(seeds), wins=Counter(seat for each in results.values() for seat in each.winners), results=results
        )

    facts = Facts(Scenario(compile_set(solo(tmp_path, climb(9)))))
    job = Job(facts.table, {}, ["planner"], 1, noted=range(100))
    assert [each["id"] for each in Doubts(facts, job, play(job, range(100)), play).found()] == told


@pytest.mark.parametrize(
    ("actions", "bot", "told"),
    [
        ("  wait: {}", "planner", "No rule ends the game."),
        ("  wait: {does: if box.height > 0 then win me}", "random", "not over after 20,000 moves."),
        ("  wait: {does: if box.height > 0 then win me}\n  count: {does: box.moves += 1}", "planner", "no nearer"),
    ],
    ids=["no ending", "random", "planner"],
)
def test_an_endless_game_is_stopped_with_its_reason(tmp_path, monkeypatch, actions, bot, told):
    monkeypatch.setattr(stalls, "STATES_BEFORE_THE_FIRST_LOOK", 2000)
    (fault,) = simulated(solo(tmp_path, actions), "--games", 1, "--bot", bot, "--strength", 1, status=1)["faults"]
    assert told in fault["problem"]
    assert load_game(Path(fault["replay"])).winners is None


@pytest.mark.slow
def test_a_long_game_that_comes_nearer_is_played_out(tmp_path, monkeypatch):
    monkeypatch.setattr(stalls, "STATES_BEFORE_THE_FIRST_LOOK", 10)
    up = '  up: {does: "box.height += 1\\nif box.height >= 40 then win me\\nend turn"}'
    folder = solo(tmp_path, up + '\n  fall: {does: "box.height = 0\\nend turn"}')
    assert simulated(folder, "--games", 1, "--strength", 1)["wins"] == [1]


def test_what_a_later_step_needs_counts_as_nearer(tmp_path):
    actions = """
      gather: {does: "box.height += 1\\nif box.height == 5 then end game"}
      brew: {requires: {enough: box.height >= 10}, does: box.moves = 1}
      deliver: {requires: {brewed: box.moves == 1}, does: win me}
    """
    assert simulated(solo(tmp_path, actions), "--games", 1, "--strength", 1)["nearness"]["median"] > 10
