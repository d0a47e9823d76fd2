"""Plays one game between bots, and counts what happened in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import takewhile
from typing import Any
from uuid import uuid4

from ..bots import DEFAULT_STRENGTH
from ..bots.bot import Withholding
from ..bots.faults import first_faulty, legal_moves
from ..bots.lineup import Lineup
from ..bots.study import study_of
from ..engine.errors import EngineFault, IllegalMove, RuleFault
from ..engine.game import Game, Scenario
from ..engine.messages import say, told
from ..engine.referee import Expression, Facts, Referee
from ..engine.table.types import Json
from .stalls import Stalls
from .tally import Fault, Result, Tally


@dataclass
class Job:
    """All that decides a game besides its seed. It can be sent to another process."""

    table: Json
    options: dict[str, Any]  # of `Scenario`
    bots: list[str]  # for each seat
    strength: int = DEFAULT_STRENGTH
    noted: range = range(0)  # the seeds whose results are kept one by one
    gauges: bool = False  # whether to tell how near the losers came
    left_out: tuple[str, int] | None = None  # a card, and the seat that does not bring it, or 0 for all
    withheld: str = ""  # a card that seat 1 uses only if it has no other move
    name: str = field(default_factory=lambda: uuid4().hex, init=False)


def _told(game: Game, move: tuple[str, int], fault: RuleFault) -> tuple[str, str]:
    """The problem and its site. Of several faulty moves it is the first, as that is the one that `replay` finds."""
    earlier = takewhile(lambda each: each != move, legal_moves(game))
    spelt, seat, first = first_faulty(game, earlier) or (*move, fault)
    return say("{first} The move was `{seat} {spelt}`.", first=told(first), seat=seat, spelt=spelt), first.site


class Player:
    """Plays the games of one job in one process."""

    def __init__(self, job: Job, scenario: Scenario | None = None) -> None:
        self.job, self.scenario = job, scenario or Scenario(job.table, **job.options)
        if job.left_out:
            self.scenario = Facts(self.scenario).without_card(*job.left_out)
        self.facts, hints = Facts(self.scenario), job.table["bots"]
        self._side = Expression(self.scenario, hints["side"], ["seat"]) if "side" in hints else None
        self._losses = [(name, Expression(self.scenario, test, ["seat"])) for name, test in hints["losses"]]
        self.together = self.facts.together
        self.cards = self.facts.cards()
        self.fired: set[str] = set()
        self._watched = self.facts.watched_rules()

    def play(self, seeds: Sequence[int]) -> Tally:
        tally = Tally()
        for seed in seeds:
            tally.add(self.one(seed)[0])
        tally.fired = set(self.fired)
        return tally

    def one(self, seed: int) -> tuple[Tally, Game | None]:
        tally, game, move = Tally(games=1), None, None
        lineup, site = None, ""
        problem: str | None = None
        named: dict[int, set[str]] = {seat: set() for seat in self.facts.seats}
        try:
            game = self.scenario.start(seed)
            lineup = Lineup(game, dict(enumerate(self.job.bots, 1)), self.job.strength)
            if self.job.withheld:
                lineup.bots[1] = Withholding(lineup.bots[1], partial(self._uses_withheld, game))
            stalls = Stalls(game, lineup)
            while game.winners is None and not (problem := stalls.reason(tally.actions.total())):
                if not (move := lineup.next_move()):
                    problem = say("It is not over after {count} moves.", count=f"{tally.actions.total():,}")
                    break
                move = lineup.avoided_fault() or move
                named[move[1]].update(self._cards_named(game, *move))
                game.play(*move)
                tally.actions[move[0].partition(" ")[0]] += 1
                move = None
            if game.winners is not None:
                self._count_result(game, named, tally)
        except EngineFault:
            raise
        except RuleFault as fault:
            problem, site = _told(game, move, fault) if game and move else (told(fault), fault.site)
        if problem:
            tally.unfinished, tally.faults = 1, [Fault(seed, problem, Referee(game).history() if game else [], site)]
        if game:
            tally.appeared.update(Referee(game).cards_seen())
            tally.users.update(self._by_rival(named, self.facts.seats))
            tally.used.update({card for cards in named.values() for card in cards})
        if game and "chapter" not in self.job.table and not self.fired >= self._watched:
            self._note_rules(game, move)
        tally.states = lineup.states if lineup else 0
        return tally, game

    def _cards_named(self, game: Game, move: str, seat: int) -> set[str]:
        """A pick does not count, as it is as often a card that is thrown away."""
        if move.partition(" ")[0] in self.job.table["bots"].get("discards", ()):
            return set()
        return self.cards.intersection(Referee(game).entries_named(move, seat))

    def _uses_withheld(self, game: Game, move: str) -> bool:
        return self.job.withheld in self._cards_named(game, move, 1)

    def _count_result(self, game: Game, named: dict[int, set[str]], tally: Tally) -> None:
        seats, winners = self.facts.seats, game.winners or ()
        tally.lengths[tally.actions.total()] += 1
        tally.wins.update(winners)
        tally.scores.update(zip(seats, scores := game.scores or (), strict=True))
        if (seed := Referee(game).seed) in self.job.noted:
            tally.results[seed] = Result(winners, scores[0])
        tally.undecided, tally.shared = not winners, len(winners) > 1
        for seat in seats:
            if self._side and (side := self._side.key(game, seat)):
                tally.side_games[side] += 1
                tally.side_wins[side] += seat in winners
                tally.side_decided[side] += bool(winners)
        for seat in seats[:1] if self.together else seats:
            if seat not in winners:
                tally.losses.update(next(([name] for name, loss in self._losses if loss.holds(game, seat)), []))
                tally.nearness.update(self._nearness(game, seat))
        tally.won_with.update(self._by_rival(named, winners))

    def _by_rival(self, named: dict[int, set[str]], seats: Iterable[int]) -> Iterable[str]:
        cards = [card for seat in seats for card in named[seat]]
        return set(cards) if self.together else cards

    def _nearness(self, game: Game, seat: int) -> list[int]:
        """As a percentage, if it is wanted and the rules tell. Where they keep a score, that tells it better."""
        if not self.job.gauges or "score" in self.job.table["flow"]:
            return []
        study = study_of(self.scenario)
        share = study.standing.nearness(Referee(game).state, study.simulator.seats[seat - 1])
        return [] if share is None else [min(99, int(100 * share))]

    @cached_property
    def _watching(self) -> Scenario:
        """Bots do not think in it, or what they only try would count."""
        return self.facts.watching(self.fired)

    @cached_property
    def _heuristic(self) -> Expression | None:
        hints = self.job.table["bots"]
        return Expression(self._watching, hints["progress"], ["seat"]) if "progress" in hints else None

    def _note_rules(self, game: Game, faulty: tuple[str, int] | None) -> None:
        referee = Referee(game)
        try:
            again = self._watching.start(referee.seed)
            for seat, move in referee.history():
                again.play(move, seat)
                if self._heuristic:  # some rules are hints, and apply only when a bot judges a position
                    self._heuristic.number(again, seat)
            if faulty:
                again.play(*faulty)
        except EngineFault:
            raise
        except (RuleFault, IllegalMove):
            pass  # it has been counted in the game itself
