"""The operators and functions of the language that depend on their arguments alone."""

import operator
from collections.abc import Callable
from math import comb
from typing import Any

from .errors import RuleFault
from .limits import Meter, bounded
from .state import NOTHING

Items = tuple[Any, ...]
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _divisor(number: int) -> int:
    if number == 0:
        raise RuleFault("A number was divided by zero.")
    return number


def _step(by: int) -> Callable[[Items, Any], Any]:
    def step(options: Items, option: Any) -> Any:
        if option not in options:
            return option
        return options[max(0, min(len(options) - 1, options.index(option) + by))]

    return step


def operations(meter: Meter) -> dict[str, Callable[..., Any]]:
    def span(low: int, high: int) -> Items:
        meter.spend(max(0, high - low))
        return tuple(range(low, high + 1))

    def join(left: Items, right: Items) -> Items:
        meter.spend(len(left) + len(right))
        return left + right

    def without(items: Items, unwanted: Items) -> Items:
        meter.spend(len(items) + len(unwanted))
        gone = set(unwanted)
        return tuple([item for item in items if item not in gone])

    def odds(wanted: int, drawn: int, good: int, total: int) -> int:
        """The chance, in whole percent, that a draw from a deck holds at least the wanted number of good cards."""
        drawn, good = (max(0, min(each, total)) for each in (drawn, good))
        misses = range(min(wanted, drawn + 1))
        meter.spend(max(0, total) + len(misses) * drawn)
        too_few = sum(comb(good, hits) * comb(total - good, drawn - hits) for hits in misses if total >= good)
        return 100 - round(100 * too_few / comb(max(0, total), drawn))

    def remainder(items: Items, taken: Items) -> Items:
        meter.spend(len(items) * len(taken))
        left = list(items)
        for item in taken:
            if item in left:
                left.remove(item)
        return tuple(left)

    return {
        **COMPARISONS,
        "+": operator.add,
        "-": operator.sub,
        "*": lambda left, right: bounded(left * right),
        "/": lambda left, right: left // _divisor(right),
        "mod": lambda left, right: left % _divisor(right),
        "not": operator.not_,
        "in": lambda item, items: item in items,
        "..": span,
        "list": lambda *items: items,
        "join": join,
        "without": without,
        "remainder": remainder,
        "odds": odds,
        "at": lambda items, index, blank: items[index - 1] if 0 < index <= len(items) else blank,
        "get": lambda mapping, key, blank: mapping.get(key, blank),
        "keys": tuple,
        "count": len,
        "sum": sum,
        "first": lambda items: items[0] if items else NOTHING,
        "last": lambda items: items[-1] if items else NOTHING,
        "min": lambda items: min(items, default=0),
        "max": lambda items: max(items, default=0),
        "distinct": lambda items: tuple(dict.fromkeys(items)),
        "position": lambda item, items: items.index(item) + 1 if item in items else 0,
        "next": _step(1),
        "previous": _step(-1),
        # The changes that a modifier can make; `with` and `without` use `join` and `without`.
        "to": lambda _, new: new,
        "halved": lambda number, _: -(-number // 2),
        "at least": max,
        "at most": min,
    }
