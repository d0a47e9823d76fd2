"""Writes linked expressions as Python. What is known while writing is computed then, and short loops are unrolled."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from ...cache import Cache
from ...limits import ITEMS_SCANNED_IN_A_STEP, MOST_MOVES, STEPS_TO_MAKE_AN_ITEM
from ...link.nodes import Formula, Node, Param, Tabulated, constant
from ...state.columns import CHANCE, HOLDER, Value
from ...state.zones import Tabletop
from ..functions import COPIES, FUNCTIONS, SCANS
from ..interpreter import distance
from . import operators, python
from .python import Expr
from .tables import Table
from .terms import Cell, Draft, Longest, Term, added, greatest

MOST_UNROLLED = 9  # items of one loop
MOST_COPIES = 30  # of the code inside unrolled loops
MOST_INLINED_NODES = 200
FEWEST_TABULATED_NODES = 5
MOST_NESTED_TESTS = 12
STREAMS = ("those", "each", "each_thing", "each_list")
Terms = dict[int, Term]  # by slot


class Compiled(NamedTuple):
    """A formula as a Python function of the state and those arguments that are not known."""

    function: Callable[..., Value]
    steps: int  # that its caller must pay
    pays: bool  # whether it pays more itself
    cells: frozenset[Cell]
    result: Term
    is_cached: bool


class Shared(Protocol):
    """What the functions of one scenario have in common."""

    tabletop: Tabletop
    nodes_left: int
    by_holder: Cache[Formula, tuple[Formula, Node] | None]

    def folded(self, node: Node, known: dict[int, Value]) -> tuple[Value, int] | None: ...
    def compiled(self, formula: Formula, args: Sequence[Term]) -> Compiled: ...
    def table(self, node: Node, known: dict[int, Value], slot: int) -> tuple[Table, Longest]: ...
    def results(self, table: Tabulated) -> tuple[Table, Longest]: ...
    def longest_in(self, place: int | str | Sequence[Value]) -> Longest: ...
    def root(self, formula: Formula) -> Callable[..., Value]: ...


class Expressions:
    """Writes the expressions of one function."""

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
        if node.op == "spelt" and (looked_up := self._by_holder(node, env)):
            return looked_up
        return self.written_out(node, env)

    def _by_holder(self, node: Node, env: Terms) -> Term | None:
        """A chain of functions that depends only on where one piece lies is looked up by that place."""
        chain = [node]
        while chain[-1].op in ("spelt", "ranked", "located", "lookup") and not any(
            arg.reads for arg in chain[-1].args[1:]
        ):
            chain.append(chain[-1].args[0])
        if (holder := chain.pop()).op != "holder":
            return None
        lifted = Node("located", [Node("local", slot=node.size)])
        for link in reversed(chain):
            lifted = Node(link.op, [lifted, *link.args[1:]], link.data)
        known = {slot: env[slot].value for slot in lifted.free - {node.size} if env[slot].is_known}
        if len(known) + 1 < len(lifted.free):
            return None
        return self._looked_up(*self.shared.table(lifted, known, node.size), self.term(holder, env))

    def written_out(self, node: Node, env: Terms) -> Term:
        if node.op in STREAMS:
            return self._list(node, env)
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

    def _of_distance(self, node: Node, env: Terms) -> Term:
        draft, (start, goal, neighbours) = self.draft, node.args
        ends = [draft.kept(self.term(start, env)).expr, self.term(goal, env).expr]
        others = sorted(neighbours.free - {node.slot})
        params = [Param(slot, "number" if env[slot].longest == 0 else "") for slot in others]
        function = self.shared.root(Formula(neighbours, [*params, Param(node.slot, "number")]))
        given = [draft.constant(function), python.expression("s"), *(env[slot].expr for slot in others)]
        draft.cells.update((column, None) for column in neighbours.reads)
        draft.pays = True
        args = [draft.constant(self.shared.tabletop), *ends, python.call(draft.constant(partial), given)]
        return draft.copy(Term(python.call(draft.constant(distance), args)))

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

    # Going through lists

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

    # Moves

    def _of_merged(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.write("found = {}", found=(found := draft.variable()))
        for part in node.args:
            self._merge(part, env, found)
        return Term(found, None)

    def _of_each_move(self, node: Node, env: Terms) -> Term:
        draft = self.draft
        draft.write("found = {}", found=(found := draft.variable()))
        depth = len(draft.loops)
        longest: Longest = 0
        for item in self.items(node.args[0], env):
            draft.steps += 1
            more = draft.paid_for(self.term(node.args[1], env | {node.slot: item}), ITEMS_SCANNED_IN_A_STEP)
            draft.write("found |= more", found=found, more=more.expr)
            longest = added(longest, draft.in_all_turns(more.longest, depth))
        if longest is None or longest > MOST_MOVES:
            with draft.inside("if len(found) > most:", found=found, most=python.integer(MOST_MOVES)):
                draft.give_up()
        return Term(found, longest)

    def _merge(self, node: Node, env: Terms, found: Expr) -> None:
        draft = self.draft
        draft.steps += 2
        if node.op == "located":
            self._merge(node.args[0], env, found)
        elif node.op == "let":
            self._merge(node.args[1], env | {node.slot: draft.kept(self.term(node.args[0], env))}, found)
        elif node.op == "if" and node.args[2].is_constant and not node.args[2].data:
            for _ in self.when(node.args[0], env):
                self._merge(node.args[1], env, found)
        elif not (moves := self.term(node, env)).is_known or moves.value:
            draft.write("found |= moves", found=found, moves=moves.expr)
