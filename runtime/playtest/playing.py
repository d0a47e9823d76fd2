"""Plays one game between bots, and counts what happened in it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import uuid4

from ..bots import DEFAULT_STRENGTH
from ..bots.table import Company
from ..engine.errors import IllegalMove, RuleFault
from ..engine.game import Game, Scenario
from ..engine.link.program import Program
from ..engine.link.rulebook import is_watched
from ..engine.state.columns import KNOWN, ZONE, Json, State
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


class Player:
    """Plays the games of one job in one process."""

    def __init__(self, job: Job) -> None:
        self.job, self.scenario = job, Scenario(job.table, **job.options)
        self.program = program = self.scenario._program
        hints, linker = job.table["bots"], program.linker
        self._side = linker.function(hints["side"], 1) if "side" in hints else None
        self._losses = [(name, linker.function(test, 1)) for name, test in hints["losses"]]
        self.cards = frozenset(cards_of(program))
        self.fired: set[str] = set()
        self._watched = set(watched_rules(program))

    def play(self, seeds: range) -> Tally:
        tally = Tally()
        for seed in seeds:
            tally.add(self._one(seed))
        tally.fired = set(self.fired)
        return tally

    def _one(self, seed: int) -> Tally:
        program, tally, game, move = self.program, Tally(games=1), None, None
        company, site = None, ""
        named: dict[int, set[int]] = {seat: set() for seat in program.world.seats}
        try:
            game = self.scenario.start(seed)
            company = Company(game, dict(enumerate(self.job.bots, 1)), self.job.strength)
            while game.winners is None and tally.actions.total() < LONGEST_GAME and (move := company.next_move()):
                seat = game._seat(move[1])
                named[seat].update(self._cards_named(game, seat, move[0]))
                game.play(*move)
                tally.actions[move[0].partition(" ")[0]] += 1
                move = None
            problem = None if game.winners is not None else f"It is not over after {tally.actions.total():,} moves."
            if game.winners is not None:
                self._count_result(game, named, tally)
        except RuleFault as fault:
            problem = f"{fault} The move was `{move[1]} {move[0]}`." if move else str(fault)
            site = fault.site
        if problem:
            tally.unfinished, tally.faults = 1, [Fault(seed, problem, game._history() if game else [], site)]
        if game:
            tally.appeared.update({program.world.key_of[card] for card in self._cards_seen(game)})
            tally.used.update({program.world.key_of[card] for cards in named.values() for card in cards})
        if game and not self.fired >= self._watched:
            self._note_rules(game, move)
        tally.states = sum(bot.states for bot in company.bots.values()) if company else 0
        return tally

    def _cards_named(self, game: Game, seat: int, move: str) -> list[int]:
        """A pick does not count, as it is as often a card that is thrown away."""
        action, args = game._legal_moves()[seat][move]
        counts = action and action.name not in self.job.table["bots"].get("discards", ())
        given = zip(action.types, args, strict=True) if action and counts else ()
        return [arg for type_, arg in given if type_ in self.program.catalogue.kinds and arg in self.cards]

    def _count_result(self, game: Game, named: dict[int, set[int]], tally: Tally) -> None:
        s, world, winners = game._state, self.program.world, game.winners or ()
        tally.lengths[tally.actions.total()] += 1
        tally.wins.update(winners)
        tally.won_seeds = {game._seed} if self.job.notes_seeds and 1 in winners else set()
        tally.undecided = not winners
        won = [game._seat(number) for number in winners]
        self.program.meter.reset()
        for seat in world.seats:
            if self._side and (side := world.key_of[self._side(s, seat)]):
                tally.side_games[side] += 1
                tally.side_wins[side] += seat in won
                tally.side_decided[side] += bool(won)
        for seat in world.seats[:1] if self.job.table["bots"].get("together") else world.seats:
            if seat not in won:
                tally.losses.update(next(([name] for name, holds in self._losses if holds(s, seat)), []))
        tally.won_with.update({world.key_of[card] for seat in won for card in named[seat]})

    def _cards_seen(self, game: Game) -> set[int]:
        """By any seat, between any two moves."""
        knowledge, seats = self.program.knowledge, self.program.world.seats
        seen: set[int] = set()
        step, s = game._last, game._state
        later: State | None = None
        while True:
            if later is None or s[ZONE] is not later[ZONE] or s[KNOWN] is not later[KNOWN]:
                seen |= {card for card in self.cards - seen if any(knowledge.sees(s, seat, card) for seat in seats)}
            if step is None:
                return seen
            later, (step, s, _, _) = s, step

    @cached_property
    def _watching(self) -> Scenario:
        """Bots do not think in it, or what they only try would count."""
        return self.scenario._watching(self.fired)

    @cached_property
    def _progress(self) -> Callable[..., Any] | None:
        hints = self.job.table["bots"]
        return self._watching._program.linker.function(hints["progress"], 1) if "progress" in hints else None

    def _note_rules(self, game: Game, faulty: tuple[str, int] | None) -> None:
        with suppress(RuleFault, IllegalMove):
            again = self._watching.start(game._seed)
            for seat, move in game._history():
                again.play(move, seat)
                if self._progress:  # some rules are hints, and apply only when a bot judges a position
                    self._progress(again._state, again._seat(seat))
            if faulty:
                again.play(*faulty)


def cards_of(program: Program) -> list[int]:
    """The pieces in the game that come in copies, and that moves can name."""
    world, catalogue = program.world, program.catalogue
    named = {type_ for action in program.actions.values() for type_ in action.types}
    kinds = {
        kind
        for kind, lineage in catalogue.lineage.items()
        if named.intersection(lineage) and catalogue.trait(kind, "copies")
    }
    return [piece for piece in world.in_game if world.kind_of[piece] in kinds]


def watched_rules(program: Program) -> list[str]:
    """The ids of the rules in this game that can hold at one time and not at another."""
    return [rule["id"] for rule in program.linker.rulebook.every_rule() if is_watched(rule)]
