"""Lowers the effects with `secretly` and `whether`. `declarations/secrets.py` adds what they need to the table."""

from collections.abc import Callable
from typing import Any

from ..messages import say
from ..model import Field, Model
from ..types import BROKEN, NUMBER, SEAT, SWITCH, WORD, Type
from . import effects, functions
from . import expressions as check
from .scope import Scope, Typed
from .spare_names import spare_name

ANSWERS = ["yes", "no"]


def passing_field(model: Model, phase: str) -> str:
    """The key of the switch that tells a seat, and no other, that it only passes in this phase."""
    others = {f"passes_{each}" for each in model.phases if each != phase}
    return "seat." + spare_name(f"passes_{phase}", model.members("seat"), others)


def answer_choice(model: Model) -> str:
    return spare_name("yes_or_no", model.kinds, model.choices)


def _in_rules(scope: Scope, node: Any) -> bool:
    """The table gets what these effects need only if its own rules have them."""
    if scope.example:
        message = say("Only the rules can do this, not an example.")
        scope.error(node, "misplaced", message, say("Play the move that leads to it."))
    return not scope.example


def _offer_secretly(scope: Scope, node: Any, phase: Any, seats: Any, among: Any) -> "effects.Lowered":
    """All take the turn, so that waiting for a seat tells nothing. Those who are not meant can only pass."""
    offered, _ = effects.FORMS["offer"](scope, node, phase, seats)
    if not offered or not _in_rules(scope, node):
        return None, scope
    field = passing_field(scope.model, phase)
    takers = check.expect_list(scope, among, SEAT).code if among else ["pieces", "seat"]
    statements = [
        ["secret_turn", scope.site(node), offered[2], field],
        ["offer", scope.site(among or node), str(phase), takers],
        ["secret_turn", scope.site(node), None, field],
    ]
    return ["if", ["const", True], statements, []], scope


def _reveal_secretly(scope: Scope, node: Any, what: Any, knowers: Any) -> "effects.Lowered":
    revealed, _ = effects.FORMS["reveal"](scope, node, what, knowers)
    return revealed and ["reveal_secretly", *revealed[1:]], scope


def _reveal_whether(scope: Scope, node: Any, what: Any, given: Any) -> "effects.Lowered":
    pieces, key = functions.secret(scope, what)
    if pieces.type == BROKEN:
        return None, scope
    if not key or not _can_be_ruled_out(scope.model, field := scope.model.fields[key]):
        message = say("`reveal whether` needs an open printed field with one option, number, word or switch.")
        scope.error(what, "wrong-type", message, say("Name one, as in `reveal whether whom.hand.colour is red`."))
        return None, scope
    # It is evaluated for each piece, so it may not use chance.
    value = check.expect(scope.but(effects=False), given, field.type).code
    piece = ["local", slot := scope.fresh()]
    shown = ["reveal", scope.site(node), ["list", piece], key, None]
    ruled_out = ["rule_out", scope.site(node), ["list", piece], key, value]
    test = ["if", scope.site(node), ["==", ["printed", key, piece], value], [shown], [ruled_out]]
    return ["for", slot, str(pieces.type.element), check.as_list(pieces).code, [test]], scope


def _can_be_ruled_out(model: Model, field: Field) -> bool:
    """What is ruled out must stay true, and a guess must be able to choose its pieces by it."""
    is_plain = field.type in (NUMBER, SWITCH, WORD) or (not field.type.item and field.type.name in model.choices)
    is_concealed = any(field.key in fields for fields in model.concealed.values())
    return is_plain and field.role == "printed" and field.written.get("seen", "open") == "open" and not is_concealed


def _ask_whether(scope: Scope, node: Any, who: Any, name: Any, saying: Any) -> "effects.Lowered":
    _in_rules(scope, node)
    seat, choice = check.expect(scope.but(effects=False), who, SEAT), Type(answer_choice(scope.model))
    question = effects.question_put(scope, saying)
    inner, slot = scope.bind(name, SWITCH)
    # Players pick an option, and the rules read it as a switch.
    agreed = Typed(["==", ["local", slot], ["const", ANSWERS[0]]], SWITCH)
    asked = ["ask", slot, str(choice), seat.code, ["const", ANSWERS], question]
    return asked, inner.but(names=inner.names | {str(name): agreed})


FORMS: dict[str, Callable[..., "effects.Lowered"]] = {
    form.__name__[1:]: form for form in (_offer_secretly, _reveal_secretly, _reveal_whether, _ask_whether)
}
