"""Results that are kept, so that they are computed once."""

from collections.abc import Callable, Collection, Container, Mapping
from operator import itemgetter
from typing import Any

from .state import HOLDER, NOTHING, WINNERS, Evaluator, Locals, State

MOST_REMEMBERED = 50_000
MOST_SPECIALISED = 1000
OFTEN = 300  # about the visits after which it has paid for itself


class Precomputed(dict[Any, Any]):
    """The results of a function that reads no state, each computed when it is first needed."""

    def __init__(self, function: Callable[[Any], Any], most: int = MOST_REMEMBERED) -> None:
        self.function, self.most = function, most

    def __missing__(self, key: Any) -> Any:
        if len(self) > self.most:
            self.clear()
        result = self[key] = self.function(key)
        return result


class Specialised(dict[Any, Evaluator]):
    """The closures of a loop's body. An item that keeps coming gets its own, with all that is printed on it folded."""

    def __init__(self, general: Evaluator, for_item: Callable[[Any], Evaluator | None]) -> None:
        self.general, self.for_item = general, for_item
        self.visits: dict[Any, int] = {}

    def __missing__(self, item: Any) -> Evaluator:
        if item in self.visits or len(self.visits) < MOST_SPECIALISED:
            self.visits[item] = visits = self.visits.get(item, 0) + 1
            if visits >= OFTEN:
                self[item] = self.for_item(item) or self.general
        return self.general


def key_for(columns: Collection[int]) -> Callable[[State], Any]:
    # With at least two items the key is a tuple, which compares its columns by identity first.
    return itemgetter(WINNERS, *sorted(columns)) if columns else lambda s: ()


def remembered(compute: Evaluator, columns: Collection[int]) -> Evaluator:
    """Computes again only when one of the columns has changed. The result may depend on no local."""
    key_of = key_for(columns)
    last: tuple[Any, Any] = (None, None)

    def recall(s: State, e: Locals) -> Any:
        nonlocal last
        key, (known_key, value) = key_of(s), last
        if key != known_key:
            value = compute(s, e)
            last = key, value
        return value

    return recall


def memory(
    computers: Mapping[Any, Evaluator], columns: Collection[int], size: int, holders: Container[int] = ()
) -> Callable[[State, Any], Any]:
    """The same for a value with one parameter, which may have a closure for each argument.

    With `holders`, the value depends on which of them the argument lies in, and not on where any other piece lies.
    """
    key_of, spare = key_for(columns), [NOTHING] * size
    last: tuple[Any, dict[Any, Any]] = (None, {})

    def recall(s: State, argument: Any) -> Any:
        nonlocal last
        key, (known_key, values) = key_of(s), last
        if key != known_key:
            last = key, (values := {})
        case = argument
        if holders:
            holder = s[HOLDER][argument]
            while holder not in holders:
                holder = s[HOLDER][holder]
            case = argument, holder
        if case not in values:
            values[case] = computers[argument](s, [argument, *spare])
        return values[case]

    return recall


def for_all(compute: Evaluator) -> Mapping[Any, Evaluator]:
    return Precomputed(lambda argument: compute)
