"""What a player should hear before a pass that cannot be put right. It is foreseen on guesses, to tell no secret."""

from contextlib import suppress
from typing import NamedTuple

from ..engine.errors import EngineFault, IllegalMove, RuleFault
from ..engine.game import Game
from ..engine.referee import Referee

GUESSES = 4
MOST_MOVES_TRIED = 60
MOST_IN_A_ROW = 10


class Forecast(NamedTuple):
    loses: bool  # the game ends, and the seat does not win
    winning: str | None  # a move that would win instead
    lines: list[str]  # of the log, as far as they do not depend on what is hidden or on chance


def forecast(game: Game, seat: int, move: str, viewer: int) -> Forecast | None:
    """None where there is no reason to ask. `viewer` is whose knowledge the screen shows."""
    referee = Referee(game)
    facts = referee.facts
    others = [each for each in game.moves(seat) if not facts.is_pass(each)]
    if not facts.is_pass(move) or not others:
        return None
    try:
        guesses = list(facts.guesses(referee.view(viewer) | {"seat": seat}, range(GUESSES)))
        endings = [_after(each, seat, move) for each in guesses]
        wins = (each for each in others[:MOST_MOVES_TRIED] if all(_wins(guess, seat, each) for guess in guesses))
        winning = None if all(seat in (each.winners or ()) for each in endings) else next(wins, None)
    except EngineFault:
        raise
    except (RuleFault, IllegalMove):  # a guess may differ from the game in what the rules rely on
        return Forecast(False, None, []) if facts.does(move, "end_phase") else None
    loses = all(each.winners is not None and seat not in each.winners for each in endings)
    if not (loses or winning or facts.does(move, "end_phase")):
        return None
    first, *more = (Referee(each).news(viewer) for each in endings)
    return Forecast(loses, winning, [line for line in first if all(line in lines for lines in more)])


def times_in_a_row(game: Game, seat: int, answers: list[str]) -> dict[str, int]:
    """How often each answer can be given, where the same question comes again and again."""
    referee, times = Referee(game), dict.fromkeys(answers, 0)
    with suppress(RuleFault, IllegalMove):
        view = referee.view(seat)
        start = referee.facts.guess(view, 0)
        for answer in answers:
            guess = start.copy()
            while (
                times[answer] < MOST_IN_A_ROW
                and answer in guess.moves(seat)
                and guess.view(seat)["question"] == view["question"]
            ):
                guess.play(answer, seat)
                times[answer] += 1
    return times


def _after(game: Game, seat: int, move: str) -> Game:
    (after := game.copy()).play(move, seat)
    return after


def _wins(game: Game, seat: int, move: str) -> bool:
    return move in game.moves(seat) and seat in (_after(game, seat, move).winners or ())
