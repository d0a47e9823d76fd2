"""What it takes to change a field or a zone: the cheapest of the ways in which the rules do so."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..link.nodes import Node, constant, local
from ..table.types import item_type
from .estimates import FAR, LONGEST_JOURNEY, MOST_WORK, MOVE, REQUIREMENT, Estimates, Level
from .maps import Map, Maps
from .terms import NONE, SEAT, TRUE, ZERO, Terms, is_same, is_unknown
from .ways import Choice, Way, Ways, pieces_put

MOST_WAYS_TRIED = 3  # for one change
MOST_WORK_TO_GO_ON = 5  # to the moves that would allow a move
WITHOUT_A_PROSPECT = 600  # for each unit that a number lacks, while nothing that would raise it is near


class Regression(Estimates):
    def __init__(self, terms: Terms, ways: Ways, maps: Maps, together: bool) -> None:
        super().__init__(terms, maps)
        self.ways, self.together = ways, together

    # Fields and zones

    def to_set(self, field: Node, value: Node | None, at: Level) -> Node:
        ways = self._ways_to(field.data, at)
        return self._cheapest((self._matched(way, [field.args[0], value]) for way in ways), at)

    def to_enter(self, item: Node, items: Node, at: Level) -> Node:
        return self._cheapest((self._matched(way, [item, items.args[0]]) for way in self._additions(items, at)), at)

    def to_leave(self, item: Node, items: Node, at: Level) -> Node:
        world, possible = self.terms.world, set(self.terms.items_of(items))
        own = {world.field_at.get(column) for column in items.reads}
        zones = [key for key in world.zones if key not in own and possible & self._pieces_for(key)]
        return self._into(item, zones, at)

    def to_change_holder(self, piece: Node, zones: list[str], is_to_enter: bool, at: Level) -> Node:
        possible = set(self.terms.values_of(piece))
        fitting = [key for key in self.terms.world.zones if possible & self._pieces_for(key)]
        return self._into(piece, [key for key in fitting if (key in zones) == is_to_enter], at)

    def to_set_out(self, piece: Node, map_: Map, at: Level) -> Node:
        facts, ways = self.facts, self._ways_to(map_.column, at)
        ways = [each for way in ways for each in pieces_put(self.terms, way)] if map_.is_zone else ways
        # Where to does not matter. It stays a goal of the lesser sort, whatever it requires.
        own = (
            self._matched(replace(way, requirements=_not_about(way.operands[1], way.requirements)), [piece])
            for way in ways
        )
        found, self.facts = self._cheapest(own, at), facts
        return found

    def _pieces_for(self, zone: str) -> frozenset[int]:
        world = self.terms.world
        return world.members(item_type(world.catalogue.fields[zone]["type"]) or "")

    def _into(self, piece: Node, zones: list[str], at: Level) -> Node:
        ways = (way for key in zones for way in self._ways_to(self.terms.world.column[key], at) if way.action)
        return self._cheapest(
            (self._matched(each, [piece]) for way in ways for each in pieces_put(self.terms, way)), at
        )

    def _additions(self, items: Node, at: Level) -> Iterator[Way]:
        """Each with the item that it adds to a zone or a list, and the piece that has this."""
        for way in self._ways_to(items.data, at):
            if self.terms.field_of(items)["role"] == "zone":
                yield from pieces_put(self.terms, way)
            else:
                piece, value = way.operands
                added = (item for each in value.walk() if each.op == "list" for item in each.args)
                yield from (replace(way, operands=(item, piece)) for item in added)

    # Numbers

    def to_raise(self, higher: Node, lower: Node, gap: Node, at: Level) -> Node:
        terms, make = self.terms, self.make
        plain, higher = terms.times(terms.least([gap, constant(FAR)]), at.weight), terms.opened(higher)
        if not at.depth:
            return plain
        if higher.op == "count" and (each := self._counted(terms.opened(higher.args[0]), at)) is not None:
            return self._sum_of_cheapest(each, terms.total([higher, gap]), 2 * at.weight)
        found = [*self._changes(higher, True, at), *self._changes(lower, False, at)][:MOST_WAYS_TRIED]
        if not found:
            return plain
        if higher.op == "count":  # each piece can be added only once
            costs = terms.joined(self.costs(way, at._replace(depth=1)) for way in found)
            return terms.total([plain, self._sum_of_cheapest(costs, gap, min(WITHOUT_A_PROSPECT, at.weight))])
        costs = terms.joined(self.costs(way, at) for way in found)
        return make("+", [plain, terms.lowest(costs, at.weight * 4 // 5)])

    def _counted(self, items: Node, at: Level) -> Node | None:
        """For the items of a fixed list that pass a test: how far each is from passing."""
        if items.op != "those" or not (simpler := self.simpler(items, lambda _: TRUE)):
            return None
        return self.candidates(self.terms.opened(simpler[0]), simpler[1], at)

    def _sum_of_cheapest(self, costs: Node, number: Node, limit: int) -> Node:
        """Each counts as no more than the limit, and so does each that is missing."""
        terms, make = self.terms, self.make
        cost = terms.item(NONE)
        cheap = terms.loop("sorted", cost, terms.loop("those", cost, costs, make("<", [cost, constant(limit)])), cost)
        savings = terms.loop("each", cost, make("top", [number, cheap]), make("-", [constant(limit), cost]))
        return make("-", [terms.times(terms.least([number, constant(FAR)]), limit), make("sum", [savings])])

    def _changes(self, number: Node, is_up: bool, at: Level) -> Iterator[Way]:
        """The ways in which a number moves in one direction."""
        node = self.terms.opened(number)
        found: Iterable[Way | None] = ()
        if node.op in ("+", "-", "at least", "at most"):
            found = [
                *self._changes(node.args[0], is_up, at),
                *self._changes(node.args[1], is_up != (node.op == "-"), at),
            ]
        elif node.op in ("modified", "*", "/") and node.reads:
            found = self._changes(next(each for each in node.args if each.reads), is_up, at)
        elif node.op == "read":
            ways = (way for way in self._ways_to(node.data, at) if _direction(way, node.data) in (None, is_up))
            found = (self._matched(way, [node.args[0]]) for way in ways)
        elif node.op in ("sum", "max") and (each := self.terms.opened(node.args[0])).op == "each":
            item = self.terms.item(each.args[0])
            inner = self._changes(self.terms.bound(each.args[1], {each.slot: item}), is_up, at)
            found = (replace(way, choices=(Choice(item.slot, each.args[0]), *way.choices)) for way in inner)
        elif node.op == "count" and is_up and (items := self.terms.opened(node.args[0])).op == "read":
            found = (self._matched(way, [None, items.args[0]]) for way in self._additions(items, at))
        return filter(None, found)

    # Ways

    def _ways_to(self, column: int, at: Level) -> list[Way]:
        """What the flow does counts only for a field that no move writes, and only if it waits for something."""
        ways = self.ways.to[column] if at.depth else []
        by_moves = [way for way in ways if way.action]
        if by_moves or self.terms.world.field_at[column] in self.terms.world.zones:
            return [way for way in by_moves if way.action not in at.actions]
        return [way for way in ways if any(each.reads and not is_unknown(each) for each in way.guards)]

    def _matched(self, way: Way, wanted: list[Node | None]) -> Way | None:
        """The way in which its operands are these, if they can be."""
        make, free = self.make, {each.slot: each.items for each in way.choices}
        bindings = {way.choices[0].slot: local(SEAT)} if way.action and not self.together else {}
        tests = []
        for operand, node in zip(way.operands, wanted, strict=False):
            if node is None or is_unknown(operand):
                continue
            if operand.op == "local" and operand.slot in free and operand.slot not in bindings:
                bindings[operand.slot] = node
                tests.append(make("in", [operand, free[operand.slot]]))
            else:
                tests.append(make("==", [operand, node]))
        found = self.ways.moved(replace(way, requirements=(*way.requirements, *tests)), bindings)
        is_possible = all(not each.is_constant or each.data for each in (*found.guards, *found.requirements))
        return replace(found, sights=()) if is_possible and not found.choices else found if is_possible else None

    def _cheapest(self, ways: Iterable[Way | None], at: Level) -> Node:
        found = sorted(filter(None, ways), key=lambda way: len(way.choices))[:MOST_WAYS_TRIED]
        return (
            self.terms.lowest(self.terms.joined(self.costs(way, at) for way in found), 5 * at.weight) if found else ZERO
        )

    def costs(self, way: Way, at: Level, is_goal: bool = False) -> Node:
        """A list: how far each choice of its arguments is from being possible."""
        terms, make = self.terms, self.make
        guards = [part for each in way.guards for part in each.conjuncts()]
        requirements = [part for each in way.requirements for part in each.conjuncts()]
        loops, dropped = self._loops(way, guards, requirements, at, is_goal)
        for _, items in loops:
            at = at.inside(items)
        depth = at.depth if is_goal else (at.depth - 1) * (at.work <= MOST_WORK_TO_GO_ON)
        at = at._replace(actions=at.actions | {way.action} - {""}, depth=depth)
        needed = at if is_goal else at._replace(weight=min(REQUIREMENT, at.weight // 2))
        tests = [[each for each in part if not each.free & dropped] for part in (guards, requirements)]
        fixed = make("and", [each for part in tests for each in part if not each.reads])
        parts = self._in_order(
            [(each, level) for part, level in zip(tests, (at, needed), strict=True) for each in part]
        )
        if not way.cost.free & dropped and not is_unknown(way.cost) and not is_goal:
            parts.append(terms.times(terms.least([way.cost, constant(10)]), MOVE // 2))
        found = terms.when(fixed, make("list", [terms.total(parts)]), NONE)
        for slot, items in reversed(loops):
            found = make("each_list", [items, found], slot=slot)
        return found

    def _in_order(self, tests: list[tuple[Node, Level]]) -> list[Node]:
        """What must be fetched from elsewhere comes first, or the two journeys would cancel each other out."""
        terms, places, errands, others = self.terms, list[Node](), list[Node](), list[Node]()
        for test, level in (each for each in tests if each[0].reads):
            journeys, cost = self.journeys, self.of(test, level)
            is_place = any(map(self.maps.under, terms.opened(test).walk()))
            (places if is_place else errands if self.journeys > journeys else others).append(cost)
        if not places or not errands:
            return [*others, *errands, *places]
        errand, last = terms.total(errands), terms.least([terms.total(places), constant(LONGEST_JOURNEY)])
        return [*others, errand, terms.when(self.make("==", [errand, ZERO]), last, constant(LONGEST_JOURNEY))]

    def _loops(
        self, way: Way, guards: list[Node], requirements: list[Node], at: Level, is_goal: bool
    ) -> tuple[list[tuple[int, Node]], set[int]]:
        """The choices that are gone through, and those that are not. A test that supplies candidates is used up."""
        loops, dropped = [], set[int]()
        used = set[int]().union(*(each.free for each in (*guards, *requirements, *(c.items for c in way.choices))))
        for index, (slot, items, is_needed) in enumerate(way.choices):
            unbound = dropped | {each.slot for each in way.choices[index:]}
            for part in () if is_goal else (guards, requirements):
                for test in [each for each in part if items.is_constant and len(items.data) > 1]:
                    if (supplied := self._supplied(test, slot, items)) and not supplied.free & unbound:
                        items = supplied
                        part.remove(test)
                        break
            own = [each for each in (*guards, *requirements) if not each.reads]
            own = [each for each in own if slot in each.free and not each.free & (unbound - {slot})]
            own += [each for each in way.sights if slot in each.free and not is_goal]
            items = self.make("those", [items, self.make("and", own)], slot=slot)
            is_too_much = at.inside(items).work > MOST_WORK or is_unknown(items) or bool(items.free & dropped)
            if is_too_much or not is_needed or slot not in used:
                dropped.add(slot)
            else:
                loops.append((slot, items))
                at = at.inside(items)
        return loops, dropped

    def _supplied(self, test: Node, slot: int, items: Node) -> Node | None:
        """The few candidates that a test leaves. Those of a list that depends on a place on a map are not final."""
        make = self.make
        if test.op == "==" and (other := [each for each in test.args if not each.is_local(slot)]) and len(other) == 1:
            found = make("list", other) if not test.reads else None
        elif test.op == "in" and test.args[0].is_local(slot) and not is_unknown(test):
            found = None if any(map(self.maps.under, test.walk())) else test.args[1]
        else:
            return None
        if found is None or (not found.reads and found.is_constant and isinstance(found.data, frozenset)):
            return None
        return make("those", [found, make("in", [local(slot), items])], slot=slot) if slot not in found.free else None


def _not_about(node: Node, tests: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(each for each in tests if not each.free & node.free)


def _direction(way: Way, column: int) -> bool | None:
    """Whether a write raises its number, if that is plain to see."""
    piece, value = way.operands
    is_own = [each.op == "read" and each.data == column and is_same(each.args[0], piece) for each in value.args]
    if value.op not in ("+", "-") or not is_own[0]:
        return False if value.is_constant and not value.data else None
    return (value.op == "+") != (value.args[1].is_constant and value.args[1].data < 0)
