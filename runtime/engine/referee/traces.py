"""Tells what a move does and why, as the plain data that `docs/traces.md` describes. No game is changed by it."""

import unicodedata
from collections.abc import Iterable

from ..game import Game, Scenario
from ..messages import say
from ..state.columns import STACK, State
from ..state.knowledge import EVERYONE
from ..table.options import require_offered
from ..table.types import Code, Json
from ..trace.focus import Focus, id_of
from ..trace.text import trace_lines
from .facts import Facts
from .games import KEEPER, ONLOOKER

__all__ = ["ExampleTraces", "Traces", "has_secrets", "require_rules", "trace_lines"]


class Traces:
    """Those of one scenario. `named` are the ids of cards of which the reader may wonder why they did nothing."""

    def __init__(self, scenario: Scenario, cards: Iterable[str] = (), seat: int | None = None) -> None:
        """With `cards`, only those are explained, and fully. With a seat or the onlooker, no secret is told."""
        # Here, so that a command which traces nothing starts no slower.
        from ..trace.seat_tracer import SeatTracer
        from ..trace.tracer import Tracer

        self._scenario, self._model, self._cards = scenario, scenario._model, frozenset(cards)
        if seat is None:
            self._tracer = Tracer(scenario._teller)
        else:
            self._tracer = SeatTracer(
                scenario._teller, EVERYONE if seat == ONLOOKER else self._model.world.seats[seat - 1]
            )

    def setup(self, seed: int, named: Iterable[str] = ()) -> Json:
        return self._tracer.setup(seed, self._focus(named)).trace

    def move(self, game: Game, move: str, seat: int | None = None, named: Iterable[str] = ()) -> Json:
        """The move that is about to be played, or refused. It is given as to `Game.play`, or is the keeper's."""
        verb, *words = unicodedata.normalize("NFC", move).split() or [""]
        s, tidy = game._state, " ".join([self._scenario._verbs.get(verb, verb), *words])
        focus = self._focus([*named, *(part for word in words for part in word.split("."))])
        legal = {EVERYONE: self._model.legal_corrections(s)} if seat == KEEPER else game._legal_moves()
        seats = [game._seat(seat)] if seat else list(legal or self._model.world.seats)
        for spelt in (move, tidy):
            for mover in seats:
                if found := legal.get(mover, {}).get(spelt) or (mover in legal and self._model.read(s, mover, spelt)):
                    return self._tracer.move(s, mover, spelt, *found, focus).trace
        return self._tracer.refusal(s, seats, tidy, focus)

    def _focus(self, named: Iterable[str]) -> Focus:
        return Focus(self._cards, frozenset(named))


class ExampleTraces(Traces):
    """An author's, which also tell the steps that only examples have."""

    def __init__(self, scenario: Scenario, cards: Iterable[str] = ()) -> None:
        super().__init__(scenario, cards)

    def arrangement(self, game: Game, statements: list[Code], named: Iterable[str] = ()) -> Json:
        """Effects that are no part of the table, and are about to be run."""
        runner = self._model.runner
        routine = runner.request(runner.program.extra_routine, statements)

        def arranged() -> State:
            runner.run(s := game._state[:], routine.name, 0, ())
            return s

        return self._tracer.effects("given", game._state, arranged, self._focus(named)).trace

    def expectation(self, game: Game, code: Code, named: Iterable[str] = ()) -> Json:
        return self._tracer.condition(game._state, code, self._focus(named))


def has_secrets(game: Game) -> bool:
    """Whether an author's trace of its past could tell a player too much. A local can keep a secret too."""
    if game.winners is not None:
        return False
    program = game._model.program
    waiting = [(name, slot) for name, pc, _ in game._state[STACK] for slot, _ in program.routines[name].live[pc]]
    return Facts(game._scenario).hides or not program.taint.private.isdisjoint(waiting)


def require_rules(tables: Iterable[Json], cards: Iterable[str]) -> None:
    """Raises OptionError for an id that no rule belongs to."""
    known = {id_of(rule) for table in tables for rule in table["rules"]}
    for card in cards:
        require_offered(say("card with rules called"), card, known)
