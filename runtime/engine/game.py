"""The public face of the engine: a scenario, and a game of it."""

import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from .errors import EngineFault, IllegalMove, OptionError, RuleFault, TableError, located
from .messages import say
from .moves.model import ForwardModel
from .moves.spelling import Moves
from .run.runner import Runner
from .run.supply import populate
from .seat.log import Teller
from .seat.refusals import Judge
from .seat.view import view
from .state.columns import WINNERS, State
from .table.catalogue import Catalogue
from .table.options import choose
from .table.types import Json
from .table.wording import Words


class Scenario:
    """A scenario of a rule table, linked once for any number of games.

    Raises ValueError for a table, or a choice of options, that cannot be played.
    """

    def __init__(
        self,
        table: Json | Catalogue,
        scenario: str | None = None,
        variants: Iterable[str] = (),
        players: int | None = None,
        settings: Mapping[str, Any] | None = None,
        language: str | None = None,
    ) -> None:
        asked = [variants] if isinstance(variants, str) else list(variants or ())
        # Our own tools hand over a table that they have loaded already.
        catalogue = table if isinstance(table, Catalogue) else Catalogue(table)
        try:
            options = choose(catalogue, scenario, asked, settings or {})
            self._words = Words(catalogue, language, options.variants)
            self._model = ForwardModel(Runner(populate(catalogue, options, players)))
        except (OptionError, TableError, EngineFault):
            raise
        except RuleFault as fault:
            raise located(fault, catalogue.table.get("positions", {})) from None
        except Exception as problem:
            raise EngineFault(problem) from problem

    def start(self, seed: int | None = None) -> "Game":
        """Sets up a game. The same seed and the same moves always give the same game."""
        seed = secrets.randbits(48) if seed is None else seed
        if not isinstance(seed, int):
            raise TypeError(f"A seed is a whole number, not {seed!r}.")
        return Game(self, seed, self._model.start(seed))

    @cached_property
    def _teller(self) -> Teller:
        return Teller(self._model, self._words)

    @cached_property
    def _verbs(self) -> dict[str, str]:
        """The words that players may type in place of the actions' ids."""
        actions = self._model.program.actions
        return {word: name for name in actions if (word := self._words.verb(name)) not in actions}


# A move that was played: the step before it, the state before it, its seat and its spelling.
Step = tuple["Step | None", State, int, str]


class Game:
    """One game in progress. Seats are counted from 1."""

    __slots__ = ("_last", "_legal", "_model", "_scenario", "_seed", "_state")

    def __init__(self, scenario: Scenario, seed: int, state: State, last: Step | None = None) -> None:
        self._scenario, self._model = scenario, scenario._model
        self._seed, self._state, self._last = seed, state, last
        self._legal: dict[int, Moves] | None = None

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move."""
        return tuple(self._model.seat_numbers[seat] for seat in self._legal_moves())

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None while the game runs, then the seats that won."""
        return None if self._state[WINNERS] is None else self._model.winners(self._state)

    @property
    def scores(self) -> tuple[int, ...] | None:
        """None while the game runs, then a number for each seat."""
        return self._model.scores(self._state)

    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves of a seat, or with no seat those of all seats, in a stable order.

        Of a pick of several items, or of a number between two others, there are only a few. The view has its shape.
        """
        legal = self._legal_moves()
        if seat is not None:
            return list(legal.get(self._seat(seat), ()))
        if len(legal) == 1:
            (moves,) = legal.values()
            return [*moves]
        everyones = {move: None for moves in legal.values() for move in moves}
        return sorted(everyones, key=lambda move: move.partition(" ")[0])

    def play(self, move: str, seat: int | None = None) -> None:
        """Plays a move for a seat, or for the lowest seat that may. Raises IllegalMove, and then changes nothing."""
        legal, model = self._legal or self._legal_moves(), self._model
        for mover in legal if seat is None else (self._seat(seat),):
            if mover in legal and (found := legal[mover].get(move) or model.read(self._state, mover, move)):
                after = model.play(self._state, mover, found[0], found[1])
                self._last = self._last, self._state, model.seat_numbers[mover], move
                self._state, self._legal = after, None
                return
        verb, *rest = unicodedata.normalize("NFC", move).split() or [""]
        tidy = " ".join([self._scenario._verbs.get(verb, verb), *rest])
        if tidy == move:
            raise self._refusal(move, seat)
        self.play(tidy, seat)

    def undo(self) -> None:
        """Takes back the last move. Raises IllegalMove if there is none."""
        if self._last is None:
            raise IllegalMove(self._scenario._words.interface("refused.undo"), "undo")
        (self._last, self._state, _, _), self._legal = self._last, None

    def copy(self) -> "Game":
        """A game with the same past and the same future, which can be played on its own."""
        twin = Game(self._scenario, self._seed, self._state, self._last)
        twin._legal = self._legal
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def view(self, seat: int) -> Json:
        """All that a seat may know of the present, as plain data."""
        return view(self._scenario._teller, self._state, self._seat(seat))

    def log(self, seat: int) -> list[Json]:
        """What a seat has seen happen, oldest first, as plain data."""
        return self._scenario._teller.log(self._state, self._seat(seat))

    def _seat(self, number: int) -> int:
        seats = self._model.world.seats
        if not isinstance(number, int) or not 0 < number <= len(seats):
            raise OptionError(
                say("There is no seat {number}. This game has seats 1 to {last}.", number=repr(number), last=len(seats))
            )
        return seats[number - 1]

    def _legal_moves(self) -> dict[int, Moves]:
        if self._legal is None:
            self._legal = self._model.legal(self._state)
        return self._legal

    def _refusal(self, move: str, seat: int | None) -> IllegalMove:
        seats = [self._seat(seat)] if seat is not None else list(self._legal_moves() or self._model.world.seats)
        refusals = [Judge(self._scenario._teller, self._state, each).refusal(move) for each in seats]
        return max(refusals, key=lambda refusal: refusal.passed).error()
