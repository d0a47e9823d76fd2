"""An expression after linking: names are gone, and each node knows what it depends on."""

from collections.abc import Iterable, Iterator
from typing import Any

from .state import CHANCE

# These keep a value in the local `slot` while they evaluate their later arguments.
BINDERS = frozenset({"any", "all", "those", "each", "each_thing", "each_list", "let", "distance", "modified"})


class Node:
    __slots__ = ("args", "data", "free", "op", "reads", "size", "slot", "weight")

    def __init__(
        self, op: str, args: Iterable["Node"] = (), data: Any = None, slot: int = -1, reads: Iterable[int] = ()
    ) -> None:
        self.op = op
        self.args = tuple(args)
        self.data = data
        self.slot = slot
        # The columns of the state and the locals that the result depends on.
        self.reads: frozenset[int] = frozenset(reads).union(*(arg.reads for arg in self.args))
        free: frozenset[int] = frozenset().union(*(arg.free for arg in self.args))
        self.free: frozenset[int] = free | {slot} if op == "local" else free - {slot}
        # How many locals its evaluation needs, and how many nodes it has.
        self.size: int = max([slot + 1, *(arg.size for arg in self.args)])
        self.weight: int = 1 + sum(arg.weight for arg in self.args)

    @property
    def is_constant(self) -> bool:
        return self.op == "const"

    def is_local(self, slot: int) -> bool:
        return self.op == "local" and self.slot == slot

    def is_steady(self, slot: int) -> bool:
        """Whether it gives the same for each value of a loop's local."""
        return slot not in self.free and CHANCE not in self.reads

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def conjuncts(self) -> tuple["Node", ...]:
        return self.args if self.op == "and" else (self,)


def constant(value: Any) -> Node:
    return Node("const", data=value)


def local(slot: int) -> Node:
    return Node("local", slot=slot)


class Slots:
    """Hands out the locals of one routine or formula."""

    def __init__(self, taken: int = 0) -> None:
        self.count = taken

    def fresh(self) -> int:
        self.count += 1
        return self.count - 1


class Frame:
    """What the locals of a piece of the table stand for in the routine being built."""

    def __init__(self, slots: Slots, bound: Iterable[Node] = ()) -> None:
        self.slots = slots
        self.bound = dict(enumerate(bound))

    @classmethod
    def of(cls, params: int) -> "Frame":
        return cls(Slots(params), map(local, range(params)))

    def bind(self, slot: int) -> int:
        self.bound[slot] = local(self.slots.fresh())
        return self.bound[slot].slot
