"""What each card does to the win rate: the same seeds are played with it and without it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from statistics import NormalDist, median

from ..engine.errors import EngineFault, OptionError, RuleFault
from ..engine.messages import told
from ..engine.referee import Facts
from ..engine.table.types import Json
from .paired import difference, standard_error
from .playing import Job
from .tally import Tally

# Each round: how many times the games have been played by its end, and how far from the usual, in standard errors, a
# card must lie to go on.
ROUNDS = ((1, 0.5), (2, 1.0), (4, 0.0))
FALSE_ALARMS = 0.05  # in so many of all runs, some card is accused by chance
TELLING = 0.05  # a smaller difference in the win rate accuses no card
FEWEST_OF_A_KIND = 3  # to be compared among themselves
FEWEST_SIGHTINGS = 10  # for a card that is never used to be accused
# Adds the games of some seeds to a tally. The text says what is being played.
Play = Callable[[Job, range, Tally, str], None]


@dataclass
class Card:
    key: str
    seat: int  # whose win rate it is
    copies: int
    job: Job  # without it
    tally: Tally = field(default_factory=Tally)
    problem: str = ""  # why the game cannot be played without it

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]


class Balance:
    """It can be asked for its findings at any time."""

    def __init__(self, facts: Facts, job: Job) -> None:
        self.facts, self.job, self.tally = facts, job, Tally()
        self.is_finished = False
        self._usable = facts.cards()
        self.cards = [self._card(key, holder) for key, holder in sorted(facts.holders().items())]

    def _card(self, key: str, holder: int) -> Card:
        """Taking a card from all rivals alike would tell nothing, so only one of them does without it."""
        facts = self.facts
        if not facts.together and not holder and key in self._usable:
            return Card(key, 1, facts.copies()[key], replace(self.job, withheld=key))
        holder = 0 if facts.together else holder
        return Card(key, holder or 1, facts.copies(holder)[key], replace(self.job, left_out=(key, holder)))

    def measure(self, play: Play, games: int) -> None:
        going_on, first = self.cards, self.job.noted.start
        for times, least in ROUNDS:
            seeds = range(first + self.tally.games, first + times * games)
            play(self.job, seeds, self.tally, "")
            if self.tally.faults:
                return
            for card in going_on:
                self._play_without(card, play, seeds)
            measured = self.measured()
            going_on = [
                card
                for card in going_on
                if card in measured and not self.verdict(card) and abs(self._lead(card)) >= least * self._error(card)
            ]
            if not going_on:
                break
        self.is_finished = True

    def _play_without(self, card: Card, play: Play, seeds: range) -> None:
        try:
            # One game tells whether the rules need the card, which spares the others.
            for part in (seeds[:1], seeds[1:]):
                if not card.tally.faults:
                    play(card.job, part, card.tally, card.key)
        except EngineFault:
            raise
        except (OptionError, RuleFault) as problem:
            card.problem = told(problem)
        card.problem = card.problem or next((each.problem for each in card.tally.faults), "")

    def measured(self) -> list[Card]:
        return [card for card in self.cards if card.tally.results and not card.problem]

    def _turned(self, card: Card) -> tuple[int, int, int]:
        """The seeds that were won only with it, only without it, and all."""
        with_it, without = self.tally.won_by(card.seat) & card.tally.results.keys(), card.tally.won_by(card.seat)
        return len(with_it - without), len(without - with_it), len(card.tally.results)

    def effect(self, card: Card) -> Json:
        return difference(*self._turned(card))

    def _error(self, card: Card) -> float:
        return standard_error(*self._turned(card))

    def _rise(self, card: Card) -> float:
        gained, lost, games = self._turned(card)
        return (gained - lost) / games

    def usual(self, card: Card) -> float:
        """The effect of as many copies of an ordinary card. A thinner deck alone may change the win rate."""
        rivals = [each for each in self.measured() if each.seat == card.seat]
        alike = [each for each in rivals if each.kind == card.kind]
        among = alike if len(alike) >= FEWEST_OF_A_KIND else rivals
        return card.copies * median(self._rise(each) / each.copies for each in among)

    def _lead(self, card: Card) -> float:
        return self._rise(card) - self.usual(card)

    def verdict(self, card: Card) -> str | None:
        """Many cards are looked at, and more than once, so each must stand out the more (Bonferroni)."""
        sure = NormalDist().inv_cdf(1 - FALSE_ALARMS / (2 * len(self.cards) * len(ROUNDS)))
        lead, rise, least = self._lead(card), self._rise(card), max(TELLING, sure * self._error(card))
        if lead >= least and rise > 0:
            return "too_strong"
        if self._is_never_used(card) and self.effect(card)["verdict"] != "rise":
            return "never_used"
        return "too_weak" if lead <= -least else None

    def _is_never_used(self, card: Card) -> bool:
        """Of cards that print the same, a bot may always take the first."""
        entries, tally = self.facts.catalogue.entries, self.tally

        def printed(key: str) -> Json:
            has_rules = any(rule.get("entry") == key for rule in self.facts.rules())
            return entries[key] | {"art": None, "copies": None, "rules": has_rules}

        used = [each.key for each in self.cards if tally.used[each.key] and each.kind == card.kind]
        is_ignored = bool(used) and tally.appeared[card.key] >= FEWEST_SIGHTINGS
        return is_ignored and all(printed(key) != printed(card.key) for key in used)
