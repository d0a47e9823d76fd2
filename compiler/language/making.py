"""Lowers `make`: it takes the first copy that is spare, brings it into the game, and puts it in its zone."""

from typing import Any

from ..messages import say
from ..model import Field
from ..types import BROKEN, SEAT, Type
from . import expressions as check
from . import names
from .scope import WRONG, Scope, Typed


def make(
    scope: Scope, node: Any, what: Any, owner: Any, zone: Field | None, holder: Any, name: Any
) -> tuple[list[list[Any]], Scope]:
    """Its statements, and the scope for those after it."""
    card = _of_the_kind(scope, what) or check.infer(scope, what, zone.type.element if zone else None)
    if zone is None or zone.type == BROKEN or not _can_be_made(scope, what, card, zone.type.element.name):
        return [], scope.bind(name, BROKEN)[0] if name else scope
    kind, site = card.type.name, scope.site(node)
    spare = ["first", _owned(scope, what, owner, kind, ["spare", zone.key, card.code])]
    inner, slot = scope.bind(name, Type(kind)) if name else (scope, scope.fresh())
    piece = ["local", slot]
    statements: list[list[Any]] = [["make", site, piece], ["put", site, ["list", piece], zone.key, holder, None]]
    if name:
        return [["let", site, slot, kind, spare], *statements], inner
    return [["for", site, slot, kind, ["list", spare], statements]], scope


def _of_the_kind(scope: Scope, node: Any) -> Typed | None:
    """Rules cannot mention a set's ids, so a kind's name stands for its one entry that is made."""
    model, name = scope.model, node.children[0] if node.data == "word" else ""
    kind = scope.find(model.kinds, name)
    if not kind or name in scope.names or scope.find(model.values, name) or any(names.ids(scope, name)):
        return None
    scope.note(name, kind)
    made = [entry for entry in model.entries_of(name) if model.limit_of(entry)]
    if not model.top.rank:  # the rules are checked without a set
        return Typed(["first", ["catalogue", str(name)]], model.design_type(str(name)))
    if len(made) != 1:
        message = say(
            "This needs exactly one {kind} with `made`, and the set has {count}.",
            kind=model.word_for(name),
            count=len(made),
        )
        scope.error(node, "wrong-type", message, say("Give `made` to one entry, or choose one from `catalogue(...)`."))
        return WRONG
    return Typed(["entry", made[0].key], model.design_type(str(name)))


def _can_be_made(scope: Scope, node: Any, card: Typed, kind: str) -> bool:
    model = scope.model
    if card.type == BROKEN or check.require(scope, node, card, Type(kind, design=True)).type == BROKEN:
        return False
    if card.code[0] == "entry":
        candidates = [each for each in model.entries_of(card.type.name) if each.key == card.code[1]]
        if any(map(model.limit_of, candidates)):
            return True
    elif card.type.name in model.kinds and model.kinds[card.type.name].trait("copies"):
        return True
    fix = say("Give its kind `copies: yes`, and its entry `made` with how many there can be at once.")
    scope.error(node, "wrong-type", say("This is not a piece that is made during play."), fix)
    return False


def _owned(scope: Scope, what: Any, owner: Any, kind: str, spare: Any) -> Any:
    """Those of the spare copies that are the owner's."""
    word, has_owner = scope.model.word_for(kind), scope.model.kinds[kind].trait("per_seat")
    if has_owner and owner is None:
        message = say("Each {kind} belongs to a seat.", kind=word)
        scope.error(what, "wrong-arguments", message, say("Say whose it is, as in `make ... for me in ...`."))
    elif owner is not None and not has_owner:
        message = say("No {kind} belongs to a seat.", kind=word)
        scope.error(owner, "wrong-arguments", message, say("Leave out `for` and the seat."))
    elif has_owner:
        # It is compared with each copy's owner, so it may not use chance.
        seat, slot = check.expect(scope.but(effects=False), owner, SEAT), scope.fresh()
        return ["those", slot, spare, ["==", ["owner", ["local", slot]], seat.code]]
    return spare
