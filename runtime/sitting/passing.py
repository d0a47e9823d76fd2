"""Which moves are made for a player without asking.

Among rivals, being asked must not tell what a player holds. So there a player is asked wherever, for all that the
others know, there could be a choice, and that is judged on guesses from the public view.
"""

from collections.abc import Mapping, Sequence

from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Game
from ..engine.referee import ONLOOKER, Referee

GUESSES = 24


class Passing:
    def __init__(self, game: Game, people: Sequence[int], stops: Mapping[tuple[int, str], str]) -> None:
        self.game, self.referee, self.people, self.stops = game, Referee(game), people, stops
        self.facts = self.referee.facts
        self._last_mover = self.referee.last_mover
        self._owed: set[int] = set()  # those who might have had a choice that was passed unseen

    def unasked_move(self) -> tuple[int, str] | None:
        for seat in self.game.to_act:
            if seat in self.people and (move := self._way_out(seat)) and self._may_make(seat, move):
                return seat, move
        return None

    def _way_out(self, seat: int) -> str | None:
        """A pass, or the only answer to a question."""
        moves = self.game.moves(seat)
        if self.referee.is_asking:
            return None if _has_choice(self.game, seat) else moves[0]
        idle = self.facts.table["bots"].get("idle")
        return min(filter(self.facts.is_pass, moves), key=lambda move: move != idle, default=None)

    def _may_make(self, seat: int, move: str) -> bool:
        game, is_answer = self.game, self.referee.is_asking
        stop = None if is_answer else self.stops.get((seat, self.referee.phase))
        others_can_act = any(_has_choice(game, other) for other in game.to_act if other != seat)
        if stop == "always" or (others_can_act and self.facts.does(move, "end_phase")):
            return False
        if stop == "never":
            return True
        if _has_choice(game, seat):
            return False
        is_watched = self.facts.hides and len(self.people) > 1
        if stop == "able" or not is_watched:
            return True
        if not self._goes_unseen(seat, move):
            return seat not in self._owed and not self._might_choose(seat)
        # Of several passes that the others cannot tell apart, only the last is asked for.
        if seat != self._last_mover and seat not in self._owed and self._might_choose(seat):
            self._owed.add(seat)
        return True

    def _goes_unseen(self, seat: int, move: str) -> bool:
        """Whether the same player is still to act after it, and the others have seen nothing happen."""
        after = Referee(self.game.copy())
        after.play(seat, move)
        if after.game.to_act != self.game.to_act or after.news(ONLOOKER, self.game):
            return False
        return bool(after.view(ONLOOKER)["pieces"] == self.referee.view(ONLOOKER)["pieces"])

    def _might_choose(self, seat: int) -> bool:
        public = self.referee.view(ONLOOKER) | {"seat": seat}
        try:
            return any(_has_choice(guess, seat) for guess in self.facts.guesses(public, range(GUESSES)))
        except EngineFault:
            raise
        except RuleFault:  # the rules cannot go on from a made-up state, so nothing is known
            return True


def _has_choice(game: Game, seat: int) -> bool:
    referee, moves = Referee(game), game.moves(seat)
    if referee.how_to_pick(seat):
        return True
    return len(moves) != 1 if referee.is_asking else not all(map(referee.facts.is_pass, moves))
