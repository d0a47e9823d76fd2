"""What the operators and functions of the language do. The interpreter and the fast path both call these.

Each takes the values of its expressions, and then the operands that are names. One whose row says that it reads
the state takes the tabletop and the state before them.
"""

import operator
import re
import sys
from collections.abc import Callable, Container
from dataclasses import dataclass
from math import comb
from typing import TypeVar

from ..errors import RuleFault
from ..limits import ITEMS_SCANNED_IN_A_STEP, STEPS_TO_MAKE_AN_ITEM, bounded
from ..messages import say
from ..state import chance, making
from ..state.columns import HOLDER, LASTING, NOTHING, PHASE, Items, State, Value
from ..state.zones import Tabletop
from ..table.operations import EXPRESSIONS

SPOT = re.compile(r"(-?[0-9]{1,12}),(-?[0-9]{1,12})")
Run = TypeVar("Run", bound=Callable[..., Value])
# What a function pays for each item of the lists that it is given, in parts of a step.
SCANS, HASHES, COPIES = 1, ITEMS_SCANNED_IN_A_STEP, ITEMS_SCANNED_IN_A_STEP * STEPS_TO_MAKE_AN_ITEM


@dataclass(frozen=True)
class Function:
    """What an operation does, and what it costs beyond its one step."""

    run: Callable[..., Value]
    reads_state: bool = False
    rate: int = 0
    steps: Callable[..., int] | None = None  # where the cost depends on numbers

    def cost(self, args: list[Value]) -> int:
        if self.steps:
            return self.steps(*args)
        items = 0
        for arg in args:
            if isinstance(arg, (tuple, dict)):
                items += len(arg)
        return items * self.rate // ITEMS_SCANNED_IN_A_STEP


FUNCTIONS: dict[str, Function] = {}


def function(
    name: str, rate: int = 0, steps: Callable[..., int] | None = None, reads_state: bool = False
) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        FUNCTIONS[name] = Function(
            run, bool(EXPRESSIONS[name].reads) if name in EXPRESSIONS else reads_state, rate, steps
        )
        return run

    return register


COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
for sign, compare in COMPARISONS.items():
    function(sign, SCANS if sign in ("==", "!=") else 0)(compare)
function("not")(operator.not_)

# Numbers

function("+")(operator.add)
function("-")(operator.sub)
function("sum", SCANS)(sum)


@function("*")
def _product(left: int, right: int) -> int:
    return bounded(left * right)


@function("/")
def _quotient(left: int, right: int) -> int:
    return left // _divisor(right)


@function("mod")
def _modulo(left: int, right: int) -> int:
    return left % _divisor(right)


def _divisor(number: int) -> int:
    if number == 0:
        raise RuleFault(say("A number was divided by zero."))
    return number


@function("min", SCANS)
def _least(numbers: tuple[int, ...]) -> int:
    return min(numbers) if numbers else 0


@function("max", SCANS)
def _greatest(numbers: tuple[int, ...]) -> int:
    return max(numbers) if numbers else 0


def _steps_of_odds(wanted: int, drawn: int, good: int, total: int) -> int:
    drawn = max(0, min(drawn, total))
    misses = max(0, min(wanted, drawn + 1))
    return STEPS_TO_MAKE_AN_ITEM * (max(0, total) + misses * drawn) + (misses + 1) * drawn * drawn // 1000


@function("odds", steps=_steps_of_odds)
def _odds(wanted: int, drawn: int, good: int, total: int) -> int:
    drawn, good = (max(0, min(each, total)) for each in (drawn, good))
    misses = range(min(wanted, drawn + 1))
    too_few = sum(comb(good, hits) * comb(total - good, drawn - hits) for hits in misses if total >= good)
    return 100 - round(100 * too_few / comb(max(0, total), drawn))


# Lists

function("count")(len)
function("join", COPIES)(operator.concat)
function("keys", HASHES)(tuple)


@function("list")
def _list(*items: Value) -> Items:
    return items


@function("..", steps=lambda low, high: STEPS_TO_MAKE_AN_ITEM * max(0, high - low))
def _range(low: int, high: int) -> Items:
    return tuple(range(low, high + 1))


@function("without", HASHES)
def _without(items: Items, unwanted: Items) -> Items:
    gone = set(unwanted)
    return tuple([item for item in items if item not in gone])


@function("remainder", HASHES)
def _remainder(items: Items, taken: Items) -> Items:
    owed = dict.fromkeys(taken, 0)
    for item in taken:
        owed[item] += 1
    left = []
    for item in items:
        if owed.get(item):
            owed[item] -= 1
        else:
            left.append(item)
    return tuple(left)


@function("distinct", HASHES)
def _distinct(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


@function("reversed", HASHES)
def _reversed(items: Items) -> Items:
    return items[::-1]


@function("top", HASHES)
def _top(number: int, items: Items) -> Items:
    return items[: max(0, number)]


@function("in", SCANS)
def _contains(item: Value, items: Container[Value]) -> bool:
    return item in items


@function("position", SCANS)
def _position(item: Value, items: Items) -> int:
    return items.index(item) + 1 if item in items else 0


@function("first")
def _first(items: Items) -> Value:
    return items[0] if items else NOTHING


@function("last")
def _last(items: Items) -> Value:
    return items[-1] if items else NOTHING


@function("at")
def _at(items: Items, position: int, blank: Value) -> Value:
    return items[position - 1] if 0 < position <= len(items) else blank


@function("next", SCANS)
def _next(options: Items, option: Value) -> Value:
    return options[min(len(options) - 1, options.index(option) + 1)] if option in options else option


@function("previous", SCANS)
def _previous(options: Items, option: Value) -> Value:
    return options[max(0, options.index(option) - 1)] if option in options else option


@function("get")
def _get(mapping: dict[Value, Value], key: Value, blank: Value) -> Value:
    return mapping.get(key, blank)


# Spots of a grid without edges, which are words such as `-1,2`


@function("spot")
def _spot(column: int, row: int) -> str:
    return sys.intern(f"{column},{row}")


@function("column_of")
def _column_of(spot: Value) -> int:
    return int(parts[1]) if spot and (parts := SPOT.fullmatch(spot)) else 0


@function("row_of")
def _row_of(spot: Value) -> int:
    return int(parts[2]) if spot and (parts := SPOT.fullmatch(spot)) else 0


# The state


@function("phase")
def _phase(tabletop: Tabletop, s: State) -> Value:
    return s[PHASE]


@function("random")
def _random(tabletop: Tabletop, s: State, items: Items) -> Value:
    return chance.pick(s, items)


function("exists", reads_state=True)(making.exists)


@function("holder")
def _holder(tabletop: Tabletop, s: State, piece: int, kind: frozenset[int]) -> int:
    holder: int = s[HOLDER][piece]
    while holder and holder not in kind:
        holder = s[HOLDER][holder]
    return holder


@function("knows")
def _knows(tabletop: Tabletop, s: State, knower: int, piece: int, field: str | None) -> bool:
    knowledge = tabletop.knowledge
    return knowledge.reads(s, knower, piece, field) if field else knowledge.sees(s, knower, piece)


@function("notices")
def _notices(tabletop: Tabletop, s: State, seat: int, piece: int) -> bool:
    return tabletop.knowledge.notices(s, seat, piece)


# What only the linker writes. The first four are changes of modifiers.

function("at least")(max)
function("at most")(min)


@function("to")
def _replaced(old: Value, new: Value) -> Value:
    return new


@function("halved")
def _halved(number: int, amount: int) -> int:
    return -(-number // 2)


@function("ranked by", COPIES)
def _ranked_by(items: Items, results: tuple[int, ...], ranking: str) -> Items:
    if ranking == "sorted":
        return tuple([items[index] for index in sorted(range(len(items)), key=results.__getitem__)])
    wanted = (max if ranking == "best" else min)(results, default=0)
    return tuple([item for item, result in zip(items, results, strict=True) if result == wanted])


@function("captures", reads_state=True)
def _captures(tabletop: Tabletop, s: State, rule: str) -> Items:
    """What each instance of a lasting rule has kept."""
    if not s[LASTING]:
        return ()
    tabletop.meter.spend(len(s[LASTING]))
    return tuple([kept for id_, kept, _, _ in s[LASTING] if id_ == rule])


@function("note", reads_state=True)
def _note(tabletop: Tabletop, s: State, fired: set[str], rule: str) -> bool:
    fired.add(rule)
    return True


@function("after", SCANS)
def _after(item: Value, items: Items) -> Items:
    return items[items.index(item) + 1 :] if item in items else ()


@function("ranked", HASHES)
def _ranked(items: Items, ranks: dict[Value, int]) -> Items:
    """The items that have a rank, each once, in that order."""
    return tuple(sorted(ranks.keys() & items, key=ranks.__getitem__))


@function("spread")
def _spread(items: Items, most: int) -> Items:
    """A long list is cut down to a few items at even distances, with its first and its last."""
    return items if len(items) <= 2 * most else tuple(items[at * (len(items) - 1) // (most - 1)] for at in range(most))


@function("spelt", COPIES)
def _spelt(last: Items, earlier: Items, write: Callable[[Items, Items], Value]) -> Value:
    return write(last, earlier)


@function("spelt_copies", COPIES, reads_state=True)
def _spelt_copies(tabletop: Tabletop, s: State, found: Items, write: Callable[..., Value], seat: int) -> Value:
    return found and write(s, seat, found)
