"""How far a condition is from holding, as an expression that gives 0 when it does."""

from collections.abc import Callable
from typing import NamedTuple

from ..link.nodes import Node, constant
from ..state.columns import NOTHING
from .maps import FARTHEST, Map, Maps
from .terms import FALSE, TRUE, ZERO, Terms, is_unknown

STEP = 5000  # one fact of a goal that does not hold, or one unit that a number lacks
REQUIREMENT = 500  # the same, for a move that would bring such a fact about
MOVE = 40  # one link of a map
LONGEST_JOURNEY = FARTHEST * MOVE
FAR = 1_000_000  # what cannot be
MOST_WORK = 250  # turns of the innermost loop, which bounds the time that an estimate takes
USUAL_LENGTH = 2  # of a list that changes
MOST_PARTS = 200  # that one condition of an ending is taken apart into
MIRRORED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


class Level(NamedTuple):
    """Where in a goal a condition stands."""

    weight: int = STEP
    depth: int = 0  # how many moves further back it may be traced
    work: int = 1
    actions: frozenset[str] = frozenset()  # those that it is needed for
    is_plain: bool = False

    def inside(self, items: Node) -> "Level":
        return self._replace(work=self.work * max(1, len(items.data) if items.is_constant else USUAL_LENGTH))


class Estimates:
    """Takes conditions apart. A subclass tells what it takes to change the fields and zones that they come down to."""

    def __init__(self, terms: Terms, maps: Maps) -> None:
        self.terms, self.make, self.maps = terms, terms.make, maps
        self.parts = 0
        self.slopes = 0  # how many parts it has made that tell more than yes or no
        self.journeys = 0
        self.facts = 0  # how many conditions it has met that are not about a place on a map

    def to_set(self, field: Node, value: Node | None, at: Level) -> Node:
        """What it takes to give the field that is read this value, or any other."""
        raise NotImplementedError

    def to_enter(self, item: Node, items: Node, at: Level) -> Node:
        raise NotImplementedError

    def to_leave(self, item: Node, items: Node, at: Level) -> Node:
        raise NotImplementedError

    def to_change_holder(self, piece: Node, zones: list[str], is_to_enter: bool, at: Level) -> Node:
        raise NotImplementedError

    def to_set_out(self, piece: Node, map_: Map, at: Level) -> Node:
        """What it takes for a piece to move at all."""
        raise NotImplementedError

    def to_raise(self, higher: Node, lower: Node, gap: Node, at: Level) -> Node:
        """All that it takes to raise one number, or to lower the other, by so much."""
        raise NotImplementedError

    def of(self, node: Node, at: Level, wanted: bool = True) -> Node:
        terms, node = self.terms, self.terms.opened(node)
        self.parts += 1
        if node.op == "not":
            return self.of(node.args[0], at, not wanted)
        test = node if wanted else terms.negated(node)
        if not node.reads:
            return terms.when(test, ZERO, constant(FAR))
        if node.op in ("and", "or"):
            tests = [each if wanted else terms.negated(each) for each in node.args]
            return self.all_of(tests, at) if (node.op == "and") == wanted else self._one_of(tests, at)
        if is_unknown(node):
            return ZERO
        if self.parts > MOST_PARTS or at.work > MOST_WORK:
            return self._fact(test, at)
        if at.is_plain:
            return self._plainly(node, at, wanted)
        parts, slopes = self.parts, self.slopes
        is_of_a_place = node.op in MIRRORED and node.reads <= self.maps.columns and any(map(terms.is_number, node.args))
        found = (
            (is_of_a_place and self._on_a_map(test, at))
            or self._taken_apart(node, at, wanted)
            or self._on_a_map(test, at)
        )
        is_search = wanted and (node.op == "in" or (node.op == "any" and not node.args[1].reads))
        if found and (self.slopes > slopes or not is_search):
            return found
        self.parts = parts
        return self._fact(test, at)

    def _plainly(self, node: Node, at: Level, wanted: bool) -> Node:
        terms, op = self.terms, (node.op if wanted else MIRRORED.get(node.op))
        if op == "==" and node.args[1].is_constant and node.args[1].data == ():
            self.facts += 1
            return terms.times(self.make("count", node.args[:1]), at.weight)
        is_of_numbers = op in MIRRORED and any(map(terms.is_number, node.args))
        found = self._comparison(op or "", *node.args, at=at) if is_of_numbers else None
        return found or self._fact(node if wanted else terms.negated(node), at)

    def all_of(self, tests: list[Node], at: Level) -> Node:
        """Those that cannot change come first, as the others may rely on them."""
        fixed = self.make("and", [each for each in tests if not each.reads])
        rest = [each for each in tests if each.reads]
        return self.terms.when(fixed, self.terms.total(self.of(each, at) for each in rest), constant(FAR))

    def _one_of(self, tests: list[Node], at: Level) -> Node:
        fixed = self.make("or", [each for each in tests if not each.reads])
        rest = [self.of(each, at) for each in tests if each.reads]
        return self.terms.when(fixed, ZERO, self.terms.least(rest or [constant(at.weight)]))

    def _fact(self, test: Node, at: Level, more: Node = ZERO) -> Node:
        self.facts, self.slopes = self.facts + 1, self.slopes + (more is not ZERO)
        return self.terms.when(test, ZERO, self.terms.total([constant(at.weight), more]))

    def _taken_apart(self, node: Node, at: Level, wanted: bool) -> Node | None:
        terms, op, args = self.terms, node.op, node.args
        test = node if wanted else terms.negated(node)
        if op == "if":
            return terms.when(args[0], self.of(args[1], at, wanted), self.of(args[2], at, wanted))
        if op == "modified":
            base = self.of(args[0], at, wanted) if args[0].reads else constant(at.weight)
            return self._settled(test, base)
        if op in ("any", "all"):
            body = args[1] if wanted else terms.negated(args[1])
            quantified = self.some if (op == "any") == wanted else self._every
            return quantified(args[0], lambda item: terms.bound(body, {node.slot: item}), at)
        if op == "in" and args[1].reads and wanted:
            return self._on_a_map(test, at) or self._settled(test, self._member(args[0], args[1], at))
        if op == "in" and args[1].reads:
            return self._fact(test, at, self.to_leave(args[0], args[1], at))
        if op == "read":
            return self._fact(test, at, self.to_set(node, constant(wanted), at))
        return self._comparison(op if wanted else MIRRORED[op], *args, at=at) if op in MIRRORED else None

    def _settled(self, test: Node, estimate: Node) -> Node:
        """For an estimate that may be 0 too soon."""
        return self.terms.when(test, ZERO, self.make("at least", [estimate, constant(1)]))

    # Comparisons

    def _comparison(self, op: str, left: Node, right: Node, *, at: Level) -> Node | None:
        terms, make = self.terms, self.make
        if op in ("==", "!=") and not terms.is_number(left) and not terms.is_number(right):
            one, other = (terms.opened(each) for each in ((left, right) if left.reads else (right, left)))
            return self._equality(one, other, op == "==", at)
        if op == "!=":
            return None
        if op == "==":
            return terms.total(self._comparison(each, left, right, at=at) or ZERO for each in (">=", "<="))
        higher, lower = (left, right) if op[0] == ">" else (right, left)
        gap = terms.total([make("-", [lower, higher]), constant(int(len(op) == 1))])
        self.slopes += 1
        if any(terms.opened(each).op == "distance" for each in (higher, lower)):
            return terms.times(terms.least([make("at least", [gap, ZERO]), constant(FAR // STEP)]), MOVE)
        self.facts += 1
        return terms.when(make(op, [left, right]), ZERO, self.to_raise(higher, lower, gap, at))

    def _equality(self, one: Node, other: Node, wanted: bool, at: Level) -> Node | None:
        test = self.make("==" if wanted else "!=", [one, other])
        if other.is_constant and other.data == ():
            return self._every(one, lambda _: FALSE, at) if wanted else self.some(one, lambda _: TRUE, at)
        for place, goal in ((one, other), (other, one)) if wanted else ():
            if map_ := self.maps.under(place):
                start = (
                    self.to_set_out(place.args[0], map_, at)
                    if place.args[0].is_constant and at.weight == STEP
                    else ZERO
                )
                return self.terms.when(test, ZERO, self.terms.total([self.journey(FALSE, map_, place, goal), start]))
        if wanted and not other.reads and other.data != NOTHING and (map_ := self.maps.under(one, is_carried=True)):
            return self.terms.when(test, ZERO, self._delivery(map_, one, other, at))
        if one.op == "read":
            return self._fact(test, at, self.to_set(one, other if wanted else None, at))
        if one.op == "holder" and other.is_constant and other.data == NOTHING:
            holders = self.terms.world.members
            zones = [key for key in self.terms.world.zones if holders(key.partition(".")[0]) & one.data[0]]
            return self._fact(test, at, self.to_change_holder(one.args[0], zones, not wanted, at))
        return None

    # Maps

    def journey(self, test: Node, map_: Map, start: Node, goal: Node) -> Node:
        self.slopes, self.journeys = self.slopes + 1, self.journeys + 1
        steps = self.make("at least", [self.maps.steps(map_, start, goal), constant(1)])
        return self.terms.when(test, ZERO, self.terms.times(steps, MOVE))

    def _delivery(self, map_: Map, place: Node, goal: Node, at: Level) -> Node:
        """Of a piece that cannot move by itself, so another must first take it up."""
        terms, make = self.terms, self.make
        mover, owners = terms.item(constant(map_.movers)), frozenset(map_.movers)
        zones = [key for key in terms.world.zones if terms.world.members(key.partition(".")[0]) & owners]
        carrier = make("holder", place.args, (owners,), reads=place.reads)
        nearest = terms.loop(
            "each", mover, constant(map_.movers), self.maps.steps(map_, self.maps.place_of(mover, map_), place)
        )
        fetching = [terms.times(make("min", [nearest]), MOVE), self.to_change_holder(place.args[0], zones, True, at)]
        taken_up = self._fact(make("!=", [carrier, constant(NOTHING)]), at, terms.total(fetching))
        return terms.total([taken_up, self.journey(FALSE, map_, place, goal)])

    def _on_a_map(self, test: Node, at: Level) -> Node | None:
        """One that depends on where a piece is comes nearer with the nearest place at which it would hold."""
        terms = self.terms
        for place in (each for each in test.walk() if each.free <= test.free):
            if (map_ := self.maps.under(place)) and at.work * len(map_.places) <= 4 * MOST_WORK:
                places = constant(tuple(sorted(map_.places.intersection(terms.world.in_game))))
                there = terms.replaced(test, place, goal := terms.item(places))
                steps = self.journey(FALSE, map_, place, goal)
                costs = terms.loop("each", goal, terms.loop("those", goal, places, there), steps)
                return terms.when(test, ZERO, terms.lowest(costs, at.weight if there.reads else LONGEST_JOURNEY))
        return None

    # Lists

    def _member(self, item: Node, items: Node, at: Level) -> Node:
        if (items := self.terms.opened(items)).op == "read":
            return self.entering(item, items, at)
        return self.some(items, lambda each: self.make("==", [each, item]), at)

    def entering(self, item: Node, items: Node, at: Level) -> Node:
        test = self.make("in", [item, items])
        if (map_ := self.maps.by_column.get(items.data)) and map_.is_zone:
            return self.journey(test, map_, self.maps.place_of(item, map_), items.args[0])
        return self._fact(test, at, self.to_enter(item, items, at))

    def some(self, items: Node, test: Callable[[Node], Node], at: Level) -> Node:
        """That a list has an item which passes."""
        terms, items = self.terms, self.terms.opened(items)
        self.parts += 1
        if self.parts <= MOST_PARTS and items.reads:
            if items.op in ("join", "list"):
                inner = self.some if items.op == "join" else lambda item, test, at: self.of(test(item), at)
                return terms.least([inner(each, test, at) for each in items.args])
            if items.op == "if" and not items.args[0].reads:
                return terms.when(items.args[0], *(self.some(each, test, at) for each in items.args[1:]))
            if simpler := self.simpler(items, test):
                return self.some(*simpler, at)
        costs = self.candidates(items, test, at)
        if costs is not None:
            return terms.lowest(costs, FAR)
        self.facts += 1
        item = terms.item(items)
        if not (body := test(item)).reads or at.inside(items).work > MOST_WORK:
            return self._fact(terms.loop("any", item, items, body), at)
        return terms.lowest(terms.loop("each", item, items, self.of(body, at.inside(items))), 2 * at.weight)

    def simpler(self, items: Node, test: Callable[[Node], Node]) -> tuple[Node, Callable[[Node], Node]] | None:
        """The list that another is made from, and the same test for its items."""
        terms, make = self.terms, self.make

        def part(item: Node) -> Node:
            return terms.bound(items.args[1], {items.slot: item})

        def any_of(item: Node) -> Node:
            inner = terms.item(among := part(item))
            return terms.loop("any", inner, among, test(inner))

        def is_best(item: Node) -> Node:
            results = make("each", items.args, slot=items.slot)
            op, extreme = (">=", "max") if items.op == "best" else ("<=", "min")
            return make("and", [test(item), make(op, [part(item), make(extreme, [results])])])

        tests: dict[str, Callable[[Node], Node]] = {
            "those": lambda item: make(
                "and", [test(item), part(item)] if not test(item).reads else [part(item), test(item)]
            ),
            "each": lambda item: test(part(item)),
            "each_thing": lambda item: make("and", [make("!=", [part(item), constant(NOTHING)]), test(part(item))]),
            "each_list": any_of,
            "best": is_best,
            "worst": is_best,
            **dict.fromkeys(("distinct", "reversed", "sorted"), test),
        }
        return (items.args[0], tests[items.op]) if items.op in tests else None

    def candidates(self, items: Node, test: Callable[[Node], Node], at: Level) -> Node | None:
        """For each item that a list could have, what it takes for it to be there and to pass."""
        terms, make = self.terms, self.make
        if items.reads and (items.op != "read" or not terms.items_of(items)):
            return None
        among = constant(terms.items_of(items)) if items.reads else items
        item = terms.item(among)
        parts = test(item).conjuncts()
        fixed = [each for each in parts if not each.reads]
        passing = terms.loop("those", item, among, make("and", fixed))
        # A test for one design or one value leaves few.
        among, inner = passing, at.inside(passing if any(each.op == "==" for each in fixed) else among)
        if inner.work > MOST_WORK:
            return None
        costs = [self.of(each, inner) for each in parts if each.reads]
        return terms.loop(
            "each", item, among, terms.total([*costs, self.entering(item, items, inner) if items.reads else ZERO])
        )

    def _every(self, items: Node, test: Callable[[Node], Node], at: Level) -> Node:
        terms, items = self.terms, self.terms.opened(items)
        if items.op == "those" and items.reads:
            return self._every(
                items.args[0],
                lambda item: self.make(
                    "or", [terms.negated(terms.bound(items.args[1], {items.slot: item})), test(item)]
                ),
                at,
            )
        item, inner = terms.item(items), at.inside(items)
        body = test(item)
        cost = (
            self.of(body, inner)
            if body.reads or not items.reads
            else self._fact(body, inner, self.to_leave(item, items, inner))
        )
        return self.make("sum", [terms.loop("each", item, items, terms.least([cost, constant(10 * STEP)]))])
