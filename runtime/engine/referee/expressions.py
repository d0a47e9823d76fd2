"""Expressions of a table that the rules themselves never evaluate: checks, hints, counts and examples."""

from collections.abc import Sequence

from ..game import Game, Scenario
from ..state.columns import State, Value
from ..state.knowledge import EVERYONE
from ..table.types import Code

# A seat's number, or the key of an entry.
Argument = int | str


class Expression:
    """One that is linked to a scenario. It is evaluated in a game of that scenario, or with None before the setup."""

    def __init__(self, scenario: Scenario, code: Code, params: Sequence[str] = (), site: str = "") -> None:
        """`params` are the types of its parameters."""
        self._scenario, self._runner, self._world = scenario, scenario._model.runner, scenario._model.world
        self._function = self._runner.function(code, params, site)

    def holds(self, game: Game | None, *args: Argument) -> bool:
        return bool(self._value(game, args))

    def number(self, game: Game | None, *args: Argument) -> int:
        return int(self._value(game, args))

    def key(self, game: Game | None, *args: Argument) -> str:
        """Of the entry that it gives. Nothing has an empty one."""
        key: str = self._world.key_of[self._value(game, args)]
        return key

    def keys(self, game: Game | None) -> list[str]:
        """Of the entries in the list that it gives."""
        return [self._world.key_of[piece] for piece in self._value(game, ())]

    def as_data(self, type_: str, game: Game | None, *args: Argument) -> Value:
        """As a view would have it, though it names hidden pieces too."""
        encoder = self._scenario._teller.encoder
        return encoder.encode(self._state(game), EVERYONE, type_, self._value(game, args), printed=True)

    def _state(self, game: Game | None) -> State:
        return game._state if game else self._runner.blank

    def _value(self, game: Game | None, args: Sequence[Argument]) -> Value:
        world = self._world
        pieces = [world.entry[arg] if isinstance(arg, str) else world.seats[arg - 1] for arg in args]
        return self._function(game._state, *pieces) if game else self._runner.before_the_game(self._function, *pieces)
