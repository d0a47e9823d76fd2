"""Resolves bare names and dotted ones."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from lark import Token

from ..messages import either, say
from ..model import Entry, Field, Formula
from ..types import BROKEN, NOTHING, NUMBER, SEAT, SWITCH, Type, list_of
from .fitting import fits
from .scope import WRONG, Scope, Typed

if TYPE_CHECKING:
    from .parser import Syntax

PHASE = Type("phase")
BUILT_IN = {
    "nothing": Typed(["const", None], NOTHING),
    "seats": Typed(["pieces", "seat"], list_of(SEAT)),
    "everyone": Typed(["pieces", "seat"], list_of(SEAT)),
    "phase": Typed(["phase"], PHASE),
}
MISPLACED = {
    "true": say("Write `yes`."),
    "false": say("Write `no`."),
    "me": say("Only an action, and a rule about one, knows who moves."),
    "this": say("Only the rules on a card, and a kind's own expressions, have `this`."),
    "turns": say("Write `turns: yes` in the rules' `flow`."),
}
# Gives the type of a value, checking its expression first if that has not been done.
TypeOf = Callable[[Scope, Formula, Any], Type]


def literal(scope: Scope, entry: Entry) -> Typed:
    kind = entry.kind
    design = bool(kind.trait("copies"))
    lone = design and (scope.example or (entry.written.get("copies", 1) == 1 and not kind.trait("per_seat")))
    lone = lone and (scope.example or not scope.model.limit_of(entry))
    return Typed(["entry", entry.key], Type(str(kind.name), design=design, lone=lone))


def ids(scope: Scope, name: str) -> Iterator[tuple[str, Typed]]:
    """The entries and options with this id, each with its full spelling."""
    model = scope.model
    for kind, among in model.entries.items():
        if (
            kind not in ("scenario", model.campaign_kind)
            and name in among
            and (scope.sees(among[name]) or _is_cell(among[name]))
        ):
            yield among[name].key, literal(scope, among[name])
    for choice, declared in model.choices.items():
        if name in declared.written and scope.sees(declared):
            yield f"{choice}.{name}", Typed(["const", name], Type(str(choice)))
    if name in model.phases and scope.sees(model.phases[name]):
        yield f"phase.{name}", Typed(["const", name], PHASE)


def _is_cell(entry: Entry) -> bool:
    """The rules know all the cells of their grid, even those that a set has written."""
    return "grid" in entry.kind.written and "column" in entry.written


def _globals(scope: Scope) -> dict[str, Typed]:
    """The names that the kinds give. All kinds are declared before any DSL is read."""
    if id(scope.layer) in scope.model.globals_of:
        return scope.model.globals_of[id(scope.layer)]
    found = scope.model.globals_of[id(scope.layer)] = dict(BUILT_IN)
    for name, kind in scope.visible(scope.model.kinds).items():
        if kind.written.get("single"):
            found[name] = Typed(["entry", name], Type(str(name)))
        elif "section" in kind.written and name != scope.model.campaign_kind:
            found[kind.written["section"]] = Typed(["pieces", name], list_of(Type(str(name))))
    return found


def is_bare_id(scope: Scope, node: "Syntax") -> bool:
    """Whether a node needs to be told its type, as an id or a list of ids may."""
    if node.data == "list":
        return all(is_bare_id(scope, each) for each in node.children)  # type: ignore[arg-type]
    name = str(node.children[0]) if node.data == "word" else ""
    return name not in scope.names and any(ids(scope, name))


def word(scope: Scope, name: Token, wanted: Callable[[Type], bool] | None, hint: Type | None, type_of: TypeOf) -> Typed:
    """A local always wins. Otherwise the wanted type decides, and the set's ids come before the rules' names."""
    if name in scope.names:
        scope.note_local(name)
        return scope.names[name]
    if name in scope.model.report.excused:  # what it finds now may be only a namesake of what was lost
        return WRONG
    named = list(ids(scope, str(name)))
    fitting = [(spelling, each) for spelling, each in named if wanted and wanted(each.type)]
    value = scope.find(scope.model.values, name)
    if not fitting and value:
        return use_value(scope, value, [], name, type_of)
    if not fitting and (found := _globals(scope).get(name)):
        if scope.fixed and found.code[0] in ("pieces", "phase"):
            return too_early(scope, name)
        if name not in BUILT_IN and scope.text is not None:
            kind = scope.model.kinds[found.type.element.name]
            scope.note(name, kind if name == kind.name else scope.model.section(kind))
        return found
    # Where a kind only mirrors another, the id means the original unless the mirror is wanted.
    originals = [pair for pair in named if not _is_mirror(scope, pair[1].type)]
    candidates = [pair for pair in fitting if pair in originals] or fitting or originals
    if len(candidates) > 1:
        fix = say("Write {form}.", form=either([f"`{spelling}`" for spelling, _ in candidates]))
        return scope.error(name, "ambiguous-name", say("`{name}` can mean more than one thing here.", name=name), fix)
    if candidates:
        _note_id(scope, name, candidates[0][1])
        return candidates[0][1]
    if name.lower() in MISPLACED:
        return scope.error(name, "unknown-name", say("There is no `{name}` here.", name=name), MISPLACED[name.lower()])
    pieces = {**_globals(scope), **scope.names}.items()
    if dotted := [f"`{each}.{name}`" for each, found in pieces if find_member(scope, found.type.name, name)]:
        return scope.error(
            name,
            "unknown-name",
            say("There is no name `{name}`.", name=name),
            say("Did you mean {names}?", names=either(dotted)),
        )
    known = _known_names(scope, hint)
    if scope.model.mentions is not None:  # any name may start an expression that has the wanted type in the end
        scope.model.report.expected(name, [*known, *_known_names(scope, Type("nothing"))])
    return scope.unknown(name, say("name"), known)


def _note_id(scope: Scope, name: Token, found: Typed) -> None:
    model, owner = scope.model, found.type.name
    if found.code[0] == "entry":
        scope.note(name, model.entries[owner][name])
    else:
        scope.note(name, model.phases[name] if found.type == PHASE else model.part(model.choices[owner], name))


def _is_mirror(scope: Scope, type_: Type) -> bool:
    return type_.name in scope.model.kinds and "one_for_each" in scope.model.kinds[type_.name].written


def _known_names(scope: Scope, hint: Type | None) -> list[str]:
    model, wanted = scope.model, hint.element.name if hint else None
    if wanted in model.choices:
        return [*model.choices[wanted].written, *scope.names]
    entries = model.entries_of(wanted) if wanted else (e for among in model.entries.values() for e in among.values())
    values = [name for name in scope.visible(model.values) if "." not in name]
    pieces = [entry.name for entry in entries if scope.sees(entry) and entry.kind.name != "scenario"]
    return [*scope.names, *values, *_globals(scope), *pieces]


def qualified(scope: Scope, owner: "Syntax", name: Token) -> Typed | None:
    """`ability.repair`: an id with its kind or choice, unless the same words read a field."""
    qualifier = str(owner.children[0]) if owner.data == "word" else ""
    found = dict(ids(scope, str(name))).get(f"{qualifier}.{name}")
    is_type = qualifier in scope.model.choices or qualifier in scope.model.entries
    has_own_meaning = qualifier in scope.names or qualifier in scope.model.values or qualifier in _globals(scope)
    if found and has_own_meaning and name in scope.model.members(qualifier):
        return None
    if found:
        scope.note(owner.children[0], scope.model.kinds.get(qualifier) or scope.model.choices.get(qualifier))
        _note_id(scope, name, found)
    if found or not is_type or has_own_meaning or any(ids(scope, qualifier)):
        return found
    return scope.unknown(name, scope.model.word_for(qualifier), _known_names(scope, Type(qualifier)))


def find_member(scope: Scope, kind: str, name: str) -> Field | Formula | None:
    for each in scope.model.kinds[kind].lineage() if kind in scope.model.kinds else ():
        key = f"{each.name}.{name}"
        if (found := scope.model.fields.get(key) or scope.model.values.get(key)) and scope.sees(found):
            return found
    return None


def member(scope: Scope, owner: Typed, name: Token, dotted: str, type_of: TypeOf) -> Typed:
    """A field or value of a piece, or of each piece in a list."""
    if owner.type == BROKEN:
        return WRONG
    if owner.type.is_list:
        slot = scope.fresh()
        return gather(
            scope, slot, owner.code, member(scope, Typed(["local", slot], owner.type.element), name, dotted, type_of)
        )
    kind = owner.type.name
    if kind not in scope.model.kinds:
        message = say("`.{name}` is asked of {type}, which has no fields.", name=name, type=owner.type.described())
        return scope.error(name, "wrong-type", message, say("Put a piece before the dot."))
    found = find_member(scope, kind, dotted)
    is_design = owner.type.design and not owner.type.lone
    if dotted == "owner" and scope.model.kinds[kind].trait("per_seat") and not is_design:
        return Typed(["owner", owner.code], SEAT)
    if found is None:
        return _no_member(scope, kind, name)
    if dotted == name:
        scope.note(name, found)
    if isinstance(found, Field) and found.role == "printed":
        return Typed(["printed" if scope.fixed else "field", found.key, owner.code], found.type)
    if is_design:
        message = say("This names a card with all its copies, and each copy has its own `{name}`.", name=name)
        return scope.error(name, "wrong-type", message, say("Ask it of one of its `copies(...)`."))
    if isinstance(found, Formula):
        return use_value(scope, found, [owner.code], name, type_of)
    return too_early(scope, name) if scope.fixed else Typed(["field", found.key, owner.code], found.type)


def _no_member(scope: Scope, kind: str, name: Token) -> Typed:
    model, word = scope.model, scope.model.word_for(kind)
    if sorts := [each for each in model.kinds if model.is_a(each, kind) and find_member(scope, each, name)]:
        fix = say("Test it first, as in `x is {sorts} and x.{name} ...`.", sorts=sorts[0], name=name)
        return scope.error(name, "wrong-type", say("Not every {kind} has `{name}`.", kind=word, name=name), fix)
    return scope.unknown(name, say("field of {kind} called", kind=word), scope.visible(model.members(kind)))


def gather(scope: Scope, slot: int, items: Any, result: Typed) -> Typed:
    """One list of the results for all items: lists are joined, and `nothing` is left out."""
    if result.type == BROKEN:
        return WRONG
    op = "each_list" if result.type.is_list else "each" if result.type in (NUMBER, SWITCH) else "each_thing"
    return Typed([op, slot, items, result.code], list_of(result.type.element))


def use_value(scope: Scope, value: Formula, args: list[Any], name: Token, type_of: TypeOf) -> Typed:
    scope.note(name, value)
    if scope.fixed:
        return too_early(scope, name)
    if len(args) != len(value.params):
        return scope.error(
            name,
            "wrong-arguments",
            say("`{name}` needs its arguments.", name=name),
            say("Write {form}.", form=signature(value)),
        )
    return Typed(["value", value.key, *args], type_of(scope, value, name))


def signature(formula: Formula) -> str:
    params = [name for name in formula.params if name != "me"]
    return f"`{formula.name}({', '.join(params)})`" if params or formula.key.startswith("proc") else f"`{formula.name}`"


def too_early(scope: Scope, name: Token) -> Typed:
    message = say("`{name}` is not known before the game begins.", name=name)
    return scope.error(name, "too-early", message, say("Use only printed fields and `catalogue(...)` here."))


def accepts(scope: Scope, wanted: Type | None) -> Callable[[Type], bool] | None:
    """A test for the ids that could be meant where a type, or a list of it, is wanted."""
    if wanted is None or wanted.element in (BROKEN, NOTHING):
        return None
    loose = Type(wanted.element.name, design=True) if wanted.element.name in scope.model.kinds else wanted.element
    return lambda given: fits(scope, given, loose)
