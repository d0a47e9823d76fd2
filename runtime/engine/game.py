"""The public face of the engine: a scenario, and a game of it."""

import secrets
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Any, TypeVar

from .actions import Moves
from .catalogue import Catalogue
from .errors import DAMAGED, SIGNS_OF_DAMAGE, IllegalMove, OptionError, RuleFault, TableError
from .guess import Guesser
from .knowledge import EVERYONE
from .options import choose
from .program import Program
from .refusals import Judge
from .reveals import revealed_between
from .state import WINNERS, Json, State
from .wording import Words

FAULTS = (RuleFault, *SIGNS_OF_DAMAGE)
KEEPER = 0  # in place of a seat
Result = TypeVar("Result")


class Scenario:
    """A scenario of a rule table, linked once for any number of games.

    Raises ValueError for a table, or a choice of options, that cannot be played.
    """

    def __init__(
        self,
        table: Json,
        scenario: str | None = None,
        variants: Iterable[str] = (),
        players: int | None = None,
        settings: Mapping[str, Any] | None = None,
        language: str | None = None,
    ) -> None:
        asked = [variants] if isinstance(variants, str) else list(variants or ())
        try:
            catalogue = Catalogue(table)
            options = choose(catalogue, scenario, asked, settings or {})
            self._program = Program(catalogue, options, players, Words(catalogue, language))
        except (OptionError, TableError):
            raise
        except SIGNS_OF_DAMAGE as problem:
            raise TableError(DAMAGED) from problem

    def start(self, seed: int | None = None) -> "Game":
        """Sets up a game. The same seed and the same moves always give the same game."""
        seed = secrets.randbits(48) if seed is None else seed
        if not isinstance(seed, int):
            raise TypeError(f"A seed is a whole number, not {seed!r}.")
        try:
            return Game(self, seed, self._program.start(seed))
        except FAULTS as fault:
            raise self._program.located(fault) from fault

    def _watching(self, fired: set[str]) -> "Scenario":
        """The same scenario, but slower: each rule adds its id to the set whenever it applies."""
        twin, program = copy(self), self._program
        twin._program = Program(program.catalogue, program.options, len(program.world.seats), program.words, fired)
        return twin

    def _guess(self, view: Json, seed: int) -> "Game":
        """A game without a past that gives this view, and in which all that the view leaves open is made up."""
        try:
            return Game(self, seed, Guesser(self._program, view).guess(seed))
        except FAULTS as fault:
            raise self._program.located(fault) from fault


# A move that was played: the step before it, the state before it, its seat and its spelling.
Step = tuple[Any, State, int, str]


class Game:
    """One game in progress. Seats are counted from 1."""

    __slots__ = ("_last", "_legal", "_program", "_scenario", "_seed", "_state")

    def __init__(self, scenario: Scenario, seed: int, state: State, last: Step | None = None) -> None:
        self._scenario, self._program = scenario, scenario._program
        self._seed, self._state, self._last = seed, state, last
        self._legal: dict[int, Moves] | None = None

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move."""
        return tuple(self._program.seat_numbers[seat] for seat in self._legal_moves())

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None while the game runs, then the seats that won."""
        return None if self._state[WINNERS] is None else self._program.winners(self._state)

    @property
    def scores(self) -> tuple[int, ...] | None:
        """None while the game runs, then a number for each seat."""
        return self._guarded(self._program.scores, self._state)

    def moves(self, seat: int | None = None) -> list[str]:
        """The legal moves of a seat, or with no seat those of all seats, in a stable order."""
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
        legal, program = self._legal or self._legal_moves(), self._program
        for mover in legal if seat is None else (self._seat(seat),):
            if mover in legal and (found := legal[mover].get(move)):
                try:
                    after = program.play(self._state, mover, found[0], found[1])
                except FAULTS as fault:
                    raise program.located(fault) from fault
                self._last = self._last, self._state, program.seat_numbers[mover], move
                self._state, self._legal = after, None
                return
        verb, *rest = unicodedata.normalize("NFC", move).split() or [""]
        tidy = " ".join([program.verbs.get(verb, verb), *rest])
        if tidy == move:
            raise self._refusal(move, seat)
        self.play(tidy, seat)

    def undo(self) -> None:
        """Takes back the last move. Raises IllegalMove if there is none."""
        if self._last is None:
            raise IllegalMove(self._program.words.interface("refused.undo"), "undo")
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
        return self._guarded(self._program.viewer.view, self._state, self._seat(seat))

    def log(self, seat: int) -> list[Json]:
        """What a seat has seen happen, oldest first, as plain data."""
        return self._guarded(self._program.teller.log, self._state, self._seat(seat))

    def _correct(self, move: str) -> None:
        """Makes a correction, which stands in the history as a move of the keeper's."""
        program = self._program
        if not (found := self._guarded(program.legal_corrections, self._state).get(move)):
            raise IllegalMove(program.words.interface("refused.action", word=move[:60]), "action")
        after = self._guarded(program.play, self._state, EVERYONE, *found)
        self._last = self._last, self._state, KEEPER, move
        self._state, self._legal = after, None

    def _repeat(self, seat: int, move: str) -> None:
        """Makes a move of a history again."""
        if seat == KEEPER:
            self._correct(move)
        else:
            self.play(move, seat)

    def _seat(self, number: int) -> int:
        seats = self._program.world.seats
        if not isinstance(number, int) or not 0 < number <= len(seats):
            raise OptionError(f"There is no seat {number!r}. This game has seats 1 to {len(seats)}.")
        return seats[number - 1]

    def _legal_moves(self) -> dict[int, Moves]:
        if self._legal is None:
            try:
                self._legal = self._program.legal(self._state)
            except FAULTS as fault:
                raise self._program.located(fault) from fault
        return self._legal

    def _refusal(self, move: str, seat: int | None) -> IllegalMove:
        seats = [self._seat(seat)] if seat is not None else list(self._legal_moves() or self._program.world.seats)
        refusals = [self._guarded(Judge(self._program, self._state, each).refusal, move) for each in seats]
        return max(refusals, key=lambda refusal: refusal.progress).error()

    def _guarded(self, function: Callable[..., Result], *args: Any) -> Result:
        try:
            return function(*args)
        except FAULTS as fault:
            raise self._program.located(fault) from fault

    def _undo_reveals(self, seat: int) -> bool:
        """Whether the last move showed anybody something new, as far as a seat, or with 0 an onlooker, can tell."""
        viewer = self._seat(seat) if seat else EVERYONE
        return bool(self._last and self._guarded(revealed_between, self._program, self._last[1], self._state, viewer))

    def _history(self) -> list[tuple[int, str]]:
        steps, step = [], self._last
        while step:
            step, _, seat, move = step
            steps.append((seat, move))
        return steps[::-1]


def split_seat(line: str) -> tuple[str, int | None]:
    """A written move may start with the seat that makes it, as in `2 pass`."""
    first, _, rest = " ".join(line.split()).partition(" ")
    return (rest, int(first)) if first.isascii() and first.isdigit() and len(first) < 9 and rest else (line, None)
