"""Runs a test on trial sets, each named as in the table of expected failures."""

import pytest

from support.games import ADD_ONS, LONG_GAMES, TRIAL_SETS

# One add-on stands for all in the quick tests.
QUICK_ADD_ON = "market"
# Where each move is saved, a game of many hundreds is played only so far.
MOST_MOVES = 120


def _case(name, *values):
    is_slow = name in (ADD_ONS - {QUICK_ADD_ON}) | LONG_GAMES
    return pytest.param(TRIAL_SETS[name], *values, id=name, marks=[pytest.mark.slow] * is_slow)


def on_trials(*names):
    """Gives a test each set as `folder`."""
    return pytest.mark.parametrize("folder", [_case(name) for name in names])


def on_trials_with(argument, values):
    """Gives a test each set as `folder`, with its value."""
    return pytest.mark.parametrize(("folder", argument), [_case(*pair) for pair in values.items()])


every_trial = on_trials(*TRIAL_SETS)
