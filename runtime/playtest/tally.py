"""What some games came to. It holds only counts, so tallies add up alike in any order, and stay small."""

from collections import Counter
from dataclasses import dataclass, field, fields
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


@dataclass
class Tally:
    games: int = 0
    unfinished: int = 0
    undecided: int = 0  # nobody won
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
    won_with: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    fired: set[str] = field(default_factory=set)  # the ids of rules
    won_seeds: set[int] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            own, more = getattr(self, each.name), getattr(other, each.name)
            if isinstance(own, Counter | set):
                own.update(more)
            else:
                setattr(self, each.name, own + more)
        self.faults = sorted(self.faults)[:MOST_FAULTS_KEPT]

    def length_at(self, share: float) -> int:
        """The length that this share of the finished games do not exceed."""
        passed = 0
        for length, games in sorted(self.lengths.items()):
            if (passed := passed + games) >= share * self.lengths.total():
                return length
        return 0


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible near 0 and 1."""
    if not games:
        return 0.0, 1.0
    centre, half = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max(0.0, (centre - half) / (games + Z * Z)), min(1.0, (centre + half) / (games + Z * Z))
