"""Keeps the results of a formula for as long as the cells that it reads stay the same objects."""

from ...link.nodes import Formula, Node, Param, local
from ...state.columns import HOLDER
from . import python
from .python import Block, Expr
from .terms import Cell, Draft, Term

MOST_CELLS_OF_A_COLUMN = 3  # that are compared one by one


def write_cached(draft: Draft, body: Block, result: Term, params: list[Expr], pays: bool) -> None:
    """The steps that the body pays are kept with its result, and paid each time."""
    cells = [(_read(cell), draft.lasting_variable()) for cell in _compared(draft.cells)]
    changes = [python.expression("now is not before", now=now, before=before) for now, before in cells]
    holes = {"results": draft.lasting_variable(), "before": draft.variable(), "known": draft.variable()}
    holes |= {
        "meter": draft.meter,
        "result": result.expr,
        "key": params[0] if len(params) == 1 else python.tuple_of(params),
    }
    with draft.inside("if has_changed:", has_changed=python.joined(changes, by_and=False)):
        for now, kept in cells:
            draft.write("kept = now", kept=kept, now=now)
        draft.write("results = {}" if params else "results = None", **holes)
    with draft.otherwise():
        draft.write("known = results.get(key)" if params else "known = results", **holes)
        with draft.inside("if known is not None:", **holes):
            draft.write("meter.left -= known[1]; return known[0]" if pays else "return known", **holes)
    if pays:
        draft.write("before = meter.left", **holes)
    draft.block += body
    draft.write("known = result, before - meter.left" if pays else "known = result", **holes)
    draft.write("results[key] = known" if params else "results = known", **holes)
    draft.write("return known[0]" if pays else "return known", **holes)


def by_holder(formula: Formula) -> tuple[Formula, Node] | None:
    """A formula that asks only what its own argument lies in, with that as a second argument, and the node for it.

    It then no longer depends on where all the other pieces lie.
    """
    asking = [
        node
        for node in formula.body.walk()
        if HOLDER in node.reads and (node.op in ("holder", "knows", "notices", "call"))
    ]
    if len(formula.params) != 1 or not asking:
        return None
    if not all(node.op == "holder" and node.args[0].is_local(0) and node.data == asking[0].data for node in asking):
        return None
    slot = formula.size

    def lifted(node: Node) -> Node:
        if node.op == "holder":
            return Node("located", [local(slot)])  # two steps, as before
        if HOLDER not in node.reads:
            return node
        return Node(node.op, map(lifted, node.args), node.data, node.slot, node.reads - {HOLDER})

    return Formula(lifted(formula.body), [*formula.params, Param(slot, "number")], formula.site, True), asking[0]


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
