"""What some games came to. It holds only counts, so tallies add up alike in any order, and stay small."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

MOST_FAULTS_KEPT = 5
Z = 1.959964  # for 95%


class Fault(NamedTuple):
    """A game that did not end, with what it takes to play it again."""

    seed: int
    problem: str
    moves: list[tuple[int, str]]
    site: str = ""  # the rule at fault, as a key of the table's positions


class Result(NamedTuple):
    """Of one game."""

    winners: tuple[int, ...]
    score: int  # of seat 1


@dataclass
class Tally:
    games: int = 0
    unfinished: int = 0
    undecided: int = 0  # nobody won
    shared: int = 0  # several seats won
    states: int = 0
    flawless: int = 0  # campaigns without a loss
    # In campaigns, by scenario.
    chapters: Counter[str] = field(default_factory=Counter)
    chapters_won: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    lengths: Counter[int] = field(default_factory=Counter)  # in moves
    losses: Counter[str] = field(default_factory=Counter)  # by reason
    # By the key of a deck or the like.
    side_games: Counter[str] = field(default_factory=Counter)
    side_wins: Counter[str] = field(default_factory=Counter)
    side_decided: Counter[str] = field(default_factory=Counter)
    # By the key of a card, in games.
    appeared: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    # The same, for each rival that used it.
    users: Counter[str] = field(default_factory=Counter)
    won_with: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)  # the ids of rules
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)  # by seat and score
    nearness: Counter[int] = field(default_factory=Counter)  # of losers, by the percentage of the way that they came
    results: dict[int, Result] = field(default_factory=dict)  # for the seeds that the job notes
    faults: list[Fault] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            own, more = getattr(self, each.name), getattr(other, each.name)
            if isinstance(own, dict | set):
                own.update(more)
            else:
                setattr(self, each.name, own + more)
        self.faults = sorted(self.faults)[:MOST_FAULTS_KEPT]

    def won_by(self, seat: int) -> set[int]:
        """Among the noted seeds."""
        return {seed for seed, result in self.results.items() if seat in result.winners}

    def scores_of(self, seat: int) -> Counter[int]:
        return Counter({score: games for (own, score), games in self.scores.items() if own == seat})


def span(counts: Counter[int]) -> dict[str, int]:
    ordered = sorted(counts)
    middle = (
        value
        for value, passed in zip(ordered, accumulate(map(counts.__getitem__, ordered)), strict=True)
        if 2 * passed >= counts.total()
    )
    return {"least": min(counts, default=0), "median": next(middle, 0), "most": max(counts, default=0)}


def average(counts: Counter[int]) -> dict[str, float]:
    """The mean, its 95% interval by the normal approximation, and the standard deviation as `spread`."""
    number = max(1, counts.total())
    total, squares = (sum(value**power * times for value, times in counts.items()) for power in (1, 2))
    mean, spread = total / number, sqrt((number * squares - total * total) / (number * max(1, number - 1)))
    half = Z * spread / sqrt(number)
    return {
        "mean": round(mean, 4),
        "low": round(mean - half, 4),
        "high": round(mean + half, 4),
        "spread": round(spread, 4),
    }


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible near 0 and 1."""
    if not games:
        return 0.0, 1.0
    centre, half = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max(0.0, (centre - half) / (games + Z * Z)), min(1.0, (centre + half) / (games + Z * Z))
