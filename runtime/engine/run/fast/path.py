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
from .expressions import Compiled, Expressions
from .routines import Entry
from .tables import Table
from .terms import MOST_STEPS_IN_ADVANCE, Cell, Draft, Longest, Term, longest_of

MOST_NODES = 60_000  # that are unrolled and inlined in a whole scenario; it bounds the time and the memory
MOST_STEPS_TO_FOLD = 50_000
MOST_CELLS_OF_A_COLUMN = 5  # that a cache compares one by one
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
        draft = (expressions := Expressions(self)).draft
        args = [draft.known(arg.value) if arg.is_known else Term(draft.variable(), arg.longest) for arg in args]
        params = [arg.expr for arg in args if not arg.is_known]
        with draft.aside() as body:
            env = {slot: arg for (slot, _), arg in zip(formula.params, args, strict=True)}
            draft.steps += 2
            is_leaf = formula.body.op in ("const", "local")
            result = (expressions.term if is_leaf else expressions.written_out)(formula.body, env)
        is_cached = formula.is_shared and formula.is_cacheable and len(params) < 2
        steps, pays = draft.steps, draft.pays
        if steps > most_unpaid:
            draft.pay(python.integer(steps))
            steps = 0
        if is_cached:
            _write_cached(draft, body, result, params, pays)
        else:
            draft.block += body
            draft.write("return result", result=result.expr)
        return Compiled(draft.function(params), steps, draft.pays, frozenset(draft.cells), result)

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


def _write_cached(draft: Draft, body: python.Block, result: Term, params: list[python.Expr], pays: bool) -> None:
    """The body runs only if a cell that it reads is no longer the object that it was. Its steps are paid each time."""
    cells = [(_read(cell), draft.lasting_variable()) for cell in _compared(draft.cells)]
    changes = [python.expression("now is not before", now=now, before=before) for now, before in cells]
    results, before, known = draft.lasting_variable(), draft.variable(), draft.variable()
    holes = {"results": results, "meter": draft.meter, "before": before, "known": known, "result": result.expr}
    is_new = python.joined(changes, by_and=False) if changes else python.integer(True)
    with draft.inside("if is_new:", is_new=is_new):
        for now, kept in cells:
            draft.write("kept = now", kept=kept, now=now)
        draft.write("results = {}" if params else "results = None", **holes)
    if params:
        draft.write("known = results.get(key)", key=params[0], **holes)
    else:
        draft.write("known = results", **holes)
    with draft.inside("if known is not None:", **holes):
        draft.write("meter.left -= known[1]; return known[0]" if pays else "return known", **holes)
    if pays:
        draft.write("before = meter.left", **holes)
    draft.block += body
    draft.write("known = result, before - meter.left" if pays else "known = result", **holes)
    draft.write("results[key] = known" if params else "results = known", key=params[0] if params else known, **holes)
    draft.write("return known[0]" if pays else "return known", **holes)


def _compared(cells: set[Cell]) -> list[Cell]:
    pieces: dict[int, list[int | None]] = {}
    for column, piece in sorted(cells, key=lambda cell: (cell[0], cell[1] or 0)):
        pieces.setdefault(column, []).append(piece)
    return [
        (column, piece)
        for column, read in pieces.items()
        for piece in ([None] if None in read or len(read) > MOST_CELLS_OF_A_COLUMN else read)
    ]


def _read(cell: Cell) -> python.Expr:
    column = python.expression("s[column]", column=python.integer(cell[0]))
    return column if cell[1] is None else python.expression("cells[piece]", cells=column, piece=python.integer(cell[1]))
