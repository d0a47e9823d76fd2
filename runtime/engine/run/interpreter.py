"""Evaluates linked expressions in the plainest way. This defines what they mean, and how many steps they take."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import is_

from ..errors import RuleFault, note_site
from ..limits import STEPS_TO_MAKE_AN_ITEM, require_few
from ..link.nodes import Formula, Node, Tabulated
from ..state.columns import NOTHING, Items, State, Value
from ..state.zones import Tabletop
from .functions import FUNCTIONS
from .walks import WALKS

MOST_KEPT = 100_000
Locals = list[Value]


class Interpreter:
    """Each node takes a step, and each item that a loop visits takes another."""

    def __init__(self, tabletop: Tabletop) -> None:
        self.tabletop, self.meter = tabletop, tabletop.meter
        # For a formula and its arguments: the columns that it read, and its result.
        self._results: dict[tuple[Formula, Items], tuple[list[Value], Value]] = {}

    def forget(self) -> None:
        """Each request starts with this, so that its steps do not depend on earlier ones."""
        self._results.clear()

    def evaluate(self, node: Node, s: State, e: Locals) -> Value:
        self.meter.left -= 1
        op = node.op
        if op == "local":
            return e[node.slot]
        if op == "const":
            return node.data
        return FORMS[op](self, node, s, e) if op in FORMS else self._function(node, s, e)

    def result(self, formula: Formula, s: State, *args: Value) -> Value:
        """A formula is evaluated again only if its arguments, or a column behind it, have changed."""
        self.meter.spend(1)
        if formula.is_cacheable:
            columns = [s[column] for column in formula.body.reads]
            if (known := self._results.get((formula, args))) and all(map(is_, known[0], columns)):
                return known[1]
        e: Locals = [NOTHING] * formula.size
        for (slot, _), arg in zip(formula.params, args, strict=True):
            e[slot] = arg
        try:
            result = self.evaluate(formula.body, s, e)
        except RuleFault as fault:
            note_site(fault, formula.site)
            raise
        if formula.is_cacheable and len(self._results) < MOST_KEPT:
            self._results[formula, args] = columns, result
        return result

    def apply(self, op: str, s: State, args: list[Value], names: Sequence[Value] = ()) -> Value:
        function = FUNCTIONS[op]
        if function.rate or function.steps:
            self.meter.spend(function.cost(args))
        return function.run(self.tabletop, s, *args, *names) if function.reads_state else function.run(*args, *names)

    def _function(self, node: Node, s: State, e: Locals) -> Value:
        args = []
        for arg in node.args:
            args.append(self.evaluate(arg, s, e))
        return self.apply(node.op, s, args, node.data or ())

    # Fields and values

    def _of_read(self, node: Node, s: State, e: Locals) -> Value:
        return s[node.data][self.evaluate(node.args[0], s, e)]

    def _of_lookup(self, node: Node, s: State, e: Locals) -> Value:
        key = self.evaluate(node.args[0], s, e)
        for table in node.data:
            key = self.result(table.formula, s, *table.arguments(key)) if isinstance(table, Tabulated) else table[key]
        return key

    def _of_call(self, node: Node, s: State, e: Locals) -> Value:
        return self.result(node.data, s, *[self.evaluate(arg, s, e) for arg in node.args])

    def _of_let(self, node: Node, s: State, e: Locals) -> Value:
        e[node.slot] = self.evaluate(node.args[0], s, e)
        return self.evaluate(node.args[1], s, e)

    def _of_located(self, node: Node, s: State, e: Locals) -> Value:
        try:
            return self.evaluate(node.args[0], s, e)
        except RuleFault as fault:
            note_site(fault, node.data)
            raise

    def _of_modified(self, node: Node, s: State, e: Locals) -> Value:
        base, *rest = node.args
        value = self.evaluate(base, s, e)
        for change, instances, condition, amount in zip(node.data, rest[0::3], rest[1::3], rest[2::3], strict=True):
            for instance in self.evaluate(instances, s, e):
                if self._for_item(node, condition, instance, s, e):
                    value = self.apply(change, s, [value, self.evaluate(amount, s, e)])
        return value

    # Logic

    def _of_and(self, node: Node, s: State, e: Locals) -> bool:
        for part in node.args:  # noqa: SIM110 (a generator is slower, and deepens the stack)
            if not self.evaluate(part, s, e):
                return False
        return True

    def _of_or(self, node: Node, s: State, e: Locals) -> bool:
        for part in node.args:  # noqa: SIM110
            if self.evaluate(part, s, e):
                return True
        return False

    def _of_if(self, node: Node, s: State, e: Locals) -> Value:
        condition, then, otherwise = node.args
        return self.evaluate(then if self.evaluate(condition, s, e) else otherwise, s, e)

    # Going through lists

    def _for_item(self, loop: Node, body: Node, item: Value, s: State, e: Locals) -> Value:
        self.meter.spend(1)
        e[loop.slot] = item
        return self.evaluate(body, s, e)

    def _of_any(self, node: Node, s: State, e: Locals) -> bool:
        items, test = node.args
        return any(self._for_item(node, test, item, s, e) for item in self.evaluate(items, s, e))

    def _of_all(self, node: Node, s: State, e: Locals) -> bool:
        items, test = node.args
        return all(self._for_item(node, test, item, s, e) for item in self.evaluate(items, s, e))

    def _of_those(self, node: Node, s: State, e: Locals) -> Items:
        items, test = node.args
        return tuple([item for item in self.evaluate(items, s, e) if self._for_item(node, test, item, s, e)])

    def _of_leading(self, node: Node, s: State, e: Locals) -> Items:
        items, test = node.args
        return tuple(takewhile(lambda item: self._for_item(node, test, item, s, e), self.evaluate(items, s, e)))

    def _of_best(self, node: Node, s: State, e: Locals) -> Value:
        items = self.evaluate(node.args[0], s, e)
        results = tuple([self._for_item(node, node.args[1], item, s, e) for item in items])
        return self.apply("ranked by", s, [items, results], [node.op])

    _of_worst = _of_sorted = _of_best

    def _of_each(self, node: Node, s: State, e: Locals) -> Items:
        items, body = node.args
        return tuple([self._for_item(node, body, item, s, e) for item in self.evaluate(items, s, e)])

    def _of_each_thing(self, node: Node, s: State, e: Locals) -> Items:
        return tuple(filter(None, self._of_each(node, s, e)))

    def _of_each_list(self, node: Node, s: State, e: Locals) -> Items:
        (items, body), found = node.args, []
        for item in self.evaluate(items, s, e):
            more = self._for_item(node, body, item, s, e)
            self.meter.spend(STEPS_TO_MAKE_AN_ITEM * len(more))
            found += more
        return tuple(found)

    def _of_each_move(self, node: Node, s: State, e: Locals) -> dict[str, Value]:
        (items, body), found = node.args, {}
        for item in self.evaluate(items, s, e):
            more = self._for_item(node, body, item, s, e)
            self.meter.spend(len(more))
            found.update(more)
            require_few(found)
        return found

    def _of_merged(self, node: Node, s: State, e: Locals) -> dict[str, Value]:
        found = {}
        for part in node.args:
            found.update(self.evaluate(part, s, e))
        return found

    def _of_distance(self, node: Node, s: State, e: Locals) -> Value:
        start, other, neighbours = node.args
        given = self.evaluate(start, s, e), self.evaluate(other, s, e)
        return WALKS[node.op](self.meter, *given, lambda piece: self._for_item(node, neighbours, piece, s, e))

    _of_connected = _of_distance


FORMS: dict[str, Callable[[Interpreter, Node, State, Locals], Value]] = {
    name.removeprefix("_of_"): form for name, form in vars(Interpreter).items() if name.startswith("_of_")
}
