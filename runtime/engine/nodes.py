"""An expression after linking: names are gone, and each node knows what it depends on."""

from collections.abc import Iterable, Iterator
from typing import Any

from .state import CHANCE

# These keep a value in the local `slot` while they evaluate their later arguments.
BINDERS = frozenset({"any", "all", "those", "each", "each_thing", "each_list", "let", "distance", "modified"})
EMPTY: frozenset[int] = frozenset()


def _union(one: frozenset[int], other: frozenset[int]) -> frozenset[int]:
    return one if other <= one else other if one <= other else one | other


class Node:
    __slots__ = ("args", "data", "free", "op", "reads", "size", "slot", "weight")

    def __init__(
        self, op: str, args: Iterable["Node"] = (), data: Any = None, slot: int = -1, reads: Iterable[int] = ()
    ) -> None:
        self.op = op
        self.args = tuple(args)
        self.data = data
        self.slot = slot
        # The columns of the state and the locals that the result depends on. Most nodes share an argument's sets.
        self.reads: frozenset[int] = frozenset(reads) or EMPTY
        self.free: frozenset[int] = EMPTY
        # How many locals its evaluation needs, and how many nodes it has.
        self.size: int = slot + 1
        self.weight: int = 1
        for arg in self.args:
            self.reads, self.free = _union(self.reads, arg.reads), _union(self.free, arg.free)
            self.size, self.weight = max(self.size, arg.size), self.weight + arg.weight
        if op == "local":
            self.free |= {slot}
        elif slot in self.free:
            self.free -= {slot}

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
