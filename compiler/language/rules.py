"""Checks and lowers the rules that lie over a game: forbid, waive, modify, and triggers.

A rule's locals are the parameters of its target, then the card that it is printed on.
"""

from dataclasses import dataclass
from typing import Any

from lark import Token, Tree

from ..messages import either, say
from ..model import Field, Formula, Json
from ..reading.tree import Text
from ..types import BROKEN, NUMBER, Type
from . import effects, names
from . import expressions as check
from .parser import parse
from .scope import Scope, Typed, Unit

LIST_CHANGES = ("with", "without")


@dataclass
class Target:
    key: str
    params: dict[str, Type]
    matchers: list[Any]  # what the first parameters must be equal to
    type: Type = BROKEN  # of a value
    sort: str | None = None  # a narrower kind than the one that has the field

    def values(self, scope: Scope) -> list[Typed]:
        given = zip(self.matchers, self.params.values(), strict=False)
        return [check.infer(scope, matcher, type_) for matcher, type_ in given]


def lower_rules(scope: Scope, text: Text, origin: Json, this: Type | None = None) -> None:
    """Adds the rules of a text to the model. `origin` says which variant, scenario or entry they belong to."""
    if (tree := parse(text, "rules", scope.model.report)) is None:
        return
    scope = scope.but(text=text)
    for node in tree.children:
        written = node.children[0] if node.data == "standing_rule" else node  # type: ignore[union-attr]
        id_ = scope.site(written)
        inner = scope.but(unit=Unit(id_, scope.unit.source), names={"this": Typed(None, this)} if this else {})
        if target := _target(inner, written):
            rule = _printed_rule(inner, written, target, this)
            scope.model.rules.append({"id": id_, "source": scope.unit.source, **origin, **rule})


def _printed_rule(scope: Scope, node: Any, target: Target, this: Type | None) -> Json:
    own = len(target.params)
    scope.unit.slots = own + 1
    scope = scope.but(names={"this": Typed(["local", own], this)} if this else {})
    matches = dict(enumerate(target.values(scope)))
    about_itself = [slot for slot, value in matches.items() if value.code == ["local", own]]
    return _rule(scope, node, target, matches, about_itself[0] if about_itself else None)


def lower_lasting(scope: Scope, node: Any, written: Any, until: Any) -> list[Any] | None:
    """`RULE until EVENT`. The effect keeps what stands in the rule's brackets, and the locals that the rest names."""
    id_, target, closing = scope.site(written), _target(scope, written), _happening(scope, until)
    if closing and closing.key in ("flow.waiting", "flow.guessing"):
        scope.error(
            until, "misplaced", say("A rule cannot last until this."), say("Name an event or an action of the game.")
        )
    if target is None or closing is None:
        return None
    rest = [part for part in written.children if isinstance(part, Tree) and part is not _parts(written)[0]]
    words = [part.children[0] for tree in rest for part in tree.find_data("word")]
    for word in words:
        if word in scope.names and word in target.params:
            fix = say("Give the outer one another name first, as in `let my_{word} = {word}`.", word=word)
            scope.error(
                word, "ambiguous-name", say("`{word}` is known here already, and the rule has one too.", word=word), fix
            )
    locals_ = {name: value for name, value in scope.names.items() if name in words}
    kept = [*locals_.values(), *target.values(scope)]

    own = len(target.params)
    captured = [Typed(["captured", own, index], value.type) for index, value in enumerate(kept)]
    inner = scope.but(unit=Unit(id_, scope.unit.source, own + 1), effects=False)
    inner = inner.but(names=dict(zip(locals_, captured, strict=False)))
    rule = _rule(inner, written, target, dict(enumerate(captured[len(locals_) :])))
    types = [str(value.type) for value in kept]
    scope.model.rules.append({"id": id_, "source": scope.unit.source, "lasting": types, "until": closing.key, **rule})

    given = zip(closing.matchers, closing.params.values(), strict=False)
    args = [check.expect(scope, matcher, type_).code for matcher, type_ in given]
    return ["lasting", id_, ["list", *(value.code for value in kept)], closing.key, ["list", *args]]


def _effect(node: Any) -> str:
    return str(node.children[0] if node.data == "trigger" else node.data)


def _parts(node: Any) -> list[Any]:
    """The nodes of a rule's target and of its condition."""
    parts: list[Any] = node.children
    return {"forbid": parts[0:2], "modify": parts[1::2]}.get(node.data, parts[1:3])


def _rule(scope: Scope, node: Any, target: Target, matches: dict[int, Typed], itself: int | None = None) -> Json:
    """`matches` has what the first parameters must equal, and `itself` says which of them is the card."""
    effect, test = _effect(node), _parts(node)[1]
    rule: Json = {"effect": effect, "target": target.key} | ({} if itself is None else {"self": itself})
    params, conditions = {}, [["is", ["local", 0], target.sort]] if target.sort else []
    for slot, (name, type_) in enumerate(target.params.items()):
        params[name] = Typed(["local", slot], type_)
        if value := matches.get(slot):
            match = check.equality(scope, target.matchers[slot], "==", params[name], value)
            conditions += [match.code] if slot != itself else []
            if scope.model.is_a(value.type.name, type_.name):
                params[name] = Typed(["local", slot], Type(value.type.name, design=type_.design))

    scope = scope.but(names=scope.names | params, assignable=frozenset())
    rule["when"] = ["and", *conditions, check.condition(scope, test)]
    scope = check.narrowed(scope, test)
    if effect == "waive":
        rule["requirement"] = _requirement(scope, node.children[0], target)
    elif effect == "modify":
        rule |= _change(scope, node.children[2], target.type)
    elif effect != "forbid":
        scope = scope.but(guessing=target.key == "flow.guessing")
        if effect == "before" and not target.key.startswith("flow."):
            of_event = target.key.startswith("events.")
            scope = scope.but(cancellable=True, assignable=frozenset(target.params if of_event else ()))
        rule["does"] = effects.block(scope, node.children[3])
    return rule


def _target(scope: Scope, node: Any) -> Target | None:
    effect, named = _effect(node), _parts(node)[0]
    if effect in ("on", "before"):
        return _happening(scope, named)
    if effect != "modify":
        return _invoked(scope, named, say("action"), scope.model.actions)
    if node.children[0] is None:
        return _member(scope, *named.children) if named.data == "dot" else _value(scope, named)
    if action := _invoked(scope, named, say("action"), scope.model.actions):
        if "purse" not in scope.model.positions:
            scope.error(
                node, "misplaced", say("In this game no action has a cost."), say("Declare `payment` in the rules.")
            )
        return Target(f"{action.key}.cost", action.params, action.matchers, NUMBER)
    return None


def _invoked(scope: Scope, node: Any, what: str, among: dict[str, Formula]) -> Target | None:
    formula, given = effects.invocation(scope, node, what, among)
    if formula is None:
        return None
    if len(given) > len(formula.params.keys() - {"me"}):
        scope.error(
            node,
            "wrong-arguments",
            say("`{name}` is given too much in its brackets.", name=formula.name),
            say("It is {form}.", form=names.signature(formula)),
        )
        return None
    return Target(formula.key, formula.params, given)


def _happening(scope: Scope, node: Any) -> Target | None:
    return _invoked(scope, node, say("event or action"), scope.model.events | scope.model.actions)


def _value(scope: Scope, node: Any) -> Target | None:
    values = {name: value for name, value in scope.model.values.items() if "." not in name}
    word = str(node.children[0]) if node.data == "word" else ""
    if word not in values and (fields := _printed_fields_called(scope, word)):
        fix = say("Say whose it is: {fields}.", fields=either(fields))
        scope.error(node, "unknown-name", say("`{name}` is a field.", name=word), fix)
        return None
    if target := _invoked(scope, node, say("value"), values):
        target.type = check.type_of(scope, values[target.key], node)
    return target


def _printed_fields_called(scope: Scope, name: str) -> list[str]:
    fields = (scope.model.members(kind).get(name) for kind in scope.visible(scope.model.kinds))
    return sorted({f"`{each.key}`" for each in fields if isinstance(each, Field) and each.role == "printed"})


def _member(scope: Scope, owner: Any, name: Any) -> Target | None:
    """`kind.field` is that field of every piece of the kind, and `piece.field` of one."""
    word = str(owner.children[0]) if owner.data == "word" else ""
    whole_kind = scope.find(scope.model.kinds, word) is not None and word not in scope.names
    type_ = Type(word) if whole_kind else check.owner_of(scope, owner, str(name)).type
    if type_ == BROKEN:
        return None
    found = names.find_member(scope, type_.name, str(name))
    if found is None:
        scope.unknown(
            name,
            say("field of {kind} called", kind=scope.model.word_for(type_.name)),
            scope.visible(scope.model.members(type_.name)),
        )
        return None
    scope.note(name, found)
    if isinstance(found, Field) and found.role != "printed":
        scope.error(
            name,
            "not-changeable",
            say("`{name}` changes during the game, so it cannot be modified.", name=name),
            say("Set it in an effect."),
        )
        return None
    result = found.type if isinstance(found, Field) else check.type_of(scope, found, name)
    kind = found.key.partition(".")[0]
    if whole_kind:
        scope.note(owner.children[0], scope.model.kinds[word])
        return Target(found.key, {word: Type(word)}, [], result, word if word != kind else None)
    return Target(found.key, {kind: Type(kind)}, [owner], result)


def _requirement(scope: Scope, name: Any, target: Target) -> str:
    action = scope.model.actions[target.key.partition(".")[2]]
    known = action.written.get("requires", {})
    scope.note(name, scope.model.part(action, name))
    if name not in known:
        scope.unknown(name, say("requirement"), known)
    return str(name)


def _change(scope: Scope, node: Any, type_: Type) -> Json:
    change = " ".join(each for each in node.children if isinstance(each, Token))
    given = node.children[-1]
    if type_ != BROKEN and change != "to" and (not type_.is_list if change in LIST_CHANGES else type_ != NUMBER):
        fix = (
            say("Write `with`, `without` or `to`.")
            if type_.is_list
            else say("Write `by` or `to`.")
            if type_ == NUMBER
            else say("Write `to`.")
        )
        scope.error(
            node,
            "wrong-type",
            say("This value is {type}, so `{change}` cannot change it.", type=type_.described(), change=change),
            fix,
        )
        type_ = BROKEN
    if change == "halved" or type_ == BROKEN:
        return {"change": change, "amount": ["const", 0]}
    amount = check.expect_list(scope, given, type_.element) if type_.is_list else check.expect(scope, given, type_)
    return {"change": change, "amount": amount.code}
