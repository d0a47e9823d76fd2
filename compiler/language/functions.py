"""The built-in functions. A value of the same name hides one, so a new function breaks no set."""

from collections.abc import Callable
from typing import Any

from ..messages import say
from ..model import Field
from ..types import BROKEN, NUMBER, SWITCH, Type, list_of
from . import expressions as check
from . import names, rows, tokens
from .fitting import comparable, convert
from .scope import WRONG, Scope, Typed


def call(scope: Scope, name: Any, given: list[Any], hint: Type | None) -> Typed:
    if name not in FUNCTIONS:
        if name in scope.model.procedures:
            return scope.error(
                name,
                "wrong-type",
                say("`{name}` is a procedure, and gives no value.", name=name),
                say("Put it on a line of its own."),
            )
        values = [each for each in scope.visible(scope.model.values) if "." not in each]
        return scope.unknown(name, say("value or function"), [*FUNCTIONS, *values])
    function, params = FUNCTIONS[name]
    if len(given) != len(params.split(", ")) and not (name in ("min", "max") and given):
        return scope.error(
            name,
            "wrong-arguments",
            say("`{name}` takes {params} in its brackets.", name=name, params=params.count(",") + 1),
            say("Write `{name}({params})`.", name=name, params=params),
        )
    return function(scope, name, hint, *given)


def by_its_row(scope: Scope, name: Any, hint: Type | None, *given: Any) -> Typed:
    """`rows` imports this module, so its function cannot stand in the table below."""
    return rows.function(scope, name, hint, *given)


def _of_numbers(scope: Scope, name: Any, hint: Type | None, *given: Any) -> Typed:
    if len(given) > 1:
        return Typed([str(name), ["list", *(check.expect(scope, each, NUMBER).code for each in given)]], NUMBER)
    return rows.function(scope, name, hint, *given)


def _position(scope: Scope, name: Any, hint: Type | None, sought: Any, items: Any) -> Typed:
    among = check.infer_list(scope, items)
    item = check.infer(scope, sought, among.type)
    if (shared := comparable(scope, item.type, among.type.element)) is None:
        return check.require(scope, sought, item, among.type.element)
    return Typed(["position", convert(scope, item, shared).code, convert(scope, among, list_of(shared)).code], NUMBER)


def _step(scope: Scope, name: Any, hint: Type | None, node: Any) -> Typed:
    option = check.infer(scope, node, hint)
    if option.type.name in scope.model.choices:
        return Typed(
            [str(name), ["const", list(scope.model.choices[option.type.name].written)], option.code], option.type
        )
    if option.type == BROKEN:
        return WRONG
    return scope.error(
        node,
        "wrong-type",
        say("`{name}` steps through the options of a choice.", name=name),
        say("For a number, add or take 1."),
    )


def _named(scope: Scope, node: Any, what: str, among: Any) -> str | None:
    """An argument that is the bare name of something declared."""
    if node.data != "word":
        scope.error(
            node,
            "wrong-type",
            say("The name of a {what} is needed here.", what=what),
            say("Write one of: {among}.", among=", ".join(among)),
        )
    elif node.children[0] not in among:
        scope.unknown(node.children[0], what, among)
    else:
        scope.note(node.children[0], among[node.children[0]])
        return str(node.children[0])
    return None


def piece(scope: Scope, node: Any, value: Typed) -> Typed:
    """The value, if it is a piece or a list of pieces."""
    item = value.type.element
    if item == BROKEN:
        return WRONG
    if item.name not in scope.model.kinds:
        return scope.error(
            node,
            "wrong-type",
            say("This is {type}, but a piece is needed.", type=value.type.described()),
            say("Name a piece."),
        )
    exact = Type(item.name)
    return check.require(scope, node, value, list_of(exact) if value.type.is_list else exact)


def one_piece(scope: Scope, node: Any, value: Typed) -> Typed:
    value = piece(scope, node, value)
    return check.require(scope, node, value, value.type.element)


def _holder(scope: Scope, name: Any, hint: Type | None, inner: Any, outer: Any) -> Typed:
    held, kind = (
        one_piece(scope, inner, check.infer(scope, inner)),
        _named(scope, outer, say("kind"), scope.visible(scope.model.kinds)),
    )
    return _in_game(scope, name, Typed(["holder", held.code, kind], Type(kind))) if kind else WRONG


def _copies(scope: Scope, name: Any, hint: Type | None, node: Any) -> Typed:
    card = check.infer(scope, node)
    if card.type.name not in scope.model.kinds:
        return (
            piece(scope, node, card) if not card.type.is_list else check.require(scope, node, card, card.type.element)
        )
    return _in_game(scope, name, Typed(["copies", card.code], list_of(Type(card.type.name))))


def _catalogue(scope: Scope, name: Any, hint: Type | None, node: Any) -> Typed:
    kind = _named(scope, node, say("kind"), scope.visible(scope.model.kinds))
    return Typed(["catalogue", kind], list_of(scope.model.design_type(kind))) if kind else WRONG


def _playing(scope: Scope, name: Any, hint: Type | None, node: Any) -> Typed:
    variants = scope.visible(scope.model.variants) if scope.layer.rank or scope.layer.variant else {}
    return Typed(["playing", _named(scope, node, say("variant"), variants)], SWITCH)


def _along(scope: Scope, name: Any, hint: Type | None, start: Any, other: Any, along: Any) -> Typed:
    """`distance` and `connected`, which go from piece to piece along a field."""
    origin = one_piece(scope, start, check.infer(scope, start))
    if origin.type == BROKEN or not _named(
        scope, along, say("field of {type}", type=origin.type), scope.visible(scope.model.members(origin.type.name))
    ):
        return WRONG
    slot, (field,), pieces = scope.fresh(), along.children, list_of(origin.type)
    neighbours = names.member(scope, Typed(["local", slot], origin.type), field, str(field), check.type_of)
    second = (check.expect if name == "distance" else check.expect_list)(scope, other, origin.type)
    code = [str(name), slot, origin.code, second.code, check.require(scope, along, neighbours, pieces).code]
    return Typed(code, NUMBER if name == "distance" else pieces)


def secret(scope: Scope, node: Any) -> tuple[Typed, str | None]:
    """What can be known: pieces, or one field of them. `x.zone` means the pieces in the zone."""
    if node.data == "dot" and not names.qualified(scope, *node.children):
        owner, name = node.children
        pieces = check.owner_of(scope, owner, str(name))
        field = names.find_member(scope, pieces.type.element.name, str(name))
        if pieces.type == BROKEN or (isinstance(field, Field) and _is_a_fact(scope, field)):
            scope.note(name, field)
            return piece(scope, owner, pieces), field.key if field else None
    return piece(scope, node, check.infer(scope, node)), None


def _is_a_fact(scope: Scope, field: Field) -> bool:
    """A changing field that points to a piece stands for that piece, as a zone does."""
    return field.role == "printed" or (field.role == "changing" and field.type.element.name not in scope.model.kinds)


def _knows(scope: Scope, name: Any, hint: Type | None, *given: Any) -> Typed:
    viewer = one_piece(scope, given[0], check.infer(scope, given[0])).code if name == "knows" else ["const", None]
    what, field = secret(scope, given[-1])
    return _in_game(scope, name, Typed(["knows", viewer, one_piece(scope, given[-1], what).code, field], SWITCH))


def _in_game(scope: Scope, name: Any, value: Typed) -> Typed:
    return names.too_early(scope, name) if scope.fixed else value


# What lowers each, and its parameters as messages and editors name them.
FUNCTIONS: dict[str, tuple[Callable[..., Typed], str]] = {
    "count": (by_its_row, "list"),
    "sum": (_of_numbers, "numbers"),
    "min": (_of_numbers, "numbers"),
    "max": (_of_numbers, "numbers"),
    "odds": (by_its_row, "wanted, drawn, good, total"),
    "first": (by_its_row, "list"),
    "last": (by_its_row, "list"),
    "random": (by_its_row, "list"),
    "distinct": (by_its_row, "list"),
    "reversed": (by_its_row, "list"),
    "top": (by_its_row, "number, list"),
    "remainder": (by_its_row, "list, taken"),
    "position": (_position, "item, list"),
    "next": (_step, "option"),
    "previous": (_step, "option"),
    "holder": (_holder, "piece, kind"),
    "copies": (_copies, "card"),
    "catalogue": (_catalogue, "kind"),
    "distance": (_along, "start, goal, field"),
    "connected": (_along, "start, among, field"),
    "spot": (by_its_row, "column, row"),
    "column_of": (by_its_row, "spot"),
    "row_of": (by_its_row, "spot"),
    "supply": (tokens.supply, "token"),
    "playing": (_playing, "variant"),
    "known": (_knows, "piece"),
    "knows": (_knows, "knower, piece"),
    "notices": (by_its_row, "seat, piece"),
}
