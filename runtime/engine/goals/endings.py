"""The endings of a game, and the formulas for how far a seat is from them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ..link.nodes import Formula, Node, Slots, constant, local, numbered
from ..link.program import Program
from ..link.routines import Effect
from .estimates import FAR, Level
from .maps import Maps
from .regression import Regression
from .terms import SEAT, ZERO, Terms, is_same, is_unknown
from .ways import WIN, Way, Ways

DEPTH = 2  # the move that meets a goal, and the move that allows that one
MOST_ENDINGS = 6
SHIFT = 2**20  # the two parts of a distance share one number, so that endings compare by the first


def _winners(program: Program) -> list[Node]:
    """Of each ending."""
    code = (each for routine in list(program.routines.values()) for each in routine.code)
    return [each.args[0] for each in code if isinstance(each, Effect) and each.op == "win"]


def can_end(program: Program) -> bool:
    return bool(_winners(program))


def play_together(program: Program) -> bool:
    """Whether all seats share every result. The rules' hint counts only if some ending lets them all win."""
    seats, flow = set(program.world.seats), program.table["flow"]
    winners = _winners(program)
    wins = [each.is_constant and set(each.data) == seats for each in winners if not each.is_constant or each.data]
    own_scores = "score" in flow and SEAT in program.linker.formula(flow["score"], ["seat"]).body.free
    if len(seats) == 1 or (program.table["bots"].get("together") and (any(wins) or not wins)):
        return True
    return all(wins) and not own_scores and (bool(wins) or "score" in flow)


class Endings:
    """Its formulas take a seat."""

    def __init__(self, program: Program) -> None:
        self._terms = terms = Terms(program.linker)
        self._ways = Ways(program, terms)
        self._maps, self._together = Maps(terms, self._ways), play_together(program)
        endings = [self._ways.moved(each, {}) for each in self._ways.to[WIN]]
        self._losses = [each for each in endings if each.operands[0].is_constant and not each.operands[0].data]
        self._wins = [each for each in endings if each not in self._losses][:MOST_ENDINGS]
        self.can_be_won = bool(self._wins)

    @cached_property
    def plain(self) -> Formula:
        """What the nearest win lacks, times SHIFT. It only counts, and looks into no list."""
        return self._to_win(Level(is_plain=True))

    @cached_property
    def rough(self) -> Formula:
        """The same, by the item that is nearest to passing, and with the way on a map that is left besides."""
        return self._to_win(Level())

    @cached_property
    def fine(self) -> Formula:
        """The same, with what the moves that would supply it lack in turn."""
        return self._to_win(Level(depth=DEPTH))

    @cached_property
    def dangers(self) -> Formula:
        """A list: how far each reason is for which nobody would win."""
        costs = [self._cost(way, Level()) for each in self._losses for way in self._reasons(each)]
        return self._formula(self._terms.make("list", costs[: 2 * MOST_ENDINGS]))

    def _regression(self) -> Regression:
        return Regression(self._terms, self._ways, self._maps, self._together)

    def _formula(self, node: Node) -> Formula:
        return Formula(self._terms.linker.simplifier.substitute(node, {}, Slots(1)), numbered(["seat"]))

    def _cost(self, way: Way, at: Level) -> Node:
        return self._terms.lowest(self._regression().costs(way, at, is_goal=True), FAR)

    def _reasons(self, way: Way) -> Iterator[Way]:
        *earlier, last = way.guards or [constant(True)]
        for reason in last.args if last.op == "or" else [last]:
            yield replace(way, guards=(*earlier, reason))

    def _to_win(self, at: Level) -> Formula:
        distances = [self._distance(way, at) for way in self._wins]
        return self._formula(self._terms.least(distances or [constant(0)]))

    def _for_the_seat(self, way: Way) -> Way:
        """The way in which the seat is among the winners."""
        winners, free = way.operands[0], {each.slot: each.items for each in way.choices}
        if self._together or is_unknown(winners):
            return way
        if (
            winners.op == "list"
            and len(winners.args) == 1
            and (one := winners.args[0]).op == "local"
            and one.slot in free
        ):
            among = self._terms.make("in", [one, free[one.slot]])
            return self._ways.moved(replace(way, guards=(among, *way.guards)), {one.slot: local(SEAT)})
        return replace(way, guards=(self._terms.make("in", [local(SEAT), winners]), *way.guards))

    def _is_set_afresh(self, column: int) -> bool:
        """Whether the flow resets it again and again, so that saving it up brings nothing."""
        world = self._terms.world
        if column not in world.field_at or world.field_at[column] in world.zones:
            return False
        resets = [way for way in self._ways.to[column] if not way.action and column not in way.operands[1].reads]
        is_number = world.catalogue.fields[world.field_at[column]]["type"] == "number"
        return any(is_number or not (way.operands[1].is_constant and way.operands[1].data) for way in resets)

    def _distance(self, way: Way, at: Level) -> Node:
        terms, way, tests = self._terms, self._for_the_seat(way), list[Node]()
        for test in (part for each in (*way.guards, *way.requirements) for part in terms.opened(each).conjuncts()):
            tests += [] if any(is_same(test, each) for each in tests) else [test]
        tests = [each for each in tests if not any(map(self._is_set_afresh, each.reads))] or tests
        at = at._replace(actions=frozenset({way.action} - {""}))
        # A place can be left again, so it is a goal of a lesser sort. What it requires counts only when it is due.
        lasting, places, rough = list[Node](), list[Node](), list[Node]()
        for test in (each for each in tests if each.free <= {SEAT}):
            cost = terms.least([(regression := self._regression()).of(test, at), constant(FAR)])
            if regression.facts or not test.reads:
                lasting.append(cost)
            else:
                places.append(cost)
                rough.append(terms.least([self._regression().of(test, at._replace(depth=0)), constant(FAR)]))
        if rest := tuple(each for each in tests if not each.free <= {SEAT}):
            lasting.append(self._cost(replace(way, guards=rest, requirements=()), at))
        lacking = local(terms.slots.fresh())
        left = terms.when(terms.make("==", [lacking, ZERO]), terms.total(places), terms.total(rough))
        both = terms.total([terms.times(lacking, SHIFT), terms.least([left, constant(SHIFT - 1)])])
        return terms.make("let", [terms.least([terms.total(lasting), constant(SHIFT // 2)]), both], slot=lacking.slot)
