"""An expression after linking: names are gone, and each node knows what it depends on.

A node has the operation of its table, or one of these:

    read      the cell of a piece in the column `data`
    lookup    its argument, looked up in each of the tables of `data` in turn
    call      the `Formula` in `data`, for its arguments
    let       its second argument, with the first kept in a local
    modified  a value, then for each change in `data`: the rule's instances, its condition and its amount
    located   its argument, whose faults are those of the site in `data`
    merged    the moves that its arguments give, together
    each_move the moves for all items, together. It fails beyond the most that one action may offer
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ..state.columns import CHANCE, Items, Value
from ..table.operations import EXPRESSIONS
from ..table.types import item_type

RANKINGS = frozenset({"best", "worst", "sorted"})
LOOPS = RANKINGS | {"any", "all", "those", "leading", "each", "each_thing", "each_list", "each_move"}
# These keep a value in the local `slot` while they evaluate their later arguments.
BINDERS = LOOPS | {"let", "distance", "connected", "modified"}
FALLIBLE = frozenset(name for name, operation in EXPRESSIONS.items() if operation.can_fail)
EMPTY: frozenset[int] = frozenset()


class Node:
    """One operation with its arguments. It is never changed."""

    __slots__ = ("args", "data", "free", "is_constant", "op", "reads", "size", "slot", "weight")

    def __init__(
        self, op: str, args: Iterable["Node"] = (), data: Value = None, slot: int = -1, reads: Iterable[int] = ()
    ) -> None:
        self.op, self.args, self.data, self.slot = op, tuple(args), data, slot
        columns, free, size, weight = frozenset(reads) if reads else EMPTY, EMPTY, slot + 1, 1
        # Most nodes share an argument's sets.
        for arg in self.args:
            if arg.reads and not arg.reads <= columns:
                columns = columns | arg.reads if columns else arg.reads
            if arg.free and not arg.free <= free:
                free = free | arg.free if free else arg.free
            if arg.size > size:
                size = arg.size
            weight += arg.weight
        if op == "local":
            free = frozenset((slot,))
        elif slot in free:
            free = free - {slot}
        self.is_constant = op == "const"
        self.reads: frozenset[int] = columns  # the columns of the state that the result depends on
        self.free: frozenset[int] = free  # and the locals
        self.size: int = size  # how many locals its evaluation needs
        self.weight: int = weight  # how many nodes it has

    def is_local(self, slot: int) -> bool:
        return self.op == "local" and self.slot == slot

    def walk(self) -> Iterator["Node"]:
        """Itself and all that are below it, but not those of the formulas that it calls."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.args

    def conjuncts(self) -> tuple["Node", ...]:
        return self.args if self.op == "and" else (self,)

    def formulas(self) -> list["Formula"]:
        """Those that this very node calls."""
        if self.op == "lookup":
            return [table.formula for table in self.data if isinstance(table, Tabulated)]
        return [self.data] if self.op == "call" else []

    def can_fail(self) -> bool:
        """Whether evaluating it may give a fault other than too many steps."""
        for node in self.walk():
            if node.op in ("/", "mod") and node.args[1].is_constant and node.args[1].data:
                continue
            if node.op in FALLIBLE or (node.op == "modified" and "*" in node.data):
                return True
            if node.op in ("call", "lookup") and any(formula.can_fail for formula in node.formulas()):
                return True
        return False


class Param(NamedTuple):
    """A local that is in use, with its type."""

    slot: int
    type: str


class Formula:
    """An expression that is evaluated with locals of its own: a value of the table, or one that a tool asks for."""

    def __init__(self, body: Node, params: Sequence[Param] = (), site: str = "", is_shared: bool = False) -> None:
        self.body, self.params, self.site = body, tuple(params), site
        self.is_shared = is_shared  # it is often read again before anything behind it changes
        self.size = max(body.size, *(slot + 1 for slot, _ in self.params), 0)
        # Whether a result may be kept by its arguments, for as long as the columns behind it stay.
        self.is_cacheable = CHANCE not in body.reads and not any(item_type(type_) for _, type_ in self.params)

    @cached_property
    def can_fail(self) -> bool:
        return self.body.can_fail()


@dataclass(frozen=True)
class Tabulated:
    """A formula that reads no state, as a table for `lookup`."""

    formula: Formula
    # The arguments before and after the key, which are constant. Without them, the key is all the arguments.
    around: tuple[Items, Items] | None

    def arguments(self, key: Value) -> Items:
        return (*self.around[0], key, *self.around[1]) if self.around else tuple(key)


def constant(value: Value) -> Node:
    return Node("const", data=value)


@cache
def local(slot: int) -> Node:
    return Node("local", slot=slot)


def numbered(types: Iterable[str]) -> list[Param]:
    """Parameters that are the first locals."""
    return [Param(slot, type_) for slot, type_ in enumerate(types)]


class Slots:
    """Hands out the locals of one routine or formula."""

    def __init__(self, taken: int = 0) -> None:
        self.count = taken

    def fresh(self) -> int:
        self.count += 1
        return self.count - 1


class Scope:
    """What the locals of a piece of the table stand for in the routine or formula that is being linked."""

    def __init__(self, slots: Slots, bound: Iterable[Node] = (), captured: Sequence[str] = ()) -> None:
        self.slots = slots
        self.captured = captured  # the types of what a lasting rule has kept
        self.bound = dict(enumerate(bound))

    @classmethod
    def of(cls, params: int) -> "Scope":
        return cls(Slots(params), map(local, range(params)))

    def bind(self, slot: int) -> int:
        self.bound[slot] = local(self.slots.fresh())
        return self.bound[slot].slot
