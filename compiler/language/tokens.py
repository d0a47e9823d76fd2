"""Lowers what reads and changes tokens. A supply is not stored: it is what the counters leave of its size."""

from typing import Any

from vlastovka.runtime.engine.table.code import walk

from ..messages import say
from ..model import Field
from ..types import NUMBER, Type
from . import names
from .scope import Scope, Typed


def supply(scope: Scope, name: Any, hint: Type | None, node: Any) -> Typed:
    known = {each.name: each for each in scope.visible(scope.model.fields).values() if "token" in each.implied}
    if node.data != "word":
        fix = say("Write `{name}({params})`.", name=name, params=next(iter(known), "token"))
        return scope.error(node, "wrong-type", say("The name of a {what} is needed here.", what=say("token")), fix)
    (token,) = node.children
    if token not in known:
        return scope.unknown(token, say("token"), known)
    scope.note(token, known[token])
    if "supply" not in known[token].implied:
        message = say("`{name}` is unlimited, so its supply cannot be counted.", name=token)
        return scope.error(token, "wrong-type", message, say("Write how many there are in place of `unlimited`."))
    return names.too_early(scope, name) if scope.fixed else Typed(_left(scope, known[token]), NUMBER)


def _left(scope: Scope, token: Field) -> Any:
    left: Any = ["const", token.implied["supply"]]
    for field in sorted(scope.model.tokens(token.name), key=lambda field: field.key):
        if scope.model.kinds[field.kind].written.get("single"):
            taken: Any = ["field", field.key, ["entry", field.kind]]
        else:
            slot = scope.fresh()
            taken = ["sum", ["each", slot, ["pieces", field.kind], ["field", field.key, ["local", slot]]]]
        left = ["-", left, taken]
    return left


def set_counter(scope: Scope, node: Any, token: Field, piece: Any, wanted: Any) -> list[Any]:
    """The statement that brings a counter as near to a number as 0 and the supply allow."""
    if any(part[0] == "random" for part in walk(piece)):  # it is read twice, and must be the same piece
        slot = scope.fresh()
        op, *rest = set_counter(scope, node, token, ["local", slot], _with(wanted, piece, ["local", slot]))
        return ["for", slot, token.kind, ["list", piece], [[op, scope.site(node), *rest]]]
    if "supply" in token.implied:
        wanted = ["min", ["list", wanted, ["+", ["field", token.key, piece], _left(scope, token)]]]
    return ["set", token.key, piece, ["max", ["list", ["const", 0], wanted]]]


def _with(code: Any, old: Any, new: Any) -> Any:
    """`+=` puts the very code of its piece into the value."""
    if code is old:
        return new
    return [_with(part, old, new) for part in code] if isinstance(code, list) else code
