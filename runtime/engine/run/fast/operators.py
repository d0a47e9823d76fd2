"""Writes the functions of the language. Any can be called; the commonest are written out, as calls are slow."""

from collections.abc import Sequence
from typing import LiteralString

from ...limits import LARGEST_NUMBER
from ...state.columns import HOLDER, LASTING, NOTHING, PHASE, Items
from ...state.zones import Tabletop
from ...table.operations import EXPRESSIONS
from ..functions import FUNCTIONS
from . import python
from .tables import Memo
from .terms import Draft, Longest, Term, added

# Each of these names its operands once.
TEMPLATES: dict[str, LiteralString] = {
    "==": "a == b",
    "!=": "a != b",
    "<": "a < b",
    "<=": "a <= b",
    ">": "a > b",
    ">=": "a >= b",
    "+": "a + b",
    "-": "a - b",
    "not": "not a",
    "in": "a in b",
    "count": "len(a)",
    "join": "a + b",
    "to": "b",
}
# And these more often.
TEMPLATES_OF_KEPT: dict[str, LiteralString] = {
    "first": "a[0] if a else 0",
    "last": "a[-1] if a else 0",
    "position": "b.index(a) + 1 if a in b else 0",
    "at": "a[b - 1] if 0 < b <= len(a) else c",
    "at least": "a if a >= b else b",
    "at most": "a if a <= b else b",
}
# Each gives one item, or none, for each of its first list.
SUBLISTS = ("without", "remainder", "distinct", "ranked", "spelt")
DIVISIONS: dict[str, LiteralString] = {"/": "a // b", "mod": "a % b"}


def apply(draft: Draft, tabletop: Tabletop, op: str, args: Sequence[Term], names: Items = ()) -> Term:
    function, longest = FUNCTIONS[op], _longest(op, args, names)
    if op in ("==", "!=") and args[1].is_known and args[1].value == ():
        # A scan is paid for by both lengths, though Python needs neither.
        return draft.term("not a" if op == "==" else "not not a", a=draft.paid_for(args[0], function.rate))
    if function.rate:
        args = [draft.paid_for(arg, function.rate) for arg in args]
    elif function.steps:
        args = [*map(draft.kept, args)]
        draft.pay(python.call(draft.constant(function.steps), [arg.expr for arg in args]))
    if op == "list":
        return Term(python.tuple_of([arg.expr for arg in args]), longest)
    if op in TEMPLATES:
        return draft.term(TEMPLATES[op], longest, **dict(zip("abc", args, strict=False)))
    if op in TEMPLATES_OF_KEPT:
        return draft.term(TEMPLATES_OF_KEPT[op], longest, **dict(zip("abc", map(draft.kept, args), strict=False)))
    if op in DIVISIONS and args[1].is_known and args[1].value:
        return draft.term(DIVISIONS[op], a=args[0], b=args[1])
    if op == "*":
        return bounded(draft, draft.term("a * b", a=args[0], b=args[1]))
    if op == "phase":
        return draft.term("s[column]", column=draft.known(PHASE))
    if op == "knows" and names == (None,):
        draft.pays |= any("tells" in kind for kind in tabletop.world.catalogue.kinds.values())
        sees = Term(draft.constant(tabletop.knowledge.sees))
        return draft.copy(draft.term("sees(s, knower, piece)", sees=sees, knower=args[0], piece=args[1]))
    if op == "spelt_copies":
        write, seat = map(draft.known, names)
        return draft.copy(
            draft.term("found and write(s, seat, found)", None, found=draft.kept(args[0]), write=write, seat=seat)
        )
    if op == "captures":
        draft.pays = True
        holes = {"run": Term(draft.constant(function.run)), "tabletop": Term(draft.constant(tabletop))}
        holes |= {"lasting": draft.known(LASTING), "rule": draft.known(names[0])}
        return draft.copy(draft.term("s[lasting] and run(tabletop, s, rule)", None, **holes))
    if op == "holder":
        return _holder(draft, args[0], names[0])
    if op in SUBLISTS:
        args = [draft.kept(args[0]), *args[1:]]
        memo = Term(draft.constant(Memo(function.run, names)))
        lists = Term(python.tuple_of([arg.expr for arg in args]))
        return draft.term("first and memo[lists]", longest, first=args[0], memo=memo, lists=lists)
    before = [draft.constant(tabletop), python.expression("s")] if function.reads_state else []
    draft.pays |= function.reads_state
    result = python.call(
        draft.constant(function.run), [*before, *(arg.expr for arg in args), *map(draft.constant, names)]
    )
    return draft.copy(Term(result, longest))


def bounded(draft: Draft, number: Term) -> Term:
    number = draft.kept(number)
    if not number.is_known or abs(number.value) > LARGEST_NUMBER:
        ends = {"least": python.integer(-LARGEST_NUMBER), "most": python.integer(LARGEST_NUMBER)}
        with draft.inside("if not least <= number <= most:", number=number.expr, **ends):
            draft.give_up()
    return number


def _holder(draft: Draft, piece: Term, kind: frozenset[int]) -> Term:
    key = kind, python.identity((piece := draft.kept(piece)).expr)
    if key in draft.computed:
        return draft.computed[key]
    holes = {"holder": draft.variable(), "column": python.integer(HOLDER)}
    draft.write("holder = s[column][piece]", piece=piece.expr, **holes)
    with draft.inside("while holder not in ends:", ends=draft.constant(kind | {NOTHING}), **holes):
        draft.write("holder = s[column][holder]", **holes)
    draft.computed[key] = Term(holes["holder"])
    return draft.computed[key]


def _longest(op: str, args: Sequence[Term], names: Items) -> Longest:
    if op == "list":
        return len(args)
    if op == "join":
        return added(*(arg.longest for arg in args))
    if op == "ranked":
        return len(names[0]) if args[0].longest is None else min(len(names[0]), args[0].longest)
    if op in (*SUBLISTS, "keys"):
        return args[0].longest
    if op == "at" and args[2].value == ():  # a list that a lasting rule has kept
        return None
    if op == "to":
        return args[1].longest
    gives_a_list = op in ("captures", "after") or (op in EXPRESSIONS and EXPRESSIONS[op].gives.startswith("list of"))
    return None if gives_a_list else 0
