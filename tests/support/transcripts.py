"""All that a random game shows, through the public API alone, so that any release can play it."""

import random
from functools import partial

from vlastovka.runtime import IllegalMove, RuleFault


def outcome(call, *args):
    """Its result, or how it failed."""
    try:
        return call(*args)
    except IllegalMove as refusal:
        return {"refused": str(refusal), "requirement": refusal.requirement}
    except RuleFault as fault:
        return {"fault": str(fault), "site": fault.site}


def is_fault(result):
    return isinstance(result, dict) and "fault" in result


def transcript(scenario, players, seed, length, guess, inspect=lambda game: None):
    """Yields what was asked, with the answer. `guess(scenario, view, seed)` gives a game.

    A move that fails leaves the game as it was, so the game goes on after it.
    """
    rng, game = random.Random(seed), outcome(scenario.start, seed)
    yield "start", game if is_fault(game) else inspect(game)
    if is_fault(game):
        return
    for turn in range(length):
        yield "moves", (everyones := outcome(game.moves))
        if is_fault(everyones) or not everyones:
            break
        seat = rng.choice([seat for seat in game.to_act if game.moves(seat)])
        yield f"moves of {seat}", (moves := game.moves(seat))
        if turn % 3 == 0:
            viewer = rng.randint(1, players)
            yield f"view of {viewer}", (view := outcome(game.view, viewer))
            if turn % 2 == 0 and not is_fault(view):
                yield "guess", outcome(partial(_guessed, guess, inspect), scenario, view, turn)
        if turn % 2 == 0:
            wrong = _garbled(rng.choice(moves), everyones, rng)
            yield f"try {wrong}", outcome(game.copy().play, wrong, seat)
        verb = rng.choice(sorted({move.split()[0] for move in moves}))
        move = rng.choice([move for move in moves if move.split()[0] == verb] if rng.random() < 0.6 else moves)
        yield f"play {move}", outcome(game.play, move, seat) or inspect(game)
    for seat in range(1, players + 1):
        yield f"log of {seat}", outcome(game.log, seat)
    yield "winners", game.winners
    yield "scores", outcome(lambda: game.scores)


def _guessed(guess, inspect, scenario, view, seed):
    game = guess(scenario, view, seed)
    return [inspect(game), game.moves(), game.view(1)]


def _garbled(move, others, rng):
    words = move.split()
    words[rng.randrange(len(words))] = rng.choice(rng.choice(others).split())
    return " ".join(words)
