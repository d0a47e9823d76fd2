"""Checks and lowers the rules that lie over a game: forbid, waive, modify, and triggers.

A rule's locals are the parameters of its target, then the card that it is printed on.
"""

from dataclasses import dataclass
from typing import Any

from lark import Token

from ..model import Field, Formula, Json
from ..reading.tree import Text
from . import effects, names
from . import expressions as check
from .parser import parse
from .scope import Scope, Typed, Unit
from .types import BROKEN, NUMBER, Type

LIST_CHANGES = ("with", "without")


@dataclass
class Target:
    key: str
    params: dict[str, Type]
    matchers: list[Any]  # what the first parameters must be equal to
    type: Type = BROKEN  # of a value


def lower_rules(scope: Scope, text: Text, origin: Json, this: Type | None = None) -> None:
    """Adds the rules of a text to the model. `origin` says which variant, scenario or entry they belong to."""
    if (tree := parse(text, "rules", scope.model.report)) is None:
        return
    scope = scope.but(text=text)
    for node in tree.children:
        written = node.children[0] if node.data == "standing_rule" else node  # type: ignore[union-attr]
        id_ = scope.site(written)
        outer = {"this": Typed(None, this)} if this else {}
        if rule := _rule(scope.but(unit=Unit(id_, scope.unit.source)), written, outer, lasting=False):
            scope.model.rules.append({"id": id_, "source": scope.unit.source, **origin, **rule})


def lower_lasting(scope: Scope, node: Any, written: Any, until: Any) -> list[Any] | None:
    """`RULE until EVENT`: the rule goes to the table, and the effect keeps the locals that it mentions."""
    words = {str(each) for each in written.scan_values(lambda value: isinstance(value, Token))}
    captured = {name: value for name, value in scope.names.items() if name in words}
    id_ = scope.site(written)
    rule = _rule(scope.but(unit=Unit(id_, scope.unit.source), effects=False), written, captured, lasting=True)
    closing = _happening(scope, until)
    if rule is None or closing is None:
        return None
    given = zip(closing.matchers, closing.params.values(), strict=False)
    args = [check.expect(scope, matcher, type_).code for matcher, type_ in given]
    types = [str(value.type) for value in captured.values()]
    scope.model.rules.append({"id": id_, "source": scope.unit.source, "lasting": types, "until": closing.key, **rule})
    return ["lasting", id_, ["list", *(value.code for value in captured.values())], closing.key, ["list", *args]]


def _rule(scope: Scope, node: Any, outer: dict[str, Typed], lasting: bool) -> Json | None:
    effect = str(node.children[0]) if node.data == "trigger" else str(node.data)
    parts = node.children
    named, test = {"forbid": parts[0:2], "waive": parts[1:3], "modify": parts[1::2]}.get(effect, parts[1:3])
    # The type of what stands before a dot is needed to find the target, and its slot is not yet known.
    target = _target(scope.but(names=outer), node, effect, named)
    if target is None:
        return None

    own = len(target.params)
    scope.unit.slots = own + 1
    outer = {
        name: Typed(["captured", own, index] if lasting else ["local", own], value.type)
        for index, (name, value) in enumerate(outer.items())
    }
    params = {name: Typed(["local", slot], type_) for slot, (name, type_) in enumerate(target.params.items())}
    rule: Json = {"effect": effect, "target": target.key}
    conditions, around = [], scope.but(names=outer)
    for slot, (matcher, (name, param)) in enumerate(zip(target.matchers, list(params.items()), strict=False)):
        value = check.infer(around, matcher, param.type)
        match = check.equality(around, matcher, "==", param, value)
        if value.code == ["local", own] and not lasting and "self" not in rule:
            rule["self"] = slot
        else:
            conditions.append(match.code)
        if scope.model.is_a(value.type.name, param.type.name) and not value.type.design:
            params[name] = Typed(param.code, value.type)

    # `this` always means the card, also in a rule about a value whose own parameter is called so.
    scope = scope.but(
        names=outer | params | {name: outer[name] for name in outer.keys() & {"this"}}, assignable=frozenset()
    )
    rule["when"] = ["and", *conditions, check.condition(scope, test)]
    scope = check.narrowed(scope, test)
    if effect == "waive":
        rule["requirement"] = _requirement(scope, parts[0], target)
    elif effect == "modify":
        rule |= _change(scope, parts[2], target.type)
    elif effect != "forbid":
        changeable = (
            frozenset(target.params) if effect == "before" and target.key.startswith("events.") else frozenset()
        )
        cancellable = effect == "before" and target.key != "flow.setup"
        rule["does"] = effects.block(scope.but(assignable=changeable, cancellable=cancellable), parts[3])
    return rule


def _target(scope: Scope, node: Any, effect: str, named: Any) -> Target | None:
    if effect in ("on", "before"):
        return _happening(scope, named)
    if effect != "modify":
        return _invoked(scope, named, "action", scope.model.actions)
    if node.children[0] is None:
        return _member(scope, *named.children) if named.data == "dot" else _value(scope, named)
    if action := _invoked(scope, named, "action", scope.model.actions):
        if "purse" not in scope.model.positions:
            scope.error(node, "misplaced", "In this game no action has a cost.", "Declare `payment` in the rules.")
        return Target(f"{action.key}.cost", action.params, action.matchers, NUMBER)
    return None


def _invoked(scope: Scope, node: Any, what: str, among: dict[str, Formula]) -> Target | None:
    formula, given = effects.invocation(scope, node, what, among)
    if formula is None:
        return None
    if len(given) > len(formula.params):
        scope.error(
            node,
            "wrong-arguments",
            f"`{formula.name}` is given too much in its brackets.",
            f"It is {names.signature(formula)}.",
        )
        return None
    return Target(formula.key, formula.params, given)


def _happening(scope: Scope, node: Any) -> Target | None:
    return _invoked(scope, node, "event or action", scope.model.events | scope.model.actions)


def _value(scope: Scope, node: Any) -> Target | None:
    values = {name: value for name, value in scope.model.values.items() if "." not in name}
    if target := _invoked(scope, node, "value", values):
        target.type = check.type_of(scope, values[target.key], node)
    return target


def _member(scope: Scope, owner: Any, name: Any) -> Target | None:
    """`kind.field` is that field of every piece of the kind, and `piece.field` of one."""
    word = str(owner.children[0]) if owner.data == "word" else ""
    whole_kind = word in scope.visible(scope.model.kinds) and word not in scope.names
    type_ = Type(word) if whole_kind else check.owner_of(scope, owner, str(name)).type
    if type_ == BROKEN:
        return None
    found = names.find_member(scope, type_.name, str(name))
    if found is None:
        scope.unknown(name, f"field of {type_.name} called", scope.visible(scope.model.members(type_.name)))
        return None
    if isinstance(found, Field) and found.role != "printed":
        scope.error(
            name,
            "not-changeable",
            f"`{name}` changes during the game, so it cannot be modified.",
            "Set it in an effect.",
        )
        return None
    result = found.type if isinstance(found, Field) else check.type_of(scope, found, name)
    kind = found.key.partition(".")[0]
    if whole_kind and kind != word:
        fix = f"Write `modify {kind}.{name} ... when {kind} is {word}`."
        scope.error(owner, "wrong-type", f"`{name}` belongs to every {kind}.", fix)
        return None
    return Target(found.key, {kind: Type(kind)}, [] if whole_kind else [owner], result)


def _requirement(scope: Scope, name: Any, target: Target) -> str:
    known = scope.model.actions[target.key.partition(".")[2]].written.get("requires", {})
    if name not in known:
        scope.unknown(name, "requirement", known)
    return str(name)


def _change(scope: Scope, node: Any, type_: Type) -> Json:
    change = " ".join(each for each in node.children if isinstance(each, Token))
    given = node.children[-1]
    if type_ != BROKEN and change != "to" and (not type_.is_list if change in LIST_CHANGES else type_ != NUMBER):
        fix = (
            "Write `with`, `without` or `to`."
            if type_.is_list
            else "Write `by` or `to`."
            if type_ == NUMBER
            else "Write `to`."
        )
        scope.error(node, "wrong-type", f"This value is {type_.described()}, so `{change}` cannot change it.", fix)
        type_ = BROKEN
    if change == "halved" or type_ == BROKEN:
        return {"change": change, "amount": ["const", 0]}
    amount = check.expect_list(scope, given, type_.element) if type_.is_list else check.expect(scope, given, type_)
    return {"change": change, "amount": amount.code}
