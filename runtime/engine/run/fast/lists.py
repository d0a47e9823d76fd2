"""Writes the expressions that go through lists. Short loops are unrolled, and loops over loops are fused."""

from collections.abc import Iterator

from ...limits import ITEMS_SCANNED_IN_A_STEP, STEPS_TO_MAKE_AN_ITEM
from ...link.nodes import Node, constant
from ...state.columns import CHANCE
from ..functions import COPIES, SCANS
from . import python
from .expressions import Expressions, Terms
from .python import Expr
from .terms import Longest, Term, added, greatest

MOST_UNROLLED = 9  # items of one loop
MOST_COPIES = 30  # of the code inside unrolled loops
STREAMS = ("those", "each", "each_thing", "each_list")


class Lists(Expressions):
    """Writes loops, and the modifiers of a value, which loop over their instances."""

    def items(self, node: Node, env: Terms) -> Iterator[Term]:
        """Yields to write what is done with each item. A list that is made only to be gone through is not made."""
        if node.op in STREAMS and node.reads and CHANCE not in node.reads:
            self.draft.steps += 1
            yield from self._stream(node, env)
        else:
            yield from self._items_of(self.term(node, env))

    def _items_of(self, items: Term) -> Iterator[Term]:
        draft = self.draft
        if self._unrolls(items):
            outer, self._copies = self._copies, self._copies * len(items.value)
            yield from map(draft.known, items.value)
            self._copies = outer
        else:
            with draft.loop(draft.kept(items), item := draft.variable()):
                yield Term(item)

    def _unrolls(self, items: Term) -> bool:
        if not items.is_known or len(items.value) < 2:
            return items.is_known
        is_small = len(items.value) <= MOST_UNROLLED and len(items.value) * self._copies <= MOST_COPIES
        return is_small and self.shared.nodes_left > 0

    def _stream(self, node: Node, env: Terms) -> Iterator[Term]:
        draft, (source, body) = self.draft, node.args
        for item in self.items(source, env):
            draft.steps += 1
            inner = env | {node.slot: item}
            if node.op == "those":
                yield from (item for _ in self.when(body, inner))
            elif node.op == "each_list":
                for each in self.items(body, inner):
                    draft.steps += STEPS_TO_MAKE_AN_ITEM
                    yield each
            elif not (result := draft.kept(self.term(body, inner))).is_known and node.op == "each_thing":
                with draft.inside("if result:", result=result.expr):
                    yield result
            elif node.op == "each" or result.value:
                yield result

    def _list(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.write("found = []", found=(found := draft.variable()))
        longest = self._collect_stream(node, env, found, 0)
        return draft.copy(Term(python.expression("tuple(found)", found=found), longest))

    _of_those = _of_each = _of_each_thing = _of_each_list = _list

    def _collect(self, node: Node, env: Terms, found: Expr, steps: int) -> Longest:
        """Adds the items of a list to another, for so many steps each. Returns how many they can be."""
        draft = self.draft
        if node.reads and node.op in STREAMS:
            draft.steps += 1
            return self._collect_stream(node, env, found, steps)
        if node.op == "list":
            draft.steps += 1 + steps * len(node.args)
            for arg in node.args:
                draft.write("found.append(item)", found=found, item=self.term(arg, env).expr)
            return len(node.args)
        items = self.term(node, env)
        if not items.is_known or items.value:
            items = draft.paid_for(items, steps * ITEMS_SCANNED_IN_A_STEP)
            draft.write("found += items", found=found, items=items.expr)
        return items.longest

    def _collect_stream(self, node: Node, env: Terms, found: Expr, steps: int) -> Longest:
        draft, depth = self.draft, len(self.draft.loops)
        longest: Longest = 0
        if node.op == "each_list":
            for item in self.items(node.args[0], env):
                draft.steps += 1
                more = self._collect(node.args[1], env | {node.slot: item}, found, steps + STEPS_TO_MAKE_AN_ITEM)
                longest = added(longest, draft.in_all_turns(more, depth))
            return longest
        for item in self._stream(node, env):
            draft.steps += steps
            draft.write("found.append(item)", found=found, item=item.expr)
            longest = added(longest, draft.in_all_turns(1, depth))
        return longest

    def _of_any(self, node: Node, env: Terms) -> Term:
        draft, (source, test), is_any = self.draft, node.args, node.op == "any"
        items = self.term(source, env)
        if self._unrolls(items):
            outer, self._copies = self._copies, self._copies * len(items.value)
            parts = [Node("let", [constant(item), test], slot=node.slot) for item in items.value]
            result = self._of_and(Node("or" if is_any else "and", parts), env)
            self._copies = outer
            return result
        result = draft.copy(draft.known(not is_any))
        with draft.loop(draft.kept(items), item := draft.variable()):
            draft.steps += 1
            for _ in self.when(test if is_any else Node("not", [test]), env | {node.slot: Term(item)}):
                draft.write("result = value; break", result=result.expr, value=python.integer(is_any))
        return result

    _of_all = _of_any

    def _of_leading(self, node: Node, env: Terms) -> Term:
        draft, items = self.draft, self.draft.kept(self.term(node.args[0], env))
        passed = draft.copy(draft.known(0))
        with draft.loop(items, item := draft.variable()):
            draft.steps += 1
            with draft.inside("if not test:", test=self.term(node.args[1], env | {node.slot: Term(item)}).expr):
                draft.write("break")
            draft.write("passed += 1", passed=passed.expr)
        return draft.term("items[:passed]", items.longest, items=items, passed=passed)

    def _of_best(self, node: Node, env: Terms) -> Term:
        draft, items = self.draft, self.draft.kept(self.term(node.args[0], env))
        draft.write("results = []", results=(results := draft.variable()))
        for item in self._items_of(items):
            draft.steps += 1
            result = self.term(node.args[1], env | {node.slot: item})
            draft.write("results.append(result)", results=results, result=result.expr)
        ranked = self._apply("ranked by", [items, Term(results, items.longest)], (node.op,))
        return Term(ranked.expr, items.longest)

    _of_worst = _of_sorted = _of_best

    def _of_count(self, node: Node, env: Terms) -> Term:
        draft, (items,) = self.draft, node.args
        if items.op not in STREAMS or not items.reads:
            return self._function(node, env)
        count = draft.copy(draft.known(0))
        for _ in self.items(items, env):
            draft.write("count += 1", count=count.expr)
        return count

    def _of_in(self, node: Node, env: Terms) -> Term:
        draft, (sought, among) = self.draft, node.args
        if sought.is_constant and (modified := self._modified_for(self.term(sought, env), among, env)):
            return self._apply("in", [self.term(sought, env), modified])
        if among.op not in STREAMS or not among.reads:
            return self._function(node, env)
        wanted, is_found = draft.kept(self.term(sought, env)), draft.copy(draft.known(False))
        holes = {"wanted": wanted.expr, "is_found": is_found.expr}
        if among.op == "each_list" and among.args[1].op not in STREAMS and CHANCE not in among.reads:
            draft.steps += 2
            for item in self.items(among.args[0], env):
                draft.steps += 2
                more = draft.paid_for(self.term(among.args[1], env | {among.slot: item}), COPIES + SCANS)
                with draft.inside("if wanted in more:", more=more.expr, **holes):
                    draft.write("is_found = True", **holes)
            return is_found
        for item in self.items(among, env):
            draft.steps += 1
            with draft.inside("if item == wanted:", item=item.expr, **holes):
                draft.write("is_found = True", **holes)
        return is_found

    # Modifiers

    def _of_modified(self, node: Node, env: Terms, sought: Term | None = None) -> Term:
        """With `sought`, the result is right only in whether it has that item."""
        draft, (base, *rest) = self.draft, node.args
        value = draft.copy(self.term(base, env))
        for change, instances, condition, amount in zip(node.data, rest[0::3], rest[1::3], rest[2::3], strict=True):
            is_idle = (
                sought and change in ("join", "without") and amount.is_constant and sought.value not in amount.data
            )
            with draft.droppable(bool(is_idle) and not instances.can_fail() and not condition.can_fail()):
                depth = len(draft.loops)
                for instance in self.items(instances, env):
                    draft.steps += 1
                    for _ in self.when(condition, inner := env | {node.slot: instance}):
                        by = self.term(amount, inner)
                        if change == "join":  # it may have grown in each earlier turn
                            value = Term(value.expr, added(value.longest, draft.in_all_turns(by.longest, depth)))
                        changed = self._apply(change, [value, by])
                        draft.write("value = changed", value=value.expr, changed=changed.expr)
                        value = Term(value.expr, greatest(value.longest, by.longest))
        return value

    def _modified_for(self, sought: Term, node: Node, env: Terms) -> Term | None:
        """Most modifiers of a list of keywords add or take another than the one that is asked for."""
        if (
            node.op == "call"
            and node.data.body.op == "modified"
            and not node.data.is_shared
            and self.shared.nodes_left > 0
        ):
            args = [self.draft.kept(self.term(arg, env)) for arg in node.args]
            node, env = node.data.body, {slot: arg for (slot, _), arg in zip(node.data.params, args, strict=True)}
        self.draft.steps += 3
        return self._of_modified(node, env, sought) if node.op == "modified" else None
