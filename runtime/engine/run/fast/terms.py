"""What the generator knows of a value while it writes code, and how it pays for steps.

The fast path may count more steps than the interpreter, but never fewer. So most steps are added up while the code
is written, for every branch and for lists at their longest, and paid in one go.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import prod
from typing import LiteralString, NamedTuple

from ...errors import RuleFault
from ...limits import ITEMS_SCANNED_IN_A_STEP, Meter
from ...state.columns import Value
from . import python
from .python import Expr, Writer

# A part that could take more than this pays for what it really does.
MOST_STEPS_IN_ADVANCE = 10_000
# How many items a list can have: 0 for what is no list, and None if there is no bound.
Longest = int | None
# A column of the state, and the one piece whose cell is read, or None for any.
Cell = tuple[int, int | None]


class GiveUp(RuleFault):
    """Leaves the request to the interpreter."""

    def __init__(self) -> None:
        super().__init__("The fast path gave up.")


class Term(NamedTuple):
    """A value in generated code. Its expression can neither fail nor change anything, so it may be dropped."""

    expr: Expr
    longest: Longest = 0
    is_known: bool = False
    value: Value = None


def longest_of(value: Value) -> int:
    return len(value) if isinstance(value, tuple | dict) else 0


def added(*lengths: Longest) -> Longest:
    return None if None in lengths else sum(each or 0 for each in lengths)


def greatest(*lengths: Longest) -> Longest:
    return None if None in lengths else max(each or 0 for each in lengths)


class Draft(Writer):
    """A function that is being written, with its steps and the cells that it reads."""

    def __init__(self, meter: Meter) -> None:
        super().__init__()
        self.meter = self.constant(meter)
        self.steps = 0  # of the innermost loop's body or of the function, and not yet paid
        self.pays = False  # whether any steps are paid while it runs
        self.cells: set[Cell] = set()
        self.loops: list[Longest] = []  # the turns of those that are open
        self.preamble: python.Block = []  # what must come before all that has been written
        self._once: dict[object, dict[str, Expr]] = {}
        # Results that are sure to be in a variable at this place, by what they were computed from.
        self.computed: dict[object, Term] = {}

    @contextmanager
    def aside(self) -> Iterator[python.Block]:
        outer, self.computed = self.computed, self.computed.copy()
        with super().aside() as block:
            yield block
        self.computed = outer

    @contextmanager
    def droppable(self, is_needless: bool) -> Iterator[None]:
        """Code whose result is needless is left out, if its steps can be paid without it."""
        cells, pays, self.pays = self.cells.copy(), self.pays, False
        with self.aside() as block:
            yield
        if is_needless and not self.pays:
            self.cells = cells
        else:
            self.block += block
        self.pays |= pays

    def known(self, value: Value) -> Term:
        return Term(self.constant(value), longest_of(value), True, value)

    def term(self, template: LiteralString, longest: Longest = 0, **holes: Term) -> Term:
        return Term(python.expression(template, **{name: each.expr for name, each in holes.items()}), longest)

    def kept(self, term: Term) -> Term:
        """Evaluates it now, and only once."""
        return term if python.is_plain(term.expr) else self.copy(term)

    def copy(self, term: Term) -> Term:
        self.write("variable = value", variable=(variable := self.variable()), value=term.expr)
        return Term(variable, term.longest)

    def once(self, key: object, term: Term, pays: bool) -> Term:
        """Evaluates it when it is first needed, and keeps it for the rest of the call. Its steps are paid each time."""
        if key not in self._once:
            self._once[key] = {"kept": self.variable(), "steps": self.variable()}
            with self.aside() as start:
                self.write("kept = None", **self._once[key])
            self.preamble += start
        holes = self._once[key] | {"meter": self.meter, "value": term.expr}
        with self.inside("if kept is None:", **holes):
            self.write("steps = meter.left; kept = value; steps -= meter.left" if pays else "kept = value", **holes)
        if pays:
            with self.otherwise():
                self.write("meter.left -= steps", **holes)
        return Term(holes["kept"], term.longest)

    def give_up(self) -> None:
        self.write("raise give_up", give_up=self.constant(GiveUp))

    def pay(self, steps: Expr) -> None:
        self.pays = True
        self.write("meter.left -= steps", meter=self.meter, steps=steps)
        with self.inside("if meter.left < 0:", meter=self.meter):
            self.give_up()

    def paid_for(self, items: Term, rate: int) -> Term:
        """Pays for each item of a list. The rate is in parts of a step, as a function's is."""
        if items.longest is not None and items.longest * rate <= MOST_STEPS_IN_ADVANCE * ITEMS_SCANNED_IN_A_STEP:
            self.steps += -(-items.longest * rate // ITEMS_SCANNED_IN_A_STEP)
        elif rate:
            items = self.kept(items)
            # Most lists are short, and asking that is quicker than paying.
            few = max(1, 200 * ITEMS_SCANNED_IN_A_STEP // rate)
            self.steps += 1 + few * rate // ITEMS_SCANNED_IN_A_STEP
            holes = {
                "items": items.expr,
                "rate": python.integer(rate),
                "parts": python.integer(ITEMS_SCANNED_IN_A_STEP),
            }
            with self.inside("if len(items) > few:", items=items.expr, few=python.integer(few)):
                self.pay(python.expression("len(items) * rate // parts", **holes))
        return items

    @contextmanager
    def loop(self, items: Term, item: Expr, iterator: Expr | None = None) -> Iterator[None]:
        """A `for` over a kept list. With `iterator`, that variable has the items that are yet to come."""
        outer, self.steps = self.steps, 0
        self.loops.append(items.longest)
        with self.aside() as loop:
            if iterator:
                self.write("iterator = iter(items)", iterator=iterator, items=items.expr)
            with self.inside("for item in items:", item=item, items=iterator or items.expr):
                yield
        self.loops.pop()
        of_a_turn, self.steps = self.steps, outer
        with self.inside("if items:", items=items.expr):
            if items.longest is not None and items.longest * of_a_turn <= MOST_STEPS_IN_ADVANCE:
                self.steps += items.longest * of_a_turn
            else:
                self.pay(python.expression("len(items) * steps", items=items.expr, steps=python.integer(of_a_turn)))
            self.block += loop

    def in_all_turns(self, items: Longest, depth: int) -> Longest:
        """How many items this place can give in all, since so many loops were open."""
        factors = [items, *self.loops[depth:]]
        return None if None in factors else prod(each or 0 for each in factors)
