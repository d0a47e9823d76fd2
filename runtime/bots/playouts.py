"""Plays on by chance, and tells what that came to for each seat."""

from ..engine.referee import STEP, State
from .search import Option, Search
from .study import Study

LONGEST_PLAYOUT = 300
# In a long game with a running score, what chance does long after a move is only noise.
SHORT_GAME, FEWEST_MOVES = 20, 10
HASTE = 0.001  # of two wins, the sooner is better by this much for each move
Worth = dict[int, float]  # for each seat


class Playouts:
    def __init__(self, search: Search, study: Study, root: State) -> None:
        self.search, self.simulator, self.standing = search, search.simulator, study.standing
        self._scores = self._scores_in(root) if self.standing.keeps_score and study.length > SHORT_GAME else None
        self._hints = [self.standing.hint(root, seat) for seat in search.seats]

    def _scores_in(self, s: State) -> list[int]:
        return [self.standing.score(s, seat) for seat in self.search.seats]

    def play(self, s: State, played: list[Option]) -> Worth:
        """It adds its moves to those that have led here."""
        search = self.search
        while len(played) < LONGEST_PLAYOUT and self.simulator.winners(s) is None:
            if self._scores is not None and len(played) >= FEWEST_MOVES and self._scores_in(s) != self._scores:
                break
            if not (option := search.any_option(s)) or (after := search.tried(s, option)) is None:
                break
            played.append(option)
            s = after
        return search.leads(s, [self._worth(s, seat, len(played)) for seat in search.seats])

    def _worth(self, s: State, seat: int, moves: int) -> float:
        standing, winners = self.standing, self.simulator.winners(s)
        has_won = seat in (winners or ())
        if standing.keeps_score:
            hint = (
                0 if winners is not None else standing.refinement(s, seat, self._hints[self.search.seats.index(seat)])
            )
            return standing.score(s, seat) + standing.usual_lead * has_won + hint / STEP
        if has_won or not (self.search.together or winners is None):
            return has_won * (1 - HASTE * moves)
        return (standing.nearness(s, seat) or 0) / 2
