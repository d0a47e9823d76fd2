"""Which locals of the routines may hold something that not every player knows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .nodes import Node
from .state import CHANCE

if TYPE_CHECKING:
    from .linker import Linker

Local = tuple[str, int]  # a routine's name and a slot


class Secrecy:
    """Follows each value from where it is computed into every local that it can reach."""

    def __init__(self, linker: "Linker") -> None:
        self.table, self.world, self.knowledge = linker.table, linker.world, linker.knowledge
        self._columns = {column for key, column in self.world.column.items() if self.world.seen[key] != "open"}
        self._countable = {self.world.column[key] for key in self.world.zones if self.world.seen[key] != "secret"}
        self._feeds: dict[Local, set[Local]] = {}
        self._values: dict[str, bool] = {}
        # Computed from what is concealed on the table.
        self.concealed: set[Local] = set()
        # Those, and what comes from chance or from a player's own move or answer.
        self.private: set[Local] = set()

    def computed(self, target: Local, routine: str, value: Node, code: Any = None) -> None:
        """Notes that a value, which is evaluated in a routine, goes into a local. `code` is its form in the table."""
        sources = [(routine, slot) for slot in value.free]
        for source in sources:
            self._feeds.setdefault(source, set()).add(target)
        if self._reads_concealed(value) or self._may_name_hidden(code) or self.concealed.intersection(sources):
            self._spread(target, self.concealed)
        if CHANCE in value.reads or target in self.concealed or self.private.intersection(sources):
            self._spread(target, self.private)

    def chosen(self, target: Local) -> None:
        self._spread(target, self.private)

    def _spread(self, start: Local, marked: set[Local]) -> None:
        fresh = [start]
        while fresh:
            if (local := fresh.pop()) not in marked:
                marked.add(local)
                fresh += self._feeds.get(local, ())

    def _reads_concealed(self, node: Node) -> bool:
        """How many pieces lie in a zone is public, unless the zone is secret."""
        if not node.reads & self._columns:
            return False
        counts = node.op == "count" or (
            node.op in ("==", "!=") and node.args[1].is_constant and node.args[1].data == ()
        )
        if counts and node.args[0].op == "read" and node.args[0].data in self._countable:
            return self._reads_concealed(node.args[0].args[0])
        if node.op in ("call", "recall", "apply") or (node.op == "read" and node.data in self._columns):
            return True
        return any(map(self._reads_concealed, node.args))

    def _may_name_hidden(self, code: Any) -> bool:
        """Whether it reaches pieces by their names, which finds them even where they are hidden."""
        return any(self.knowledge.may_conceal(kind) for kind in self._kinds_named(code)) or any(
            self._value_may(name) for name in self._values_used(code)
        )

    def _value_may(self, name: str) -> bool:
        if name not in self._values:
            self._values[name] = self._may_name_hidden(self.table["values"][name]["is"])
        return self._values[name]

    def _kinds_named(self, code: Any) -> Iterator[str]:
        for op, *rest in _parts(code):
            if op == "pieces":
                yield rest[0]
            elif op == "copies":
                yield from self.table["kinds"]
            elif op in ("field", "holder", "value"):
                yield from (part[1].partition(".")[0] for part in rest if isinstance(part, list) and part[0] == "entry")

    def _values_used(self, code: Any) -> Iterator[str]:
        return (rest[0] for op, *rest in _parts(code) if op == "value")


def _parts(code: Any) -> Iterator[list[Any]]:
    if isinstance(code, list) and code and code[0] != "const":
        yield code
        for part in code[1:]:
            yield from _parts(part)
