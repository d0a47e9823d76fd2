"""Which locals of the routines may hold something that not every player knows."""

from collections.abc import Iterator

from ..cache import Cache
from ..state.columns import CHANCE
from ..state.world import World
from ..table.code import walk
from ..table.types import Code
from .nodes import Node

Local = tuple[str, int]  # a routine's name and a slot


class Taint:
    """Follows each value from where it is computed into every local that it can reach."""

    def __init__(self, world: World) -> None:
        self._table = table = world.catalogue.table
        self._seen = world.seen
        self._columns = {column for key, column in world.column.items() if world.seen[key] != "open"}
        self._countable = {world.column[key] for key in world.zones if world.seen[key] != "secret"}
        self._concealable = {kind for kind in table["kinds"] if world.may_conceal(kind)}
        self._feeds: dict[Local, set[Local]] = {}
        self._value_names_hidden: Cache[str, bool] = Cache(
            lambda name: self._may_name_hidden(table["values"][name]["is"])
        )
        # Computed from what is concealed on the table.
        self.concealed: set[Local] = set()
        # Those, and what comes from chance or from a player's own move or answer.
        self.private: set[Local] = set()

    def computed(self, target: Local, routine: str, value: Node, code: Code | None = None) -> None:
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
        is_opaque = node.op in ("call", "random", "notices") or (node.op == "knows" and node.data != (None,))
        if is_opaque or (node.op == "read" and node.data in self._columns):
            return True
        return any(map(self._reads_concealed, node.args))

    def _may_name_hidden(self, code: Code | None) -> bool:
        """Whether it reaches pieces by their names, which finds them even where they are hidden."""
        return any(
            self._concealable.intersection(self._kinds_named(part))
            or (part[0] == "value" and self._value_names_hidden[part[1]])
            for part in (walk(code) if code and self._concealable else ())
        )

    def _kinds_named(self, code: Code) -> Iterator[str]:
        op, *given = code
        if op == "pieces":
            yield given[0]
        elif op == "spare":  # whether one was left to make is public, unless it is made out of sight
            yield from self._table["kinds"] if self._seen[given[0]] != "open" else [given[0].partition(".")[0]]
        elif op == "copies":
            yield from self._table["kinds"]
        elif op in ("field", "holder", "value"):
            yield from (part[1].partition(".")[0] for part in given if isinstance(part, list) and part[0] == "entry")
