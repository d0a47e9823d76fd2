"""Results that are kept, so that they are computed once."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

from .state import NOTHING, WINNERS, Evaluator, Locals, State

MOST_REMEMBERED = 50_000


class Precomputed(dict[Any, Any]):
    """The results of a function that reads no state, each computed when it is first needed."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function

    def __missing__(self, key: Any) -> Any:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        result = self[key] = self.function(key)
        return result


def _key_of(columns: Iterable[int]) -> Callable[[State], Any]:
    # With at least two items the key is a tuple, which compares its columns by identity first.
    return itemgetter(WINNERS, *sorted(columns) or [WINNERS])


def remembered(compute: Evaluator, columns: Iterable[int]) -> Evaluator:
    """Computes again only when one of the columns has changed. The result may depend on no local."""
    key_of = _key_of(columns)
    last: tuple[Any, Any] = (None, None)

    def recall(s: State, e: Locals) -> Any:
        nonlocal last
        key, (known_key, value) = key_of(s), last
        if key != known_key:
            value = compute(s, e)
            last = key, value
        return value

    return recall


def memory(compute: Evaluator, columns: Iterable[int], size: int) -> Callable[[State, Any], Any]:
    """The same for a value with one parameter."""
    key_of, spare = _key_of(columns), [NOTHING] * size
    last: tuple[Any, dict[Any, Any]] = (None, {})

    def recall(s: State, argument: Any) -> Any:
        nonlocal last
        key, (known_key, values) = key_of(s), last
        if key != known_key:
            last = key, (values := {})
        if argument not in values:
            values[argument] = compute(s, [argument, *spare])
        return values[argument]

    return recall
