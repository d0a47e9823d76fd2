"""How well a seat stands: by the endings and the scores of the rules, refined by their hint."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise, product
from statistics import median_low
from typing import NamedTuple

from ..engine.errors import EngineFault, RuleFault
from ..engine.referee import STEP, Distance, Estimate, Simulator, State
from ..engine.table.types import Json

WON = 10**12  # beyond any other standing
ALL_BUT_THE_WAY = 2000  # for having done all that lasts
EARLY_SHARE_OF_THE_WAY = 8  # until then, the way to the last place counts only for one part in this many
# A hint counts as it is up to the first of these, and never for more than both. That is less than half a step either
# way.
HINT_AS_IT_IS, HINT_BEYOND = 2000, 400
WHOLE_PURSE = 400
FEWEST_STEPS_SEEN = 2
STEPS_OF_A_ROUGH_ESTIMATE, STEPS_OF_A_FINE_ESTIMATE = 15_000, 80_000
STEPS_BESIDE_A_HINT = 35_000


class Judgement(NamedTuple):
    """Two opinions of one state."""

    value: float
    by_the_rules: float  # without the hint, and as if the last place were due now


class Standing:
    """All are in steps of the goal. `games` has the states of random games, and `ends` the last of those that ended."""

    def __init__(self, simulator: Simulator, table: Json, games: list[list[State]], ends: list[State]) -> None:
        self.simulator, self._goals, flow = simulator, simulator.goals, table["flow"]
        self._games, game = games, games[0] if games else []
        start, self._samples = next(iter(game), None), game[:: len(game) // 2 + 1]
        codes = flow.get("score"), table["bots"].get("progress"), flow.get("purse")
        self._score, self._hint, self._purse = (simulator.heuristic(code) if code else None for code in codes)
        self.keeps_score, self.has_hint = self._score is not None, self._hint is not None
        self._sign = 1
        # Some games are won with the fewest points.
        self._sign = -1 if sum(self._lead_of_winners(s) for s in ends) < 0 else 1
        spreads = [
            max(scores) - min(scores) for s in ends for scores in [[self.score(s, each) for each in simulator.seats]]
        ]
        self.usual_lead = max(1, sum(spreads) / max(1, len(spreads)))
        first = simulator.seats[0]
        self._rough = self._goals.estimate(self._samples, STEPS_OF_A_ROUGH_ESTIMATE, is_fine=False)
        self._to_losses = self._goals.dangers(self._samples, STEPS_OF_A_ROUGH_ESTIMATE)
        self._stake = sum((start and self._rough(start, first)) or (0,))
        self._dangers = self._to_losses(start, first) if start and self._goals.can_be_won else ()
        self._full_purse = max(1, _safely(self._purse, start, first)) if start else 1

    @cached_property
    def _fine(self) -> Estimate:
        return self._goals.estimate(
            self._samples, STEPS_BESIDE_A_HINT if self.has_hint else STEPS_OF_A_FINE_ESTIMATE, is_fine=True
        )

    def _lead_of_winners(self, s: State) -> int:
        winners, scores = self.simulator.winners(s) or (), {seat: self.score(s, seat) for seat in self.simulator.seats}
        pairs = [(scores[one], scores[other]) for one in winners for other in scores if other not in winners]
        return sum((one > other) - (one < other) for one, other in pairs)

    def score(self, s: State, seat: int) -> int:
        return self._sign * _safely(self._score, s, seat)

    def hint(self, s: State, seat: int) -> int:
        return _safely(self._hint, s, seat)

    def refinement(self, s: State, seat: int, hint_before: int) -> float:
        """What the hint adds. `hint_before` is the hint where the search began."""
        return _bounded(self.hint(s, seat) - hint_before) * self._share_of_the_hint if self.has_hint else 0

    def purse(self, s: State, seat: int) -> float:
        """What is left to pay for moves with. It counts only within a turn, so that no line wastes it."""
        return WHOLE_PURSE * min(2, _safely(self._purse, s, seat) / self._full_purse)

    def nearness(self, s: State, seat: int) -> float | None:
        """The share of the way to a win that has been gone since the start, if the rules tell."""
        if self._whole_way <= STEP or (distance := self._fine(s, seat)) is None:
            return None
        return max(0.0, 1 - sum(distance) / self._whole_way)

    @cached_property
    def _whole_way(self) -> int:
        return sum(self._fine(self._samples[0], self.simulator.seats[0]) or ()) if self._samples else 0

    def judged(self, s: State, seat: int, hint_before: int, is_fine: bool = True) -> Judgement:
        distance = (self._fine if is_fine else self._rough)(s, seat) or Distance(self._stake, 0)
        common = self._result(s, seat) + STEP * self.score(s, seat) - self._danger(s, seat) - distance.lasting
        way = distance.places / EARLY_SHARE_OF_THE_WAY + ALL_BUT_THE_WAY if distance.lasting else distance.places
        return Judgement(common - way + self.refinement(s, seat, hint_before), common - distance.places)

    def _steps(self, estimate: Estimate, seats: tuple[int, ...]) -> list[tuple[int, int]]:
        """For each move of the random games that came nearer to a win or went further: by how much, and the hint."""
        found = []
        for seat, states in product(seats if self.has_hint else (), self._games):
            distances = (estimate(s, seat) or Distance(0, 0) for s in states)
            left = [each.lasting + ALL_BUT_THE_WAY if each.lasting else each.places for each in distances]
            for (before, after), (then, now) in zip(pairwise(states), pairwise(left), strict=True):
                found += [(then - now, self.hint(after, seat) - self.hint(before, seat))] if now != then else []
        return found

    @cached_property
    def hint_knows_the_goal(self) -> bool:
        """Whether it was seen to rise and fall with the steps to a win, and hardly ever against them."""
        along, against = _agreement(steps := self._steps(self._rough, self.simulator.seats))
        return along >= max(FEWEST_STEPS_SEEN, len(steps) / 2, 4 * against)

    @cached_property
    def _share_of_the_hint(self) -> float:
        """A hint that does not even lean towards the goal must count for less than the least gain on the way there."""
        steps = self._steps(self._fine, self.simulator.seats[:1])
        usual = median_low([hint for _, hint in steps] or [0])  # what any move costs
        along, against = _agreement([(gain, hint - usual) for gain, hint in steps])
        return 1 if 3 * along > 2 * against else min([STEP, *(abs(gain) for gain, _ in steps)]) / STEP

    def by_the_hint(self, s: State, seat: int) -> float:
        """In a long game, a hint that knows the goal also knows when a step is better left for later."""
        return self._result(s, seat) + STEP * self.score(s, seat) + self.hint(s, seat)

    def _result(self, s: State, seat: int) -> int:
        """Where a score is kept, a game may well end with no winner, and the score tells how well it went."""
        winners = self.simulator.winners(s)
        if winners is None or (self.keeps_score and not winners):
            return 0
        return WON if seat in winners else -WON

    def _danger(self, s: State, seat: int) -> float:
        """All the way to a loss costs as much as the whole goal. The first steps cost least."""
        if not any(self._dangers):
            return 0
        pairs = zip(self._to_losses(s, seat), self._dangers, strict=False)
        shares = [(first - now) / first for now, first in pairs if now < first]
        return self._stake * sum(each * each for each in shares)


def _agreement(steps: list[tuple[int, int]]) -> tuple[int, int]:
    return sum(gain * hint > 0 for gain, hint in steps), sum(gain * hint < 0 for gain, hint in steps)


def _bounded(change: int) -> float:
    beyond = abs(change) - HINT_AS_IT_IS
    if beyond <= 0:
        return change
    return (HINT_AS_IT_IS + HINT_BEYOND * beyond / (HINT_BEYOND + beyond)) * (1 if change > 0 else -1)


def _safely(function: Callable[[State, int], int] | None, s: State | None, seat: int) -> int:
    """A guess may be a state that the rules never meet."""
    try:
        return function(s, seat) if function and s else 0
    except EngineFault:
        raise
    except RuleFault:
        return 0
