"""Finds the maps that pieces move on, from the moves that take a piece from its place to another."""

from collections.abc import Iterator
from typing import NamedTuple

from ..link.nodes import Formula, Node, Slots, Tabulated, constant, local, numbered
from ..state.columns import HOLDER, Items
from ..table.types import item_type
from .terms import Terms, is_unknown
from .ways import Way, Ways, pieces_put

DEEPEST = 6  # that a requirement is looked into
FARTHEST = 30  # and so far is a place that cannot be reached


class Map(NamedTuple):
    """How some pieces get from place to place."""

    column: int  # the zone that they lie in, or their field that names the place
    is_zone: bool
    movers: Items
    places: frozenset[int]
    distance: Formula  # of two places


class Maps:
    def __init__(self, terms: Terms, ways: Ways) -> None:
        self.terms, self.ways = terms, ways
        found = (next(self._maps_of(key, column), None) for key, column in terms.world.column.items())
        self.by_column = {each.column: each for each in found if each}
        self.columns = {
            each.column for each in self.by_column.values() if not each.is_zone
        }  # the fields that name a place

    def place_of(self, piece: Node, map_: Map) -> Node:
        return self._place(piece, map_.column, map_.places if map_.is_zone else None)

    def steps(self, map_: Map, start: Node, goal: Node) -> Node:
        make, formula = self.terms.make, map_.distance
        if formula.body.reads:
            return make("call", [start, goal], formula, reads=formula.body.reads)
        return make("lookup", [make("list", [start, goal])], (Tabulated(formula, None),))

    def under(self, node: Node, is_carried: bool = False) -> Map | None:
        """The map, if the node gives the place of a piece that moves on one, or of one that could be carried there."""
        if node.op == "read" and (found := self.by_column.get(node.data)):
            return None if found.is_zone else found
        maps = [each for each in self.by_column.values() if node.op == "holder" and each.places == node.data[0]]
        pieces = set(self.terms.values_of(node.args[0])) if maps else set()
        return next((each for each in maps if each.is_zone and (is_carried or pieces.intersection(each.movers))), None)

    def _place(self, piece: Node, column: int, holders: frozenset[int] | None) -> Node:
        if holders:
            return self.terms.make("holder", [piece], (holders,), reads=[HOLDER])
        return self.terms.make("read", [piece], column, reads=[column])

    def _maps_of(self, key: str, column: int) -> Iterator[Map]:
        terms, world = self.terms, self.terms.world
        field, owner = world.catalogue.fields[key], key.partition(".")[0]
        is_zone = field["role"] == "zone"
        place, mover = (owner, item_type(field["type"]) or "") if is_zone else (field["type"], owner)
        if place not in world.catalogue.kinds or place == "seat" or len(world.pieces(place)) < 3:
            return
        ways = [way for way in self.ways.to[column] if way.action]
        ways = [each for way in ways for each in pieces_put(terms, way)] if is_zone else ways
        for way in sorted(ways, key=lambda way: len(way.choices)):
            here = self._place(way.operands[0], column, world.members(place) if is_zone else None)
            if neighbours := self._neighbours(way, here, start := terms.item(constant(world.pieces(place)))):
                walk = terms.make(
                    "distance", [local(0), local(1), self._kept(neighbours, start, place)], slot=start.slot
                )
                body = terms.linker.simplifier.substitute(terms.least([walk, constant(FARTHEST)]), {}, Slots(2))
                distance = Formula(body, numbered([place, place]), is_shared=True)
                yield Map(column, is_zone, world.pieces(mover), world.members(place), distance)

    def _kept(self, neighbours: Node, start: Node, kind: str) -> Node:
        """Where links can change, each place's are worked out once for all the walks that pass it."""
        if not neighbours.reads:
            return neighbours
        body = self.terms.linker.simplifier.substitute(neighbours, {start.slot: local(0)}, Slots(1))
        return self.terms.make("call", [start], Formula(body, numbered([kind]), is_shared=True), reads=body.reads)

    def _usual(self, node: Node, here: Node, start: Node, depth: int = 0) -> Node:
        """From `start`, and without the exceptions that cards make while they lie somewhere."""
        terms, node = self.terms, self.terms.replaced(node, here, start)
        if HOLDER not in node.reads or depth > DEEPEST:
            return node
        if node.op in ("call", "let", "located", "modified"):
            return self._usual(node.args[0] if node.op == "modified" else terms.opened(node), here, start, depth + 1)
        args = [self._usual(each, here, start, depth + 1) for each in node.args]
        plain = [each for each in args if HOLDER not in each.reads and each.free] if node.op == "or" else []
        return terms.rebuilt(node, plain or args)

    def _neighbours(self, way: Way, here: Node, start: Node) -> Node | None:
        """Where the move leads from `start`, as far as that depends only on the two places."""
        terms = self.terms
        goal = terms.replaced(terms.opened(way.operands[1]), here, start)
        choices = [(slot, terms.replaced(items, here, start)) for slot, items, _ in way.choices if slot in goal.free]
        known = {start.slot, *(slot for slot, _ in choices)}
        parts = (each for test in (*way.requirements, *way.guards) for each in test.conjuncts())
        tests = [each for part in parts for each in self._usual(part, here, start).conjuncts()]
        tests = [each for each in tests if each.free <= known and HOLDER not in each.reads and not is_unknown(each)]
        # What changes is kept only if it joins two places. It is a door then, and not a piece that is in the way.
        links = [each for each in tests if start.slot in each.free and len(each.free) > 1 and each.op != "!="]
        tests = [each for each in tests if each in links or not each.reads]
        # A list that the place must be in is gone through, so that it is made only once.
        for each in (
            each for each in links if len(choices) == 1 and each.op == "in" and each.args[0].is_local(choices[0][0])
        ):
            if each.args[1].free == {start.slot}:
                tests[tests.index(each)] = terms.make("in", [each.args[0], choices[0][1]])
                choices = [(choices[0][0], each.args[1])]
        test = terms.make("and", tests)
        found = terms.when(test, terms.make("list", [goal]), constant(()))
        for slot, items in reversed(choices):
            found = terms.make("each_list", [items, found], slot=slot)
        is_map = found.free == {start.slot} and not is_unknown(found) and HOLDER not in found.reads
        is_step = start.slot in goal.free and not goal.is_local(start.slot)
        is_linked = links or is_step or any(start.slot in items.free for _, items in choices)
        return terms.make("without", [found, constant((0,))]) if is_map and is_linked else None
