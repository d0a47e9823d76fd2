"""Writes fields, values and logic as Python. What is known while writing is computed then."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...link.nodes import Formula, Node, Param, Tabulated, constant
from ...state.columns import HOLDER, Value
from ..functions import FUNCTIONS
from ..walks import WALKS
from . import operators, python
from .python import Expr
from .shared import Shared
from .tables import Table
from .terms import Draft, Longest, Term, greatest

MOST_INLINED_NODES = 200
FEWEST_TABULATED_NODES = 4
MOST_NESTED_TESTS = 12
Terms = dict[int, Term]  # by slot


class Expressions:
    """Writes the expressions of one function. Its subclasses add those that go through lists."""

    def __init__(self, shared: Shared, is_of_one_state: bool) -> None:
        self.is_of_one_state = is_of_one_state  # a routine changes the state, and a formula does not
        self.shared, self.draft = shared, Draft(shared.tabletop.meter)
        self._copies = 1

    def term(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.steps += 1
        self.shared.nodes_left -= 1
        if node.op == "const":
            return draft.known(node.data)
        if node.op == "local":
            return env[node.slot]
        if not node.reads and (fixed := self._without_state(node, env)):
            return fixed
        return self.written_out(node, env)

    def written_out(self, node: Node, env: Terms) -> Term:
        form: Callable[[Node, Terms], Term] = getattr(self, f"_of_{node.op}", self._function)
        return form(node, env)

    def _without_state(self, node: Node, env: Terms) -> Term | None:
        """It is computed now, or if it depends on one thing, looked up by that."""
        known = {slot: env[slot].value for slot in node.free if env[slot].is_known}
        unknown = node.free - known.keys()
        if not unknown and (folded := self._folded(node, known)):
            return folded
        if len(unknown) == 1 and node.weight >= FEWEST_TABULATED_NODES and env[slot := min(unknown)].longest == 0:
            return self._looked_up(*self.shared.table(node, known, slot), env[slot])
        return None

    def _looked_up(self, table: Table, longest: Longest, key: Term) -> Term:
        draft = self.draft
        draft.steps, draft.pays = draft.steps + 2 + table.steps, draft.pays or table.pays
        return draft.copy(draft.term("table[key]", longest, table=Term(draft.constant(table)), key=key))

    def _function(self, node: Node, env: Terms) -> Term:
        if FUNCTIONS[node.op].reads_state:
            self.draft.cells.update((column, None) for column in ([HOLDER] if node.op == "holder" else node.reads))
        return self._apply(node.op, [self.term(arg, env) for arg in node.args], node.data or ())

    def _apply(self, op: str, args: list[Term], names: tuple[Value, ...] = ()) -> Term:
        is_fixed = not FUNCTIONS[op].reads_state and all(arg.is_known for arg in args)
        folded = self._folded(Node(op, [constant(arg.value) for arg in args], names), {}) if is_fixed else None
        return folded or operators.apply(self.draft, self.shared.tabletop, op, args, names)

    def _folded(self, node: Node, known: dict[int, Value]) -> Term | None:
        if not (folded := self.shared.folded(node, known)):
            return None
        self.draft.steps += folded[1]
        return self.draft.known(folded[0])

    # Fields and values

    def _of_read(self, node: Node, env: Terms) -> Term:
        draft, piece = self.draft, self.term(node.args[0], env)
        draft.cells.add((node.data, piece.value if piece.is_known else None))
        return draft.term(
            "s[column][piece]", self.shared.longest_in(node.data), column=draft.known(node.data), piece=piece
        )

    def _of_lookup(self, node: Node, env: Terms) -> Term:
        draft, key = self.draft, self.term(node.args[0], env)
        for table in node.data:
            if not isinstance(table, Tabulated):
                known = key.is_known and (isinstance(table, dict) or key.value < len(table))
                looked_up = draft.term(
                    "table[key]", self.shared.longest_in(table), table=Term(draft.constant(table)), key=key
                )
                key = draft.known(table[key.value]) if known else looked_up
            elif table.formula.is_cacheable:
                key = self._result(table, key)
            else:
                key = self._called(table.formula, self._arguments(table, draft.kept(key)))
        return key

    def _result(self, table: Tabulated, key: Term) -> Term:
        folded = self._folded(Node("lookup", [constant(key.value)], (table,)), {}) if key.is_known else None
        return folded or self._looked_up(*self.shared.results(table), key)

    def _arguments(self, table: Tabulated, key: Term) -> list[Term]:
        draft = self.draft
        if table.around:
            return [*map(draft.known, table.around[0]), key, *map(draft.known, table.around[1])]
        return [
            draft.term("key[index]", self.shared.longest_in(type_), key=key, index=draft.known(index))
            for index, (_, type_) in enumerate(table.formula.params)
        ]

    def _of_call(self, node: Node, env: Terms) -> Term:
        return self._called(node.data, [self.term(arg, env) for arg in node.args])

    def _called(self, formula: Formula, args: list[Term]) -> Term:
        draft, shared = self.draft, self.shared
        draft.steps += 1
        if formula.is_shared and (lifted := shared.by_holder[formula]):
            (formula, holder), piece = lifted, draft.kept(args[0])
            args = [piece, self.term(holder, {0: piece})]
        if shared.nodes_left < 0:
            args = [Term(arg.expr, arg.longest) for arg in args]
        args = [*map(draft.kept, args)]
        if not formula.is_shared and formula.body.weight * self._copies <= MOST_INLINED_NODES < shared.nodes_left:
            return self.term(formula.body, {slot: arg for (slot, _), arg in zip(formula.params, args, strict=True)})
        compiled = shared.compiled(formula, args)
        draft.steps, draft.pays = draft.steps + compiled.steps, draft.pays or compiled.pays
        draft.cells |= compiled.cells
        given = [arg.expr for arg in args if not arg.is_known]
        key = compiled.function, *map(python.identity, given)
        if key not in draft.computed or compiled.pays:
            called = python.call(draft.constant(compiled.function), [python.expression("s"), *given])
            result = Term(called, compiled.result.longest)
            is_invariant = not given and compiled.is_cached and self.is_of_one_state
            draft.computed[key] = (
                draft.once(key, result, compiled.pays) if is_invariant and draft.loops else draft.copy(result)
            )
        return draft.computed[key]

    def _of_let(self, node: Node, env: Terms) -> Term:
        return self.term(node.args[1], env | {node.slot: self.draft.kept(self.term(node.args[0], env))})

    def _of_located(self, node: Node, env: Terms) -> Term:
        return self.term(node.args[0], env)

    def _of_distance(self, node: Node, env: Terms) -> Term:
        draft, (start, goal, neighbours) = self.draft, node.args
        ends = [draft.kept(self.term(start, env)).expr, self.term(goal, env).expr]
        others = sorted(neighbours.free - {node.slot})
        params = [Param(slot, "number" if env[slot].longest == 0 else "") for slot in others]
        function = self.shared.root(Formula(neighbours, [*params, Param(node.slot, "number")]))
        given = [draft.constant(function), python.expression("s"), *(env[slot].expr for slot in others)]
        draft.cells.update((column, None) for column in neighbours.reads)
        draft.pays = True
        args = [draft.meter, *ends, python.call(draft.constant(partial), given)]
        return draft.copy(Term(python.call(draft.constant(WALKS[node.op]), args), 0 if node.op == "distance" else None))

    _of_connected = _of_distance

    # Logic

    def _of_and(self, node: Node, env: Terms) -> Term:
        draft, by_and = self.draft, node.op == "and"
        # Parts that need no statements join the expression before them.
        runs: list[tuple[python.Block, list[Expr]]] = []
        for part in node.args:
            with draft.aside() as before:
                term = self.term(part, env)
            if not before and term.is_known and bool(term.value) == by_and:
                continue
            if before or not runs:
                runs.append((before, []))
            runs[-1][1].append(term.expr)
            if term.is_known and bool(term.value) != by_and:
                break
        if not runs:
            return draft.known(by_and)
        (before, parts), *later = runs
        draft.block += before
        if not later:
            is_decided = term.is_known and bool(term.value) != by_and
            return draft.known(not by_and) if is_decided else Term(python.joined(parts, by_and))
        result = draft.copy(Term(python.joined(parts, by_and)))
        for before, parts in later:
            with draft.inside("if result:" if by_and else "if not result:", result=result.expr):
                draft.block += before
                draft.write("result = value", result=result.expr, value=python.joined(parts, by_and))
        return result

    _of_or = _of_and

    def _of_if(self, node: Node, env: Terms) -> Term:
        draft, test = self.draft, self.term(node.args[0], env)
        if test.is_known:
            return self.term(node.args[1 if test.value else 2], env)
        with draft.aside() as before_one:
            one = self.term(node.args[1], env)
        with draft.aside() as before_other:
            other = self.term(node.args[2], env)
        longest = greatest(one.longest, other.longest)
        if not before_one and not before_other:
            return draft.term("one if test else other", longest, one=one, test=test, other=other)
        result = draft.variable()
        with draft.inside("if test:", test=test.expr):
            draft.block += before_one
            draft.write("result = value", result=result, value=one.expr)
        with draft.otherwise():
            draft.block += before_other
            draft.write("result = value", result=result, value=other.expr)
        return Term(result, longest)

    def when(self, node: Node, env: Terms) -> Iterator[None]:
        """Yields once, to write what is done if the condition holds, or not at all if it never does."""
        if node.op in ("and", "located") and node.reads and len(node.args) <= MOST_NESTED_TESTS:
            self.draft.steps += 1
            yield from self._when_all(node.args, env)
        elif not (test := self.term(node, env)).is_known:
            with self.draft.inside("if test:", test=test.expr):
                yield
        elif test.value:
            yield

    def _when_all(self, parts: Sequence[Node], env: Terms) -> Iterator[None]:
        for _ in self.when(parts[0], env):
            yield from self._when_all(parts[1:], env) if parts[1:] else [None]
