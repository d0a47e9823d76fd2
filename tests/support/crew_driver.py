"""What the tests that play the `crew` rules beside a model share."""

from contextlib import contextmanager

import pytest

from vlastovka.runtime import IllegalMove


@contextmanager
def told_on_failure(*details):
    """Lists are worded only then, so they may still grow."""
    try:
        yield
    except (Exception, pytest.fail.Exception) as error:
        error.add_note(", ".join(map(str, details)))
        raise


def try_an_illegal_move(game, model, candidates, legal, rng):
    """`play` must refuse what `moves` leaves out. The next comparison shows that a refusal changed nothing."""
    move, seat = rng.choice(list(candidates)), rng.randint(1, model.players)
    if seat not in legal.get(move, []):
        with pytest.raises(IllegalMove):
            game.play(" ".join(move), seat=seat)


def choose(model, legal, rng, case_of, weights):
    """A case is drawn first, so that the many `move`s do not crowd out the rest."""
    cases = sorted({case_of(model, move) for move in legal})
    case = rng.choices(cases, [weights.get(case, 1) for case in cases])[0]
    moves = [move for move in legal if case_of(model, move) == case]
    if moves[0][0] not in ("move", "sail", "escort", "survey"):
        return rng.choice(moves)
    # Head for cards, threats too: a crew that wanders is seldom equipped, or harmed twice.
    targets = [model.where[s][1] for s in model.on_map()] + [model.scenario["goal"]]
    return rng.choices(moves, [1 + 3 * targets.count(move[-1]) for move in moves])[0]
