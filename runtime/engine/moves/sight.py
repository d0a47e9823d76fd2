"""Tells from the form of a list that a seat sees all its pieces, which saves asking it of each."""

from collections.abc import Mapping

from ..cache import Cache
from ..link.nodes import RANKINGS, Formula, Node
from ..state.world import World


class Sight:
    """For one seat."""

    def __init__(self, world: World, seat: int) -> None:
        self.world, self.seat = world, seat
        self._formulas: Cache[tuple[Formula, tuple[bool, ...]], bool] = Cache(
            lambda key: self.covers(key[0].body, dict(enumerate(key[1])))
        )

    def covers(self, node: Node, seen: Mapping[int, bool]) -> bool:
        """Whether the seat sees the piece or the pieces that a node gives. `seen` says that of the locals."""
        world, op, args = self.world, node.op, node.args
        if node.is_constant:
            pieces = node.data if isinstance(node.data, tuple) else (node.data,)
            kinds = {world.kind_of[each] if type(each) is int and 0 <= each < world.size else None for each in pieces}
            return all(kind is not None and not (kind and world.may_conceal(kind)) for kind in kinds)
        if op == "local":
            return seen.get(node.slot, False)
        if op == "read":
            key = world.field_at[node.data]
            is_own = world.seen[key] == "owner" and args[0].is_constant and args[0].data == self.seat
            return key in world.zones and (world.seen[key] == "open" or is_own) and self.covers(args[0], seen)
        if op in ("each_list", "each_thing", "let"):
            return self.covers(args[1], {**seen, node.slot: self.covers(args[0], seen)})
        if op == "call":
            return self._formulas[node.data, tuple(self.covers(arg, seen) for arg in args)]
        if op in (
            "those",
            "leading",
            *RANKINGS,
            "reversed",
            "located",
            "without",
            "remainder",
            "distinct",
            "first",
            "last",
            "at",
        ):
            return self.covers(args[0], seen)
        return op in ("join", "list", "if") and all(self.covers(arg, seen) for arg in args[op == "if" :])
