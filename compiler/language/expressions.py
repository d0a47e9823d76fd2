"""Checks the types of an expression and lowers it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..messages import say
from ..model import Formula, Model
from ..reading.tree import Text
from ..types import BROKEN, NOTHING, NUMBER, SWITCH, WORD, Type, list_of
from . import functions, names
from .fitting import common, comparable, convert, fits
from .parser import parse
from .scope import WRONG, Scope, Typed

IN_PROGRESS = Type("in progress")


def lower_expression(scope: Scope, text: Text | None, wanted: Type | None = None) -> Typed:
    """A field of the YAML that holds an expression. Where a list is wanted, one item will do."""
    if text is None or (tree := parse(text, "expression", scope.model.report)) is None:
        return WRONG
    scope, (node,) = scope.but(text=text), tree.children
    if wanted is None:
        return infer(scope, node)
    return expect_list(scope, node, wanted.element) if wanted.is_list else expect(scope, node, wanted)


def lower_value(model: Model, value: Formula) -> None:
    """Values are checked on first use, as their types come from their expressions."""
    if value.type is None:
        value.type = IN_PROGRESS
        model.positions[value.key] = value.name.at
        scope = Scope.of(model, value.layer, value.key, value.params)
        value.lowered, value.type = lower_expression(scope, value.written.get("is"))
        if value.type.element == NOTHING or value.type.key:
            fix = say("Let it give a number, a yes-or-no, a piece, an option, or a list of those.")
            model.report.error(
                value.name.at, "wrong-type", say("It cannot be told what `{name}` gives.", name=value.name), fix
            )
            value.type = BROKEN


def type_of(scope: Scope, value: Formula, node: Any) -> Type:
    if value.type is IN_PROGRESS:
        return scope.error(
            node, "cycle", say("`{name}` is defined by itself.", name=value.name), say("Break the circle of values.")
        ).type
    lower_value(scope.model, value)
    return value.type or BROKEN


def infer(scope: Scope, node: Any, hint: Type | None = None) -> Typed:
    """`hint` only helps to resolve bare ids; the result may have any type."""
    return FORMS[node.data](scope, node, hint, *node.children)


def require(scope: Scope, node: Any, value: Typed, wanted: Type) -> Typed:
    if fits(scope, value.type, wanted):
        return convert(scope, value, wanted) if value.type != BROKEN else WRONG
    fix = say("Write {type} here.", type=wanted.described())
    if wanted == SWITCH:
        fix = say("Add `is not empty`.") if value.type.is_list else say("Compare it with something, as in `x == ...`.")
    elif value.type.is_list and fits(scope, value.type.element, wanted):
        fix = say("Take one item with `first(...)`, or go through them with `for`.")
    elif value.type.is_list and wanted == NUMBER:
        fix = say("Write `count(...)` for the number of items.")
    elif value.type.element.design and scope.model.is_a(value.type.element.name, wanted.element.name):
        message = say("This names a card with all its copies, but one copy is needed.")
        return scope.error(node, "wrong-type", message, say("Take one from `copies(...)`."))
    return scope.error(
        node,
        "wrong-type",
        say("This is {type}, but {other_type} is needed.", type=value.type.described(), other_type=wanted.described()),
        fix,
    )


def expect(scope: Scope, node: Any, wanted: Type) -> Typed:
    return require(scope, node, infer(scope, node, wanted), wanted)


def as_list(value: Typed) -> Typed:
    if value.type.key:
        return Typed(["keys", value.code], list_of(value.type.key))
    if value.type.is_list or value.type == BROKEN:
        return value
    return Typed(["list", value.code], list_of(value.type))


def expect_list(scope: Scope, node: Any, item: Type) -> Typed:
    value = infer(scope, node, item)
    if not value.type.item:
        value = require(scope, node, value, item)
    return require(scope, node, as_list(value), list_of(item))


def infer_list(scope: Scope, node: Any, hint: Type | None = None) -> Typed:
    value = infer(scope, node, hint)
    if value.type != BROKEN and not value.type.item:
        return scope.error(
            node,
            "wrong-type",
            say("This is {type}, but a list is needed.", type=value.type.described()),
            say("Name a list or a zone, or write [one, another]."),
        )
    return as_list(value)


def condition(scope: Scope, node: Any) -> Any:
    return expect(scope, node, SWITCH).code if node is not None else ["const", True]


def narrowed(scope: Scope, node: Any, holds: bool = True) -> Scope:
    """The scope in which a condition is known to hold, or to fail: after `x is KIND`, x has that kind's fields."""
    if node is not None and node.data == ("both" if holds else "either"):
        for part in node.children:
            scope = narrowed(scope, part, holds)
    elif node is not None and node.data == "is_a":
        subject, negated, kind = node.children
        known = scope.names.get(subject.children[0]) if subject.data == "word" else None
        if known and holds != bool(negated) and scope.model.is_a(kind, known.type.name):
            exact = Typed(known.code, replace(known.type, name=str(kind)))
            return scope.but(names=scope.names | {str(subject.children[0]): exact})
    return scope


def arguments(scope: Scope, formula: Formula, name: Any, given: list[Any]) -> list[Any]:
    if len(given) != len(formula.params):
        message = say(
            "`{name}` takes {wanted} in its brackets, not {given}.",
            name=name,
            wanted=len(formula.params),
            given=len(given),
        )
        scope.error(name, "wrong-arguments", message, say("Write {form}.", form=names.signature(formula)))
        return [WRONG.code] * len(formula.params)
    return [expect(scope, node, type_).code for node, type_ in zip(given, formula.params.values(), strict=True)]


# Leaves


def _number(scope: Scope, node: Any, hint: Type | None, digits: str) -> Typed:
    return Typed(["const", int(digits)], NUMBER)


def _string(scope: Scope, node: Any, hint: Type | None, quoted: str) -> Typed:
    return Typed(["const", quoted[1:-1]], WORD)


def _switch(scope: Scope, node: Any, hint: Type | None, word: Any) -> Typed:
    accepts = names.accepts(scope, hint)
    if accepts and any(accepts(each.type) for _, each in names.ids(scope, str(word))):
        return _word(scope, node, hint, word)
    return Typed(["const", word == "yes"], SWITCH)


def _word(scope: Scope, node: Any, hint: Type | None, name: Any) -> Typed:
    return names.word(scope, name, names.accepts(scope, hint), hint, type_of)


def _list(scope: Scope, node: Any, hint: Type | None, *parts: Any) -> Typed:
    values, item = [infer(scope, part, hint) for part in parts], None
    for part, value in zip(parts, values, strict=True):
        item = common(scope, item or value.type, value.type)
        if item is None or item.item:
            return scope.error(
                part, "wrong-type", say("A list holds single things, all of one type."), say("Join lists with `+`.")
            )
    if item is None or item == BROKEN:
        return WRONG if item else Typed(["list"], list_of(NOTHING))
    return Typed(["list", *(convert(scope, value, item).code for value in values)], list_of(item))


# Fields


def _dot(scope: Scope, node: Any, hint: Type | None, owner: Any, name: Any) -> Typed:
    if found := names.qualified(scope, owner, name):
        return found
    dotted = str(name)
    # A field may have a dotted name of its own, as the parts of a group do.
    if owner.data == "dot" and any(
        field.name == f"{owner.children[1]}.{name}" for field in scope.model.fields.values()
    ):
        owner, dotted = owner.children[0], f"{owner.children[1]}.{name}"
    return names.member(scope, owner_of(scope, owner, dotted), name, dotted, type_of)


def owner_of(scope: Scope, node: Any, field: str) -> Typed:
    """What stands before a dot. A bare id is resolved by which of its meanings has the field."""
    if node.data != "word":
        return infer(scope, node)
    return names.word(
        scope, node.children[0], lambda type_: bool(names.find_member(scope, type_.name, field)), None, type_of
    )


def _index(scope: Scope, node: Any, hint: Type | None, owner: Any, index: Any) -> Typed:
    among = infer(scope, owner, hint)
    if among.type == BROKEN:
        return WRONG
    if among.type.item is None:
        return scope.error(
            owner,
            "wrong-type",
            say("This is {type}, which has no items.", type=among.type.described()),
            say("Remove the brackets after it."),
        )
    key = expect(scope, index, among.type.key or NUMBER)
    blank = ["const", False if among.type.item == SWITCH else None]
    return Typed(["get" if among.type.key else "at", among.code, key.code, blank], among.type.item)


def _call(scope: Scope, node: Any, hint: Type | None, name: Any, *given: Any) -> Typed:
    if value := scope.find(scope.model.values, name):
        return names.use_value(scope, value, arguments(scope, value, name, list(given)), name, type_of)
    return functions.call(scope, name, list(given), hint)


# Operators


def _sign(scope: Scope, node: Any, hint: Type | None, sign: str, operand: Any) -> Typed:
    return Typed([str(sign), ["const", 0], expect(scope, operand, NUMBER).code], NUMBER)


def _arithmetic(scope: Scope, node: Any, hint: Type | None, left: Any, op: str, right: Any) -> Typed:
    return combine(scope, left, infer(scope, left, hint), str(op), right)


def combine(scope: Scope, left: Any, first: Typed, op: str, right: Any) -> Typed:
    if first.type == BROKEN:
        return WRONG
    if first.type == NUMBER or op not in "+-" or first.type == SWITCH:
        return Typed([op, require(scope, left, first, NUMBER).code, expect(scope, right, NUMBER).code], NUMBER)
    first = as_list(first)
    second = as_list(infer(scope, right, first.type))
    shared = common(scope, first.type, second.type)
    if shared is None:
        return require(scope, right, second, first.type)
    if op == "+":
        return Typed(["join", convert(scope, first, shared).code, convert(scope, second, shared).code], shared)
    if second.type.element.design and not first.type.element.design:
        slot = scope.fresh()
        return Typed(["those", slot, first.code, ["not", ["in", ["design", ["local", slot]], second.code]]], first.type)
    return Typed(["without", first.code, convert(scope, second, first.type).code], first.type)


def _range(scope: Scope, node: Any, hint: Type | None, low: Any, high: Any) -> Typed:
    return Typed(["..", expect(scope, low, NUMBER).code, expect(scope, high, NUMBER).code], list_of(NUMBER))


def both_sides(scope: Scope, left: Any, right: Any, hint: Type | None = None) -> tuple[Typed, Typed]:
    """Each side helps to resolve the ids on the other."""
    if names.is_bare_id(scope, left) and not names.is_bare_id(scope, right):
        second = infer(scope, right, hint)
        return (WRONG if second.type == BROKEN else infer(scope, left, hint or second.type.key or second.type)), second
    first = infer(scope, left, hint)
    if first.type == BROKEN and names.is_bare_id(scope, right):
        return first, WRONG
    return first, infer(scope, right, hint or first.type)


def _mismatch(scope: Scope, node: Any, one: Type, other: Type) -> Typed:
    message = say("This sets {type} against {other_type}.", type=one.described(), other_type=other.described())
    fix = (
        say("To look for something in a list, write `in`.")
        if one.is_list != other.is_list
        else say("Both must be of one type.")
    )
    return scope.error(node, "wrong-type", message, fix)


def _compare(scope: Scope, node: Any, hint: Type | None, left: Any, op: str, right: Any) -> Typed:
    if op not in ("==", "!="):
        return Typed([str(op), expect(scope, left, NUMBER).code, expect(scope, right, NUMBER).code], SWITCH)
    return equality(scope, node, str(op), *both_sides(scope, left, right))


def equality(scope: Scope, node: Any, op: str, first: Typed, second: Typed) -> Typed:
    if (shared := comparable(scope, first.type, second.type)) is None:
        return _mismatch(scope, node, first.type, second.type)
    return Typed([op, convert(scope, first, shared).code, convert(scope, second, shared).code], SWITCH)


def _contains(scope: Scope, node: Any, hint: Type | None, left: Any, negated: Any, right: Any) -> Typed:
    item, among = both_sides(scope, left, right)
    if among.type != BROKEN and not among.type.item:
        return scope.error(
            right,
            "wrong-type",
            say("This is {type}, but `in` needs a list.", type=among.type.described()),
            say("To compare two things, write `==`."),
        )
    among = as_list(among)
    shared = comparable(scope, item.type, among.type.element) if among.type.element != NOTHING else item.type
    if shared is None:
        return _mismatch(scope, node, item.type, among.type.element)
    code = ["in", convert(scope, item, shared).code, convert(scope, among, list_of(shared)).code]
    return Typed(["not", code] if negated else code, SWITCH)


def _is_a(scope: Scope, node: Any, hint: Type | None, subject: Any, negated: Any, name: Any) -> Typed:
    if name == "empty":
        return Typed(["!=" if negated else "==", infer_list(scope, subject).code, ["list"]], SWITCH)
    value = infer(scope, subject)
    scope.note(name, scope.model.kinds.get(name))
    if not scope.find(scope.model.kinds, name):
        scope.model.report.expected(name, ["empty", *scope.visible(scope.model.kinds)])
        fix = say(
            "To compare, write `{sign} {name}`. `is` takes `empty` or a kind.",
            sign="!=" if negated else "==",
            name=name,
        )
        return scope.error(name, "unknown-name", say("`{name}` is not a kind of piece.", name=name), fix)
    if common(scope, value.type, Type(str(name))) is None:
        return _mismatch(scope, node, value.type, Type(str(name)))
    code = ["is", value.code, str(name)]
    return Typed(["not", code] if negated else code, SWITCH)


def _negate(scope: Scope, node: Any, hint: Type | None, operand: Any) -> Typed:
    return Typed(["not", condition(scope, operand)], SWITCH)


def _both(scope: Scope, node: Any, hint: Type | None, *parts: Any) -> Typed:
    codes, every = [], node.data == "both"
    for part in parts:
        codes.append(condition(scope, part))
        scope = narrowed(scope, part, holds=every)
    return Typed(["and" if every else "or", *codes], SWITCH)


def _choice(scope: Scope, node: Any, hint: Type | None, then: Any, test: Any, otherwise: Any) -> Typed:
    if narrowed(scope, test) is narrowed(scope, test, holds=False):
        first, second = both_sides(scope, then, otherwise, hint)
    else:
        first = infer(narrowed(scope, test), then, hint)
        second = infer(narrowed(scope, test, holds=False), otherwise, hint or first.type)
    if (shared := common(scope, first.type, second.type)) is None:
        return _mismatch(scope, node, first.type, second.type)
    return Typed(
        ["if", condition(scope, test), convert(scope, first, shared).code, convert(scope, second, shared).code], shared
    )


# Going through lists


def filtered(scope: Scope, name: Any, items: Any, test: Any) -> tuple[Scope, int, Typed]:
    """`name in items where test`: the scope in which the name stands for an item, its slot, and the list."""
    among = infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    code = ["those", slot, among.code, condition(inner, test)] if test is not None else among.code
    inner = narrowed(inner, test)
    return inner, slot, Typed(code, list_of(inner.names[name].type)) if among.type != BROKEN else WRONG


def _search(scope: Scope, node: Any, hint: Type | None, word: str, name: Any, items: Any, test: Any) -> Typed:
    if word == "those":
        return filtered(scope, name, items, test)[2]
    among = infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    code = ["any", slot, among.code, condition(inner, test)]
    return Typed(code if word == "any" else ["not", code], SWITCH)


def _leading(scope: Scope, node: Any, hint: Type | None, word: str, name: Any, items: Any, test: Any) -> Typed:
    among = infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    code = ["leading", slot, among.code, condition(inner, test)]
    return Typed(code, among.type) if among.type != BROKEN else WRONG


def _ranking(scope: Scope, node: Any, hint: Type | None, word: str, name: Any, items: Any, key: Any) -> Typed:
    among = infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    code = [str(word), slot, among.code, expect(inner, key, NUMBER).code]
    return Typed(code, among.type) if among.type != BROKEN else WRONG


def _all(scope: Scope, node: Any, hint: Type | None, name: Any, items: Any, test: Any) -> Typed:
    among = infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    return Typed(["all", slot, among.code, condition(inner, test)], SWITCH)


def _each(scope: Scope, node: Any, hint: Type | None, result: Any, name: Any, items: Any, test: Any) -> Typed:
    inner, slot, among = filtered(scope, name, items, test)
    return names.gather(scope, slot, among.code, infer(inner, result, hint))


# The function for each rule of the grammar has that rule's name.
FORMS: dict[str, Callable[..., Typed]] = {"either": _both} | {
    form.__name__[1:]: form
    for form in (
        *(_number, _string, _switch, _word, _list, _dot, _index, _call, _sign, _arithmetic, _range),
        *(_compare, _contains, _is_a, _negate, _both, _choice, _search, _leading, _ranking, _all, _each),
    )
}
