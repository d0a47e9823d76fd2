"""Chooses for one of a team in which each sees what another cannot.

A move is worth what it brings on average over many guesses, and what it lets the next partner dare: that partner has
moves which would gain, but will make one only when it knows enough about the pieces that it depends on.
"""

from math import prod, sqrt
from typing import NamedTuple

from ..engine.referee import STEP, State
from .search import Option, Search
from .study import Study

LATER = 0.6  # what a gain that is yet to be made counts for
DESIGNS_TRIED = 4  # to tell whether a move depends on a piece


class Chance(NamedTuple):
    """A move that would gain, with each piece that it depends on: the designs with which it would gain too."""

    gain: float
    pieces: dict[int, set[int]]


class Partners:
    """For one decision."""

    def __init__(self, search: Search, study: Study, guesses: list[State], seat: int) -> None:
        self.search, self.study, self.guesses, self.seat = search, study, guesses, seat
        self.simulator, self.beliefs = search.simulator, search.simulator.beliefs
        self._hint = study.standing.hint(guesses[0], seat)

    def _value(self, s: State | None) -> float:
        return self.study.standing.judged(s, self.seat, self._hint, is_fine=False).value if s else float("-inf")

    def best(self, options: list[Option]) -> str | None:
        after = {option: [self.search.tried(s, option) for s in self.guesses] for option in options}
        states = {option: each[0] for option, each in after.items() if all(each) and each[0]}
        if not states:
            return None
        values = {option: [*map(self._value, after[option])] for option in states}
        usual = _usual([each[0] for each in values.values()])
        quiet = min(states, key=lambda option: abs(values[option][0] - usual))
        partner = next(iter(self.simulator.to_act(states[quiet])), self.seat)
        chances = self._chances(states[quiet], partner) if partner != self.seat else []
        # What each move could gain now. It is lost with the piece, if another move spends that.
        hopes = {option: sum(max(0, each - usual) for each in own) / len(own) for option, own in values.items()}
        spent = {option: self._spent(states[option]) for option in states}
        lost = {
            option: max(
                (hopes[other] for other in states if other != option and spent[other] & spent[option]), default=0
            )
            for option in states
        }
        least = min((lost[option] for option in states if spent[option] and hopes[option] <= lost[option]), default=0)

        def worth(option: Option) -> float:
            ahead = self._daring(states[option], partner, chances) - max(0, lost[option] - least)
            return sum(values[option]) / len(self.guesses) + LATER * ahead

        return max(states, key=worth).move

    def _spent(self, after: State) -> set[int]:
        """The pieces that it moves, of those that a partner could have told it about."""
        before, beliefs = self.guesses[0], self.beliefs
        unseen = (piece for other in self.search.seats for piece in beliefs.seen_only_by(before, other, self.seat))
        return {piece for piece in unseen if beliefs.has_moved(before, after, piece)}

    def _chances(self, s: State, partner: int) -> list[Chance]:
        values = {option: self._value(self.search.tried(s, option)) for option in self.search.options(s, partner)}
        usual, pieces = _usual(list(values.values())), self.beliefs.seen_only_by(s, self.seat, partner)
        return [
            Chance(min(value - usual, 10 * STEP), self._dependence(s, option, pieces, (value + usual) / 2))
            for option, value in values.items()
            if value - usual > STEP / 2
        ]

    def _dependence(self, s: State, option: Option, pieces: list[int], enough: float) -> dict[int, set[int]]:
        found = {}
        for piece in pieces:
            suspects, good = self.beliefs.suspects(s, option.seat, piece, self.study.clues), set[int]()
            for number, design in enumerate(self.search.dice.shuffled(list(suspects)), 1):
                if self._value(self.search.tried(self.beliefs.swapped(s, piece, suspects[design][0]), option)) > enough:
                    good.add(design)
                if number == len(good) == DESIGNS_TRIED:
                    break
            else:
                found[piece] = good
        return found

    def _daring(self, s: State, partner: int, chances: list[Chance]) -> float:
        if self.simulator.winners(s) is not None:
            return 0
        return sum(
            gain * prod(self._sureness(s, partner, *each) for each in pieces.items()) for gain, pieces in chances
        )

    def _sureness(self, s: State, partner: int, piece: int, good: set[int]) -> float:
        """1 if it knows that the move gains. Short of that, it is the nearer the fewer designs are left."""
        if not (suspects := self.beliefs.suspects(s, partner, piece, self.study.clues)):
            return 1
        if not any(piece in each for each in suspects.values()):
            return 1  # it sees the piece
        share = sum(len(suspects[each]) for each in good if each in suspects) / sum(map(len, suspects.values()))
        return 1 if share == 1 else 0.4 * share * share + 0.4 / sqrt(len(suspects))


def _usual(values: list[float]) -> float:
    """What a move comes to that neither gains nor loses: the worst of the better half."""
    return sorted(values)[len(values) // 2] if values else 0
