"""What a bot searches with: a forward model, guesses, and chance of its own."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, partial
from typing import TypeVar

from ..errors import EngineFault, RuleFault
from ..game import Scenario
from ..link.actions import Action
from ..moves.model import ForwardModel
from ..moves.spelling import Moves
from ..seat.beliefs import Beliefs
from ..seat.clues import Clues, noted_fields
from ..seat.guess import Determiniser
from ..seat.view import view
from ..state import chance, columns
from ..state.columns import CHANCE, HOLDER, KNOWN, OFFERS, STACK, WINNERS, ZONE, Items
from ..state.world import blank
from ..table.types import Code, Json
from .goals import Goals

State = columns.State
# What `legal` has for a move, and `play` takes as its last arguments.
Move = tuple[Action | None, Items]
Item = TypeVar("Item")
MOST_NUMBERS = 10
DRAWS = 7  # with the three moves that are listed, a pick gives a bot at most ten


class Simulator:
    """Plays on states that are never changed. States, moves and seats are opaque here."""

    def __init__(self, scenario: Scenario) -> None:
        model, self._teller = scenario._model, scenario._teller
        self._runner, world = model.runner, model.world
        self.seats = world.seats  # in the order of their numbers
        self.legal, self.play, self.to_act, self.scores = model.legal, model.play, model.to_act, model.scores
        self._model, self.has_picks, self.read = model, model.has_picks, model.read
        self.view = partial(view, self._teller)
        changing = [column for key, column in world.column.items() if world.catalogue.fields[key]["role"] == "changing"]
        self._position = [ZONE, HOLDER, KNOWN, *changing]
        self.beliefs = self._runner.request(Beliefs, self._runner)
        has_numbers = any("number" in each.types for each in model.program.actions.values())
        self._narrow = self._runner.request(ForwardModel, self._runner, MOST_NUMBERS) if has_numbers else None

    @cached_property
    def goals(self) -> Goals:
        return Goals(self._runner)

    @property
    def has_clues(self) -> bool:
        """Whether rules may write on a piece what it is, or is not."""
        return bool(noted_fields(self._model.program))

    def clues(self, games: Iterable[list[State]]) -> Clues:
        """As they can be learnt from the states of some games."""
        return Clues(self._model.program, ([self._runner.blank, *states] for states in games))

    def determiniser(self, view: Json, clues: Clues | None = None) -> Callable[[int], State]:
        """For any seed, it guesses a state that gives this view."""
        return self._runner.request(Determiniser, self._teller.encoder, view, clues).guess

    def opening(self, seed: int) -> State:
        """The start of a game of its own, in which the secrets of the scenario are left blank."""
        s, world = self._runner.blank[:], self._runner.world
        for key, column in world.column.items():
            if (field := world.catalogue.fields[key])["role"] == "printed":
                s[column] = [blank(field["type"])] * len(s[column])
        return self._model.start(seed, s)

    def few_legal(self, s: State) -> dict[int, Moves]:
        """As `legal`, but of a wide number only a few values, unless none of those is allowed."""
        try:
            found = self._narrow.legal(s) if self._narrow else {}
        except EngineFault:
            raise
        except RuleFault:
            found = {}
        return found if found and all(found.values()) else self.legal(s)

    @staticmethod
    def is_of_a_number(move: Move) -> bool:
        return bool(move[0] and "number" in move[0].types)

    @staticmethod
    def reseeded(s: State, seed: int) -> State:
        """The same state with other luck to come."""
        return [*s[:CHANCE], seed, *s[CHANCE + 1 :]]

    @staticmethod
    def has_used_chance(before: State, after: State) -> bool:
        return bool(before[CHANCE] != after[CHANCE])

    @staticmethod
    def reopened(s: State, seat: int) -> State:
        """The seat is asked once more in the innermost phase."""
        phase, seats = s[OFFERS][-1]
        return [*s[:OFFERS], (*s[OFFERS][:-1], (phase, tuple(sorted({*seats, seat})))), *s[OFFERS + 1 :]]

    def is_asking(self, s: State) -> bool:
        return self._model.question(s) is not None

    def sampled(self, s: State, seat: int, generator: "Generator") -> Moves:
        return generator.moves(self._model, s, seat)

    def heuristic(self, code: Code) -> Callable[[State, int], int]:
        """An expression of the table that gives a number for a seat."""
        return self._runner.function(code, ["seat"])

    def seats_by(self, code: Code) -> Callable[[State, int], tuple[int, ...]]:
        """One that gives seats for a seat."""
        return self._runner.function(code, ["seat"])

    def position(self, s: State) -> Hashable:
        """The same for states that differ only in how they came about."""
        return (s[STACK], *[tuple(s[column]) for column in self._position])

    @staticmethod
    def winners(s: State) -> tuple[int, ...] | None:
        seats: tuple[int, ...] | None = s[WINNERS]
        return seats

    @staticmethod
    def is_beyond(s: State, root: State) -> bool:
        """Whether the turn or round of an earlier state is over."""
        return s[WINNERS] is not None or not (s[OFFERS] and root[OFFERS]) or s[OFFERS][0] is not root[OFFERS][0]


class Generator:
    """The games' own generator of chance, apart from any game."""

    def __init__(self, seed: int) -> None:
        self._state: State = [0] * CHANCE + [seed]

    def seed(self) -> int:
        """64 fresh bits."""
        return chance.draw(self._state)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[chance.below(self._state, len(items))]

    def moves(self, model: ForwardModel, s: State, seat: int) -> Moves:
        """Some legal moves of each of a seat's picks."""
        return model.sampled(s, seat, self.seed(), DRAWS) if model.has_picks else {}

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        return chance.shuffled(self._state, items)
