"""Lowers what is picked in one move: several items, an order, or a number between two others."""

import re
from typing import Any

from ..messages import say
from ..model import Json
from ..reading.tree import Text
from ..types import BROKEN, NUMBER, Type
from . import expressions as check
from .parser import parse
from .scope import Scope

KEYS = ("between", "count", "ordered")


def is_picked(type_: Type, written: Json) -> bool:
    return type_.is_list or any(key in written for key in KEYS)


def lower_parameter(scope: Scope, type_: Type, written: Json, is_last: bool, is_correction: bool) -> Json:
    """Its keys in the table, besides its name and its type."""
    model, item = scope.model, type_.element

    def refuse(message: str, fix: str) -> Json:
        model.report.error(written["type"].at, "bad-type", message, fix)
        return {}

    if type_ == BROKEN or item == BROKEN:
        return {}
    if "between" in written and (type_ != NUMBER or "from" in written):
        fix = say("Write {{type: number, between: 0..100}}, without `from`.")
        return refuse(say("`between` gives the bounds of a number."), fix)
    if not type_.is_list and ("count" in written or "ordered" in written):
        fix = say("Write `list of` before the type, or remove them.")
        return refuse(say("`count` and `ordered` are for picking several."), fix)
    if not is_last or "when" in written or is_correction:
        message = say("Only the last parameter can be a list or have `between`, and not with `when` or `correction`.")
        return refuse(message, say("Move it to the end, or `ask` for it in the effects."))
    if "between" in written:
        return {"between": _bounds(scope, written["between"], may_be_one=False)}
    is_listed = (item.name in model.kinds and not item.design) or item.name in model.choices
    if not is_listed and not (item == NUMBER and "from" in written):
        fix = say("Use a kind or a choice. A number needs `from`, as in {{type: number, from: 1..3}}.")
        return refuse(say("The moves for this parameter cannot be listed."), fix)
    lowered: Json = {"ordered": True} if written.get("ordered") else {}
    if "from" in written:
        lowered["from"] = check.lower_expression(scope, written["from"], type_).code
    if "count" in written:
        lowered["count"] = _bounds(scope, written["count"], may_be_one=True)
    return lowered


def _bounds(scope: Scope, text: Text, may_be_one: bool) -> list[Any]:
    """A range is kept as its two ends, so a wide one costs nothing."""
    if (tree := parse(text, "expression", scope.model.report)) is None:
        return ["list"]
    scope, node = scope.but(text=text), tree.children[0]
    if getattr(node, "data", "") == "range":
        return _numbers(scope, *getattr(node, "children", ()))
    if may_be_one and not re.fullmatch(r"\d+ *- *\d+", text):  # `0-2` is meant as a range
        return _numbers(scope, node)
    scope.error(node, "wrong-type", say("A range is needed here."), say("Write its two ends, as in `0..100`."))
    return ["list"]


def _numbers(scope: Scope, *nodes: Any) -> list[Any]:
    return ["list", *(check.expect(scope, node, NUMBER).code for node in nodes)]


def lower_how_many(scope: Scope, node: Any, options: Any) -> Json:
    """What a question for several adds to its details."""
    given = [each for each in node.children if hasattr(each, "data")]
    if node.data == "an_order":
        return {"several": True, "ordered": True, "count": ["list", ["count", options]]}
    if node.data == "up_to":
        return {"several": True, "count": ["list", ["const", 0], *_numbers(scope, *given)[1:]]}
    return {"several": True, "count": _numbers(scope, *given)} if given else {"several": True}


def lower_between(scope: Scope, low: Any, high: Any) -> Json:
    return {"between": _numbers(scope, low, high)}
