"""Bots at a game: who is asked next, and what each is given."""

from collections.abc import Mapping
from functools import partial

from ..engine.game import Game
from ..engine.referee import Referee
from . import make_bot
from .bot import Bot
from .faults import first_faulty, legal_moves


class Lineup:
    """Who plays one game: a bot at some seats, and people at the others."""

    def __init__(self, game: Game, names: Mapping[int, str], strength: int) -> None:
        self.game, self.names, self.strength = game, dict(names), strength
        facts, seed = self.referee.facts, self.referee.seed
        # Planners that play together think alike, so that they come to one plan.
        together = facts.together
        self.bots = {
            seat: make_bot(name, facts.scenario, f"{seed} {0 if together and name != 'random' else seat}", strength)
            for seat, name in names.items()
        }
        self._advisers: dict[int, Bot] = {}
        self.people = [seat for seat in facts.seats if seat not in names]

    @property
    def referee(self) -> Referee:
        return Referee(self.game)

    @property
    def states(self) -> int:
        """How many moves the bots have tried in their heads."""
        return sum(bot.states for bot in self.bots.values())

    def next_move(self) -> tuple[str, int] | None:
        return bots_move(self.game, self.bots)

    def avoided_fault(self) -> tuple[str, int] | None:
        """A move that a bot has dropped for a fault in a guess, if it is legal now and really faults."""
        if not (suspects := {move for bot in self.bots.values() for move in bot.suspects}):
            return None
        found = first_faulty(self.game, (each for each in legal_moves(self.game) if each[0] in suspects))
        return (found.move, found.seat) if found else None

    def hint(self, seats: list[int]) -> tuple[str, int] | None:
        """What the planner would do for seats that all know the same."""
        game, acting = self.game, [seat for seat in self.game.to_act if seat in seats and self.game.moves(seat)]
        if not acting:
            return None
        # A seat keeps its adviser, so that one hint after another follows one plan.
        if acting[0] not in self._advisers:
            scenario, seed = self.referee.facts.scenario, len(self.referee.history())
            self._advisers[acting[0]] = make_bot("planner", scenario, seed, self.strength)
        adviser, look = self._advisers[acting[0]], partial(game.view, acting[0])
        own = {seat: self.referee.sampled_moves(seat, adviser.dice) for seat in acting}
        moves = list(dict.fromkeys(move for seat in acting for move in own[seat]))
        move = adviser.choose(look, moves, len(acting) > 1) or adviser.choose(look, own[acting[0]])
        return next((move, seat) for seat in acting if move and move in own[seat])


def bots_move(game: Game, bots: Mapping[int, Bot]) -> tuple[str, int] | None:
    """The next move of a bot, with its seat. None leaves it to the people at the table.

    Where several seats may move, each bot may wait for another, and leaves to people what they can do too.
    """
    acting = [seat for seat in game.to_act if game.moves(seat)]
    theirs = {move for seat in acting if seat not in bots for move in game.moves(seat)}
    # They are asked in a ring that starts after the last mover, so that random bots take turns too.
    referee = Referee(game)
    last = referee.last_mover or 0
    asked = sorted((seat for seat in acting if seat in bots), key=lambda seat: (seat <= last, seat))
    for may_wait in (True, False) if len(acting) > 1 else (False,):
        for seat in asked if may_wait or not theirs else ():
            moves = [move for move in referee.sampled_moves(seat, bots[seat].dice) if move not in theirs]
            if moves and (move := bots[seat].choose(partial(game.view, seat), moves, may_wait)):
                return move, seat
    return None
