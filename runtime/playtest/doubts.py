"""Plays some more games, to tell whether the planner's figures can be trusted."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..engine.referee import Facts
from ..engine.table.types import Json
from .playing import Job
from .tally import Tally, average, interval, span

MOST_COMPARED = 20  # games that are played again with other bots
FEWEST_FOR_RIVALS = 10
GAMES_FOR_ONE_MORE = 10  # so that the stronger planner adds only a share to the time
FEWEST_REPLAYED, MOST_REPLAYED = 3, 10
NOTED = 200  # seeds from the first on, among which those are found
NEAR = 50  # percent of the way
TELLING_RISE = 0.1
ROUNDING = 1e-9
Play = Callable[[Job, Sequence[int]], Tally]


class Doubts:
    """Each has an `id` and its figures."""

    def __init__(self, facts: Facts, job: Job, tally: Tally, play: Play) -> None:
        self.job, self.tally, self.play = job, tally, play
        self.together, self.keeps_score = facts.together, "score" in facts.table["flow"]

    def found(self) -> Iterator[Json]:
        if "planner" not in self.job.bots or self.tally.unfinished or not self.tally.results:
            return
        yield from list(self._never_near()) or self._no_better()
        if self.together:
            yield from self._stronger_scores() if self.keeps_score else self._stronger_wins()

    def _never_near(self) -> Iterator[Json]:
        nearest = span(self.tally.nearness)["most"]
        if not self.tally.wins and not self.keeps_score and nearest < NEAR and self.together:
            yield {"id": "never_near", "nearest": nearest if self.tally.nearness else None}

    def _no_better(self) -> Iterator[Json]:
        """Beside random bots in all seats. Among rivals, it is one planner against such bots."""
        seat, own = self.job.bots.index("planner") + 1, self.tally
        alone = ["planner" if each == seat else "random" for each in range(1, len(self.job.bots) + 1)]
        if not self.together:
            games = own.games if alone == self.job.bots else min(MOST_COMPARED, own.games // 5)
            if games < FEWEST_FOR_RIVALS:
                return
            own = own if alone == self.job.bots else self.play(replace(self.job, bots=alone), self.job.noted[:games])
        seeds = self.job.noted[: max(MOST_COMPARED, self.tally.games)]
        random = self.play(replace(self.job, bots=["random"] * len(alone)), seeds)
        if not random.unfinished and not self._is_better(own, random, seat):
            yield {"id": "no_better", "planner": own.wins[seat] / own.games, "random": random.wins[seat] / random.games}

    def _is_better(self, own: Tally, random: Tally, seat: int) -> bool:
        """By more than chance. Where neither wins, the score tells, or how near they came."""
        if random.wins[seat]:
            return own.wins[seat] / own.games > interval(random.wins[seat], random.games)[1] + ROUNDING
        one, other = (average(each.scores_of(seat) if self.keeps_score else each.nearness) for each in (own, random))
        return bool(own.wins[seat]) or one["mean"] > other["high"]

    def _replayed(self, seeds: list[int]) -> Tally:
        """The first of them, at twice the strength."""
        games = min(MOST_REPLAYED, self.tally.games // GAMES_FOR_ONE_MORE)
        stronger = replace(self.job, strength=2 * self.job.strength)
        return self.play(stronger, seeds[:games]) if games >= FEWEST_REPLAYED else Tally()

    def _stronger_wins(self) -> Iterator[Json]:
        """Any other bot wins some lost games by luck, so it must also keep those that were won."""
        rate, won = self.tally.wins[1] / self.tally.games, self.tally.won_by(1)
        if 1 - rate < TELLING_RISE:
            return
        lost = self._replayed(sorted(self.tally.results.keys() - won))
        if lost.wins[1] < FEWEST_REPLAYED or (gain := (1 - rate) * lost.wins[1] / lost.games) < TELLING_RISE:
            return
        kept = self._replayed(sorted(won))
        if gain - rate * (kept.games - kept.wins[1]) / max(1, kept.games) >= TELLING_RISE:
            yield {"id": "stronger_wins", "strength": 2 * self.job.strength, "won": lost.wins[1], "games": lost.games}

    def _stronger_scores(self) -> Iterator[Json]:
        again = self._replayed(sorted(self.tally.results)).results
        gain = average(Counter(result.score - self.tally.results[seed].score for seed, result in again.items()))
        if gain["low"] > 0:
            yield {
                "id": "stronger_scores",
                "strength": 2 * self.job.strength,
                "gain": gain["mean"],
                "games": len(again),
            }
