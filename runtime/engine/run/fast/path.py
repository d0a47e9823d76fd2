"""Generates each function of a scenario when it is first needed, and keeps it."""

from collections.abc import Callable, Sequence

from ...cache import Cache
from ...errors import RuleFault
from ...link.nodes import Formula, Node, Param, Tabulated
from ...link.routines import Ask, Call, Routine, Wait
from ...state.columns import NOTHING, State, Value
from ...state.zones import Tabletop
from ..interpreter import Interpreter
from ..machine import Questions, Waiting
from . import python
from .caching import by_holder, write_cached
from .routines import Entry
from .searches import Searches
from .shared import Compiled
from .tables import Table
from .terms import MOST_STEPS_IN_ADVANCE, Longest, Term, longest_of

MOST_NODES = 60_000  # that are unrolled and inlined in a whole scenario; it bounds the time and the memory
MOST_STEPS_TO_FOLD = 50_000
UNKNOWN = object()


class FastPath(Interpreter):
    """It is an interpreter too, for the constants that it meets while it writes code."""

    def __init__(self, tabletop: Tabletop, routines: dict[str, Routine], questions: Questions) -> None:
        super().__init__(tabletop)
        self.routines, self.questions, self.nodes_left = routines, questions, MOST_NODES
        self.formulas = Cache(self._root)
        self.entries: Cache[tuple[str, int], Callable[..., Waiting]] = Cache(
            lambda at: Entry(self, routines[at[0]]).function(at[1])
        )
        self.starts: Cache[str, Callable[..., Waiting]] = Cache(lambda name: self.entries[name, 0])
        self._compiled: dict[tuple[object, ...], Compiled] = {}
        self.by_holder = Cache(by_holder)
        self._tables = Cache(self._results_of)
        self._longest: dict[int, int] = {}  # by the identity of a printed column

    def result(self, formula: Formula, s: State, *args: Value) -> Value:
        return self.formulas[formula](s, *args)

    # Formulas

    def root(self, formula: Formula) -> Callable[..., Value]:
        """As a function that pays for all its steps."""
        return self.formulas[formula]

    def _root(self, formula: Formula) -> Callable[..., Value]:
        return self._compile(formula, self._unknown(formula.params), most_unpaid=-1).function

    def _unknown(self, params: Sequence[Param]) -> list[Term]:
        return [Term(python.integer(0), self.longest_in(type_)) for _, type_ in params]

    def compiled(self, formula: Formula, args: Sequence[Term]) -> Compiled:
        """For the arguments that are known."""
        key = formula, *(arg.value if arg.is_known else UNKNOWN for arg in args)
        if key not in self._compiled:
            given = [
                arg if arg.is_known else any_ for arg, any_ in zip(args, self._unknown(formula.params), strict=True)
            ]
            self._compiled[key] = self._compile(formula, given, MOST_STEPS_IN_ADVANCE)
        return self._compiled[key]

    def _compile(self, formula: Formula, args: list[Term], most_unpaid: int) -> Compiled:
        draft = (expressions := Searches(self, is_of_one_state=True)).draft
        args = [draft.known(arg.value) if arg.is_known else Term(draft.variable(), arg.longest) for arg in args]
        params = [arg.expr for arg in args if not arg.is_known]
        with draft.aside() as body:
            env = {slot: arg for (slot, _), arg in zip(formula.params, args, strict=True)}
            draft.steps += 2
            is_leaf = formula.body.op in ("const", "local")
            result = (expressions.term if is_leaf else expressions.written_out)(formula.body, env)
        body = draft.preamble + body
        is_cached = formula.is_shared and formula.is_cacheable and bool(draft.cells)
        steps, pays = draft.steps, draft.pays
        if steps > most_unpaid:
            draft.pay(python.integer(steps))
            steps = 0
        if is_cached:
            write_cached(draft, body, result, params, pays)
        else:
            draft.block += body
            draft.write("return result", result=result.expr)
        return Compiled(draft.function(params), steps, draft.pays, frozenset(draft.cells), result, is_cached)

    # What reads no state

    def folded(self, node: Node, known: dict[int, Value]) -> tuple[Value, int] | None:
        """Its value and its steps, unless it fails or takes long. Writing code costs the request nothing."""
        left, self.meter.left = self.meter.left, MOST_STEPS_TO_FOLD
        try:
            value = self.evaluate(node, [], [known.get(slot, NOTHING) for slot in range(node.size)])
            return value, MOST_STEPS_TO_FOLD - self.meter.left
        except (RuleFault, IndexError):  # a branch that is never taken may read a field that its piece lacks
            return None
        finally:
            self.meter.left = left

    def table(self, node: Node, known: dict[int, Value], slot: int) -> tuple[Table, Longest]:
        """The results of a node, by its one local that is not known."""
        formula = Formula(node, [Param(each, "number") for each in (*known, slot)])
        args = [Term(python.integer(0), longest_of(value), True, value) for value in known.values()]
        compiled = self._compile(formula, [*args, Term(python.integer(0))], MOST_STEPS_IN_ADVANCE)
        return self._table(compiled, lambda key: compiled.function((), key))

    def results(self, table: Tabulated) -> tuple[Table, Longest]:
        return self._tables[table]

    def _results_of(self, table: Tabulated) -> tuple[Table, Longest]:
        compiled = self.compiled(table.formula, self._unknown(table.formula.params))
        return self._table(compiled, lambda key: compiled.function((), *table.arguments(key)))

    def _table(self, compiled: Compiled, compute: Callable[[Value], Value]) -> tuple[Table, Longest]:
        return Table(compute, self.meter, compiled.steps, compiled.pays), compiled.result.longest

    # Bounds

    def longest_in(self, place: int | str | Sequence[Value]) -> Longest:
        """The longest list in a column of the state, of a type, or in a printed column."""
        world = self.tabletop.world
        if isinstance(place, int):
            field = world.catalogue.fields[world.field_at[place]]
            is_zone = field["role"] == "zone"
            return (
                len(world.pieces(field["type"].removeprefix("list of "))) if is_zone else self.longest_in(field["type"])
            )
        if isinstance(place, str):
            return None if not place or place.startswith(("list of ", "map of ")) else 0
        if isinstance(place, dict):
            return max(map(len, world.copies.values()), default=0)
        if id(place) not in self._longest:
            self._longest[id(place)] = max(map(longest_of, place))
        return self._longest[id(place)]

    def may_wait(self, routine: str) -> bool:
        reached, waiting = {routine}, [routine]
        while waiting:
            for instruction in self.routines[waiting.pop()].code:
                if isinstance(instruction, Ask | Wait):
                    return True
                if isinstance(instruction, Call) and instruction.routine not in reached:
                    reached.add(instruction.routine)
                    waiting.append(instruction.routine)
        return False
