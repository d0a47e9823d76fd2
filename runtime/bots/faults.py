"""Finds a legal move at which the rules fail, by trying it on a copy of the real game."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Game


class FaultyMove(NamedTuple):
    """A legal move that faults, or after which the moves cannot be listed."""

    move: str
    seat: int
    fault: RuleFault


def legal_moves(game: Game) -> list[tuple[str, int]]:
    return [(move, seat) for seat in game.to_act for move in game.moves(seat)]


def first_faulty(game: Game, moves: Iterable[tuple[str, int]]) -> FaultyMove | None:
    for move, seat in moves:
        after = game.copy()
        try:
            after.play(move, seat)
            after.moves()
        except EngineFault:
            raise
        except RuleFault as fault:
            return FaultyMove(move, seat, fault)
    return None
