"""The reason that `simulate` gives for a lost game of `crew` is true."""

import json

import pytest

from support.sets import islands, run


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        ("paths: 0, goal: home, rules: forbid escape", "another condition"),
        ("paths: 0, rules: forbid sail", "not all reached the goal"),
        ("paths: 0, goal: home, start: {cy: port}, rules: forbid move", "not all reached the goal"),
        ("rules: forbid resolve", "too few path cards"),
        ("rules: on round_ended do end game", "ended the game early"),
        ("paths: 0, rules: on setup do vehicle.condition = broken", "the vehicle was broken"),
    ],
)
def test_the_reason(tmp_path, scenario, reason):
    # Nobody can change anything: all that is left is to end each round.
    extra = f"scenarios:\n  odd: {{name: Odd, based_on: trip, effort: 0, {scenario}}}"
    assert reason in lost_by(islands(tmp_path, extra))


def test_a_vehicle_that_was_left_behind_is_not_blamed(tmp_path):
    extra = """
    scenarios:
      odd:
        name: Odd
        based_on: trip
        effort: 0
        paths: 0
        variants: retirement
        rules: |
          on setup do vehicle.condition = broken
          on setup do put vehicle in table.retired
    """
    assert "not all reached the goal" in lost_by(islands(tmp_path, extra))


def lost_by(folder):
    done = run("simulate", folder, "--scenario", "odd", "--games", 1, "--bot", "random", "--format", "json")
    (loss,) = json.loads(done.stdout)["losses"]
    return loss["name"]
