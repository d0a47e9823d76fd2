"""Checks effects and lowers them. A statement becomes `[operation, site, ...]`."""

from collections.abc import Callable
from typing import Any

from ..diagnostics import nearest
from ..messages import say
from ..model import Field, Formula
from ..reading.tree import Text
from ..types import BROKEN, NOTHING, NUMBER, SEAT, SWITCH, Type, list_of
from . import dice, functions, making, picking, rows, rules, secrets, teams, tokens
from . import expressions as check
from .parser import parse
from .scope import WRONG, Scope, Typed

# What a statement gives: its code without the site, or None if it is wrong, and the scope for those after it.
Lowered = tuple[list[Any] | None, Scope]
# In place of an operation, before whole statements that stand for one of the DSL.
SEVERAL = "several"


def lower_effects(scope: Scope, text: Text | None) -> list[Any]:
    if text is None or (tree := parse(text, "effects", scope.model.report)) is None:
        return []
    return block(scope.but(text=text), tree)


def block(scope: Scope, node: Any) -> list[Any]:
    statements, scope = [], scope.but(effects=True)
    for statement in node.children if node is not None else ():
        site = scope.site(statement)
        lower: Callable[..., Lowered] = FORMS.get(statement.data, _by_its_row)
        code, scope = lower(scope, statement, *statement.children)
        if code and code[0] == SEVERAL:
            statements += code[1:]
        elif code:
            statements.append([code[0], site, *code[1:]])
    return statements


def _by_its_row(scope: Scope, node: Any, *given: Any) -> Lowered:
    return rows.effect(scope, str(node.data), given), scope


# Control


def _conditional(scope: Scope, node: Any, test: Any, then: Any, otherwise: Any) -> Lowered:
    branches = [block(check.narrowed(scope, test, holds), part) for holds, part in ((True, then), (False, otherwise))]
    return ["if", check.condition(scope, test), *branches], scope


def _for_each(scope: Scope, node: Any, name: Any, items: Any, test: Any, body: Any) -> Lowered:
    among = check.infer_list(scope, items)
    inner, slot = scope.bind(name, among.type.element)
    if test is None:
        statements = block(inner, body)
    else:
        statements = [
            ["if", scope.site(test), check.condition(inner, test), block(check.narrowed(inner, test), body), []]
        ]
    return ["for", slot, str(among.type.element), among.code, statements], scope


def _repeat(scope: Scope, node: Any, times: Any, body: Any) -> Lowered:
    turns = ["..", ["const", 1], check.expect(scope, times, NUMBER).code]
    return ["for", scope.fresh(), "number", turns, block(scope, body)], scope


def _until(scope: Scope, node: Any, words: str, test: Any, body: Any) -> Lowered:
    return ["until", check.condition(scope, test), block(scope, body)], scope


def _cancel(scope: Scope, node: Any) -> Lowered:
    if not scope.cancellable:
        scope.error(
            node,
            "misplaced",
            say("Only a `before` trigger can cancel."),
            say("To leave these effects early, write `stop`."),
        )
    return ["cancel"], scope


def invocation(scope: Scope, node: Any, what: str, among: dict[str, Formula]) -> tuple[Formula | None, list[Any]]:
    """`name` or `name(arguments)`: what is named, and the nodes of the arguments."""
    if node.data not in ("word", "call"):
        scope.error(
            node,
            "syntax",
            say("The name of the {what} must come here.", what=what),
            say("Write `name` or `name(...)`."),
        )
        return None, []
    name, *given = node.children
    if not scope.find(among, name):
        scope.unknown(name, what, scope.visible(among))
        return None, []
    scope.note(name, among[name])
    return among[name], given


def _invoke(scope: Scope, node: Any, what: str, among: dict[str, Formula]) -> Lowered:
    formula, given = invocation(scope, node, what, among)
    return ["run", formula.key, check.arguments(scope, formula, node.children[0], given)] if formula else None, scope


def _run(scope: Scope, node: Any, call: Any) -> Lowered:
    name = call.children[0]
    if name in scope.model.events and name not in scope.model.procedures:
        scope.error(
            name,
            "unknown-name",
            say("`{name}` is an event, not a procedure.", name=name),
            say("Write `announce {name}(...)`.", name=name),
        )
        return None, scope
    if name in scope.model.actions and name not in scope.model.procedures:
        message = say("`{name}` is an action, and only a player can take one.", name=name)
        event = nearest(name, scope.model.own_events)
        fix = say("Write `announce {name}(...)`.", name=event) if event else say("Write the effects that it has.")
        scope.error(name, "unknown-name", message, fix)
        return None, scope
    return _invoke(scope, call, say("procedure"), scope.model.procedures)


def _announce(scope: Scope, node: Any, event: Any) -> Lowered:
    return _invoke(scope, event, say("event"), scope.model.own_events)


# Locals and fields


def _let(scope: Scope, node: Any, name: Any, given: Any) -> Lowered:
    value = check.infer(scope, given)
    if value.type.element == NOTHING or value.type.key:
        value = scope.error(
            given,
            "wrong-type",
            say("It cannot be told what `{name}` is to hold.", name=name),
            say("Start it from a real value."),
        )
    inner, slot = scope.bind(name, value.type)
    return ["let", slot, str(value.type), value.code], inner.but(assignable=inner.assignable | {str(name)})


def _assign(scope: Scope, node: Any, target: Any, sign: str, given: Any) -> Lowered:
    place = check.infer(scope, target)
    if sign == "=":
        value = check.expect(scope, given, place.type) if place.type != BROKEN else WRONG
    else:
        value = check.require(scope, given, check.combine(scope, target, place, sign[0], given), place.type)
    if place.type == BROKEN:
        return None, scope
    if target.data == "word" and target.children[0] in scope.assignable:
        return ["set_local", place.code[1], value.code], scope
    field = scope.model.fields[place.code[1]] if place.code[0] == "field" else None
    if field and "token" in field.implied:
        return tokens.set_counter(scope, node, field, place.code[2], value.code), scope
    if field and (field.role == "changing" or (scope.guessing and _is_concealed_print(scope, field))):
        return ["set", field.key, place.code[2], value.code], scope
    if field and field.role == "zone":
        fix = say("Move pieces with `put`.")
    elif field or place.code[0] == "value":
        fix = say("Lay a rule over it with `modify`.")
    else:
        fix = say("Change one piece's changing field, or a name that `let` made.")
    scope.error(target, "not-changeable", say("This cannot be given a new value."), fix)
    return None, scope


def _is_concealed_print(scope: Scope, field: Field) -> bool:
    by_variant = any(field.key in fields for fields in scope.model.concealed.values())
    return field.role == "printed" and (by_variant or field.written.get("seen", "open") != "open")


# Pieces and knowledge


def _zone(scope: Scope, node: Any) -> tuple[Field | None, Any]:
    place = check.infer(scope, node)
    field = scope.model.fields[place.code[1]] if place.code[0] == "field" else None
    if field and field.role == "zone":
        return field, place.code[2]
    if place.type != BROKEN:
        members = scope.model.members(place.type.name).values()
        zones = [f"`.{each.name}`" for each in members if isinstance(each, Field) and each.role == "zone"]
        fix = (
            say("Add one of {zones}.", zones=", ".join(zones))
            if zones
            else say("Name one piece's zone, as in `table.deck`.")
        )
        scope.error(node, "wrong-type", say("This is {type}, but a zone is needed.", type=place.type.described()), fix)
    return None, None


def _put(scope: Scope, node: Any, pieces: Any, where: Any, position: Any = None) -> Lowered:
    zone, holder = _zone(scope, where)
    if zone is None:
        return None, scope
    at = ["const", 1] if node.data == "put_on_top" else position and check.expect(scope, position, NUMBER).code
    return ["put", check.expect_list(scope, pieces, zone.type.element).code, zone.key, holder, at], scope


def _make(scope: Scope, node: Any, what: Any, owner: Any, where: Any, name: Any) -> Lowered:
    statements, scope = making.make(scope, node, what, owner, *_zone(scope, where), name)
    return [SEVERAL, *statements], scope


def _roll(scope: Scope, node: Any, given: Any) -> Lowered:
    return dice.roll(scope, node, given), scope


def _shuffle(scope: Scope, node: Any, where: Any) -> Lowered:
    zone, holder = _zone(scope, where)
    return ["shuffle", zone.key, holder] if zone else None, scope


def _pieces(scope: Scope, node: Any) -> Any:
    return check.as_list(functions.piece(scope, node, check.infer(scope, node))).code


def _reveal(scope: Scope, node: Any, what: Any, knowers: Any) -> Lowered:
    pieces, field = functions.secret(scope, what)
    return ["reveal", check.as_list(pieces).code, field, knowers and _pieces(scope, knowers)], scope


# Players


def _ask(scope: Scope, node: Any, who: Any, optional: Any, name: Any, items: Any, test: Any, saying: Any) -> Lowered:
    # These are evaluated each time that the moves are listed, so they may not use chance.
    calm = scope.but(effects=False)
    seat = check.expect(calm, who, SEAT)
    options = check.filtered(calm, name, items, test)[2]
    item = options.type.element
    several = picking.lower_how_many(calm, optional, options.code) if hasattr(optional, "data") else {}
    optional = None if several else optional
    if item in (SWITCH, NOTHING) or item.name == "word":
        scope.error(
            items,
            "wrong-type",
            say("A player picks a piece, an option or a number."),
            say("Declare a choice for the answers."),
        )
    elif optional and item == NUMBER:
        scope.error(
            optional, "wrong-type", say("A number cannot be left out."), say("Offer 0 among the numbers instead.")
        )
    details = question_put(scope, saying) | {"optional": bool(optional)} | several
    inner, slot = scope.bind(name, list_of(item) if several and item != BROKEN else item)
    return ["ask", slot, str(item), seat.code, options.code, details], inner


def _ask_number(scope: Scope, node: Any, who: Any, name: Any, low: Any, high: Any, saying: Any) -> Lowered:
    calm = scope.but(effects=False)
    seat, details = check.expect(calm, who, SEAT), picking.lower_between(calm, low, high) | question_put(scope, saying)
    inner, slot = scope.bind(name, NUMBER)
    return ["ask", slot, "number", seat.code, ["list"], details], inner


def question_put(scope: Scope, saying: Any) -> dict[str, Any]:
    scope = scope.but(effects=False)
    details = {"optional": False, "source": scope.unit.source, "text": "interface.question", "args": []}
    question, given = invocation(scope, saying, say("question"), scope.model.questions) if saying else (None, [])
    if question:
        values = check.arguments(scope, question, saying.children[0], given)
        args = [[key, str(type_), value] for (key, type_), value in zip(question.params.items(), values, strict=True)]
        details |= {"text": f"{question.key}.text", "args": args}
    return details


def _offer(scope: Scope, node: Any, phase: Any, seats: Any) -> Lowered:
    if not scope.find(scope.model.phases, phase):
        scope.unknown(phase, say("phase"), scope.visible(scope.model.phases))
    scope.note(phase, scope.model.phases.get(phase))
    return ["offer", str(phase), check.expect_list(scope, seats, SEAT).code], scope


def _end_turn(scope: Scope, node: Any) -> Lowered:
    if "me" not in scope.names:
        scope.error(
            node,
            "misplaced",
            say("Only an action has a turn to end."),
            say("Move this to the action, or write `end phase`."),
        )
    return ["end_turn", scope.names.get("me", Typed(None, Type("seat"))).code], scope


def _win(scope: Scope, node: Any, seats: Any) -> Lowered:
    return ["win", teams.with_teammates(scope, check.expect_list(scope, seats, SEAT).code)], scope


def _end_game(scope: Scope, node: Any) -> Lowered:
    return ["win", ["list"]], scope


def _lasting(scope: Scope, node: Any, rule: Any, until: Any) -> Lowered:
    return rules.lower_lasting(scope, node, rule, until), scope


# A statement of the grammar that has no function of its name here is lowered by the row of that name.
FORMS: dict[str, Callable[..., Lowered]] = {"put_on_top": _put} | {
    form.__name__[1:]: form
    for form in (
        *(_conditional, _for_each, _repeat, _until, _cancel, _run, _announce, _let, _assign, _put, _shuffle),
        *(_make, _roll, _reveal, _ask, _ask_number, _offer, _end_turn, _win, _end_game, _lasting),
    )
}
FORMS |= secrets.FORMS
