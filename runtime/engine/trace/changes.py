"""The lines of a trace for what an instruction has changed."""

from collections.abc import Iterator
from itertools import groupby

from ..link.routines import Effect, Set
from ..state.columns import LASTING, Items, State
from ..table.operations import STATEMENTS, Form
from ..table.types import Json
from .naming import MOST_ITEMS
from .rules import Examiner
from .unparser import last_name


def changes(
    examiner: Examiner, done: Set | Effect, values: Items, site: str, before: State, s: State
) -> Iterator[Json]:
    inspector, world = examiner.inspector, examiner.world
    names = inspector.names
    if isinstance(done, Set):
        piece, new = values
        cell = {"piece": names.value(s, "piece", piece), "field": last_name(world.field_at[done.column])}
        old = before[done.column][piece]
        yield inspector.entry(
            "set", site, **cell, old=names.value(s, done.type, old), new=names.value(s, done.type, new)
        )
    elif done.op == "put":
        pieces, holder, _ = values
        (zone,) = done.names
        moved = [piece for piece in dict.fromkeys(pieces) if piece in s[zone][holder]]
        for old, together in groupby(moved, lambda piece: names.place(before, piece)):
            group = tuple(together)
            where = {"old": old, "new": names.zone(s, zone, holder), "position": s[zone][holder].index(group[0]) + 1}
            yield inspector.entry("put", site, pieces=names.value(s, "piece", group), **where)
    elif done.op == "shuffle":
        (holder,), (zone,) = values, done.names
        order = names.value(s, "piece", s[zone][holder])
        yield inspector.entry("shuffle", site, zone=names.zone(s, zone, holder), pieces=order)
    elif done.op == "secret_turn":
        column = world.column[done.names[0]]
        for seat in (seat for seat in world.seats if before[column][seat] != s[column][seat]):
            cell = {"piece": names.value(s, "piece", seat), "field": last_name(done.names[0])}
            yield inspector.entry("set", site, **cell, old=before[column][seat], new=s[column][seat])
    elif done.op == "lasting":
        yield _lasting(examiner, "laid", s[LASTING][-1], s)
    elif done.op == "expire":
        staying = set(map(id, s[LASTING]))
        yield from (_lasting(examiner, "ended", each, s) for each in before[LASTING] if id(each) not in staying)
    else:
        yield inspector.entry("effect", site, effect=done.op, operands=_operands(examiner, done, values, s))


def is_continued(line: Json, put: Json) -> bool:
    """Whether the same effect lays more pieces from the same zone, just behind those of a line."""
    if any(line.get(key) != put[key] for key in ("what", "file", "line", "old", "new")) or put["old"] == put["new"]:
        return False
    count = len(line["pieces"])
    return bool(put["position"] == line["position"] + count) and count + len(put["pieces"]) <= MOST_ITEMS


def _lasting(examiner: Examiner, what: str, instance: Items, s: State) -> Json:
    id_, kept, until, _ = instance
    rule = examiner.program.lasting_rules[id_]
    values = [examiner.inspector.names.value(s, type_, each) for type_, each in zip(rule["lasting"], kept, strict=True)]
    return examiner.entry(what, rule, s, kept=values, until=last_name(until))


def _operands(examiner: Examiner, done: Effect, values: Items, s: State) -> Json:
    """Under the names that its row gives them."""
    evaluated, named, found = iter(values), iter(done.names), {}
    for operand in STATEMENTS[done.op].operands:
        if operand.form is Form.EXPRESSION:
            is_declared = operand.type == "declared"  # by the field that it names
            type_ = examiner.program.table["fields"][done.names[0]]["type"] if is_declared else operand.type
            found[operand.name] = examiner.inspector.names.value(s, type_, next(evaluated))
        else:
            name = next(named)
            found[operand.name] = last_name(name) if isinstance(name, str) else None
    return found
