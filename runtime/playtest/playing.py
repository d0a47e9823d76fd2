"""Plays one game between bots, and counts what happened in it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any
from uuid import uuid4

from ..bots import DEFAULT_STRENGTH
from ..bots.faults import first_faulty, legal_moves
from ..bots.lineup import Lineup
from ..engine.errors import EngineFault, IllegalMove, RuleFault
from ..engine.game import Game, Scenario
from ..engine.messages import say, told
from ..engine.referee import Expression, Facts, Referee
from ..engine.table.types import Json
from .tally import Fault, Tally

LONGEST_GAME = 20_000


@dataclass
class Job:
    """All that decides a game besides its seed. It can be sent to another process."""

    table: Json
    options: dict[str, Any]  # of `Scenario`
    bots: list[str]  # for each seat
    strength: int = DEFAULT_STRENGTH
    notes_seeds: bool = False  # which seeds seat 1 won, which takes memory for each game
    name: str = field(default_factory=lambda: uuid4().hex)


def _told(game: Game, move: tuple[str, int], fault: RuleFault) -> tuple[str, str]:
    """The problem and its site. Of several faulty moves it is the first, as that is the one that `replay` finds."""
    earlier = takewhile(lambda each: each != move, legal_moves(game))
    spelt, seat, first = first_faulty(game, earlier) or (*move, fault)
    return say("{first} The move was `{seat} {spelt}`.", first=told(first), seat=seat, spelt=spelt), first.site


class Player:
    """Plays the games of one job in one process."""

    def __init__(self, job: Job, scenario: Scenario | None = None) -> None:
        self.job, self.scenario = job, scenario or Scenario(job.table, **job.options)
        self.facts, hints = Facts(self.scenario), job.table["bots"]
        self._side = Expression(self.scenario, hints["side"], ["seat"]) if "side" in hints else None
        self._losses = [(name, Expression(self.scenario, test, ["seat"])) for name, test in hints["losses"]]
        self.together = self.facts.together
        self.cards = self.facts.cards()
        self.fired: set[str] = set()
        self._watched = self.facts.watched_rules()

    def play(self, seeds: range) -> Tally:
        tally = Tally()
        for seed in seeds:
            tally.add(self.one(seed)[0])
        tally.fired = set(self.fired)
        return tally

    def one(self, seed: int) -> tuple[Tally, Game | None]:
        tally, game, move = Tally(games=1), None, None
        lineup, site = None, ""
        problem: str | None
        named: dict[int, set[str]] = {seat: set() for seat in self.facts.seats}
        try:
            game = self.scenario.start(seed)
            lineup = Lineup(game, dict(enumerate(self.job.bots, 1)), self.job.strength)
            while game.winners is None and tally.actions.total() < LONGEST_GAME and (move := lineup.next_move()):
                move = lineup.avoided_fault() or move
                named[move[1]].update(self._cards_named(game, *move))
                game.play(*move)
                tally.actions[move[0].partition(" ")[0]] += 1
                move = None
            problem = (
                None
                if game.winners is not None
                else say("It is not over after {count} moves.", count=f"{tally.actions.total():,}")
            )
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
            tally.used.update({card for cards in named.values() for card in cards})
        if game and "chapter" not in self.job.table and not self.fired >= self._watched:
            self._note_rules(game, move)
        tally.states = sum(bot.states for bot in lineup.bots.values()) if lineup else 0
        return tally, game

    def _cards_named(self, game: Game, move: str, seat: int) -> set[str]:
        """A pick does not count, as it is as often a card that is thrown away."""
        if move.partition(" ")[0] in self.job.table["bots"].get("discards", ()):
            return set()
        return self.cards.intersection(Referee(game).entries_named(move, seat))

    def _count_result(self, game: Game, named: dict[int, set[str]], tally: Tally) -> None:
        seats, winners = self.facts.seats, game.winners or ()
        tally.lengths[tally.actions.total()] += 1
        tally.wins.update(winners)
        tally.won_seeds = {Referee(game).seed} if self.job.notes_seeds and 1 in winners else set()
        tally.undecided = not winners
        for seat in seats:
            if self._side and (side := self._side.key(game, seat)):
                tally.side_games[side] += 1
                tally.side_wins[side] += seat in winners
                tally.side_decided[side] += bool(winners)
        for seat in seats[:1] if self.together else seats:
            if seat not in winners:
                tally.losses.update(next(([name] for name, loss in self._losses if loss.holds(game, seat)), []))
        tally.won_with.update({card for seat in winners for card in named[seat]})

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
