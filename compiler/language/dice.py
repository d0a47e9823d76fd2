"""Lowers `roll` to what an author could write with `for` and `random`."""

from typing import Any

from ..messages import say
from ..types import BROKEN
from . import expressions as check
from . import functions, names
from .scope import Scope


def roll(scope: Scope, node: Any, given: Any) -> list[Any] | None:
    dice = check.as_list(functions.piece(scope, given, check.infer(scope, given)))
    if dice.type.element == BROKEN:
        return None
    kind = dice.type.element.name
    if not scope.model.kinds[kind].trait("faces"):
        message = say("This is {type}, but a die is needed.", type=dice.type.element.described())
        scope.error(given, "wrong-type", message, say("Give the kind `faces`, as in `faces: 1..6`."))
        return None
    slot, site = scope.fresh(), scope.site(node)
    die = ["local", slot]
    faces, face, kept = (names.find_member(scope, kind, name) for name in ("faces", "face", "kept"))
    if not (faces and face and kept):  # reported where the kind is declared
        return None
    throw = ["set", site, face.key, die, ["random", ["field", faces.key, die]]]
    return ["for", slot, kind, dice.code, [["if", site, ["not", ["field", kept.key, die]], [throw], []]]]
