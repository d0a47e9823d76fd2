"""The check on loading. A table that passes it can be linked and played without an exception of Python's."""

from collections.abc import Sequence
from typing import NamedTuple

from .code_check import CodeCheck, Scope, Unit, default_of, mismatch
from .damage import Damage, Path, require
from .declarations import Declarations
from .depth import allow
from .fitting import DECLARED, NOTHING, SEAT, SWITCH, Type, parsed, substituted
from .hints import check_hints
from .outline import TABLE, places_of_code
from .shapes import Locals, Place
from .types import Code, Json


def check_table(table: Json) -> Declarations:
    """Raises Damage."""
    TABLE.check(table, table)
    declared = Declarations(table)
    check_hints(declared)
    Places(declared).check()
    return declared


class Owner(NamedTuple):
    """What a piece of code belongs to."""

    key: str
    params: Sequence[Type] = ()
    declared: Type = NOTHING  # the type that the table declares there


class Places:
    """Checks each piece of code with the locals and the type that the outline gives it."""

    def __init__(self, declared: Declarations) -> None:
        self.declared, self.table, self.types = declared, declared.table, declared.types
        self.code = CodeCheck(declared)
        self._guarded: Scope = {}  # in which the condition of the latest rule holds

    def check(self) -> None:
        of_questions: dict[str, list[Place]] = {}
        for place in places_of_code(self.table):
            if place.path[0] == "shows" and str(place.path[1]).startswith("questions."):
                of_questions.setdefault(str(place.path[1]), []).append(place)
            else:
                self._check(place)
        # Only an `ask` tells the parameters of a question. What nothing asks is never evaluated.
        for key, params in self.code.questions:
            require(key in of_questions or key not in self.table["shows"], "it is no question", "shows", key)
            for place in of_questions.get(key, ()):
                self._check(place, params)
        self._check_purse()
        self._add_uses_of_rules()
        allow(self.code.uses.deepest())

    def _check(self, place: Place, asked_with: Sequence[Type] | None = None) -> None:
        code, path = self.code, place.path
        try:
            owner = self._owner(path, asked_with)
            code.unit = Unit(owner.key, is_printed=path[0] == "fields", may_use_chance=not place.gives)
            code.assignable = {}
            # The search for moves has a loop for each parameter.
            level = len(owner.params) if path[0] == "actions" else 0
            if place.locals is Locals.RULE:
                self._check_rule(place, owner, self.table["rules"][path[1]])
            else:
                self._check_code(place, owner, self._scope(place, owner), level)
        except Damage as damage:
            raise damage.below(*path) from None
        code.uses.reaches(owner.key, code.unit.deepest)

    def _check_code(self, place: Place, owner: Owner, scope: Scope, level: int = 0) -> None:
        if not place.gives:
            self.code.block(place.code, scope, level)
            return
        given, wanted, bound = (
            self.code.infer(place.code, scope, level),
            parsed(place.gives),
            {DECLARED: owner.declared},
        )
        if not self.types.matches(given, wanted, bound):
            raise mismatch(place.code, given, substituted(wanted, bound))

    def _owner(self, path: Path, asked_with: Sequence[Type] | None) -> Owner:
        params, results = self.declared.params, self.declared.results
        section, name, whole = path[0], str(path[1]), "/".join(map(str, path))
        if section == "kinds":
            return Owner(whole, [name], name)
        if section == "fields":
            return Owner(default_of(name), params[name], results[name])
        if section == "values":
            return Owner(name, params[name], results[name])
        if section == "rules":
            target = self.table["rules"][path[1]]["target"]
            return Owner(whole, params[target], results.get(target, NOTHING))
        if section == "shows":
            require(asked_with is not None or name in params, "there is no such action or event")
            type_ = self.types.named[self.table["shows"][name][path[2]][1]]
            return Owner(whole, params[name] if asked_with is None else asked_with, type_)
        own = params.get(f"{section}.{name}", ())
        if path[2:3] != ("params",):
            return Owner(whole, own)
        # `from` lists what a parameter can be, or what it can hold.
        written = self.table["actions"][name]["params"][path[3]]["type"]
        return Owner(whole, own, self.types.named[written.removeprefix("list of ")])

    def _scope(self, place: Place, owner: Owner) -> Scope:
        scope: Scope = {}
        if place.locals is Locals.SEAT:
            scope[0] = SEAT
        elif place.locals is not Locals.NONE:
            scope.update(enumerate(owner.params))
        if place.locals is Locals.EARLIER_PARAMS:
            scope.update(dict.fromkeys(range(int(place.path[3]), len(owner.params) - 1)))
        return scope

    # Rules

    def _check_rule(self, place: Place, owner: Owner, rule: Json) -> None:
        """The outline has a rule's condition before the rest of it."""
        code, target = self.code, rule["target"]
        if place.path[2] == "when":
            self._guarded = self._check_condition(place.code, self._scope_of_rule(rule, owner.params))
            return
        code.unit.is_guessing = target == "flow.guessing"
        code.unit.may_cancel = rule["effect"] == "before" and not target.startswith("flow.")
        if rule["effect"] == "before" and target.startswith("events."):
            code.assignable = dict(enumerate(owner.params))
        self._check_code(place, owner, self._guarded)

    def _scope_of_rule(self, rule: Json, params: Sequence[Type]) -> Scope:
        scope: Scope = {}
        scope.update(enumerate(params))
        scope[own := len(params)] = card = self.declared.entries.get(rule.get("entry", ""))
        if card and "self" in rule:
            scope[rule["self"]] = self.types.narrowed(params[rule["self"]], card)
        for index, type_ in enumerate(rule.get("lasting", ())):
            scope[own, index] = self.types.named[type_]
        return scope

    def _check_condition(self, test: Code, scope: Scope) -> Scope:
        """It starts with what the parameters must be equal to, which tells their kinds too."""
        parts = test[1:] if test[:1] == ["and"] else [test]
        for number, part in enumerate(parts, 1):
            self.code.expect(part, SWITCH, scope, 1)
            scope = self.code.narrowed(part, scope)
            if part[0] == "==" and number < len(parts):
                param = part[1][1] if part[1][0] == "design" else part[1]
                if (kind := self.code.infer(part[2], scope, 2)) in self.declared.lineage:
                    scope = self.code.found_to_be(param, kind, scope)
        return scope

    def _add_uses_of_rules(self) -> None:
        uses, kinds = self.code.uses, self.table["kinds"]
        for key, field in self.table["fields"].items():
            if "default" in field:
                uses.add(key, default_of(key), 0)
        for index, rule in enumerate(self.table["rules"]):
            if "entry" in rule and "self" not in rule:
                lineage = self.declared.lineage[self.declared.entries[rule["entry"]]]
                if kind := next((each for each in lineage if "in_play" in kinds[each]), None):
                    uses.add(f"rules/{index}/when", f"kinds/{kind}/in_play", 2)
            if rule["effect"] == "modify":
                uses.add(rule["target"], f"rules/{index}/when", 1)
                uses.add(rule["target"], f"rules/{index}/amount", 1)

    def _check_purse(self) -> None:
        if purse := self.table["flow"].get("purse"):
            is_changing = purse[0] == "field" and self.table["fields"][purse[1]]["role"] == "changing"
            require(is_changing, "it is no field that changes", "flow", "purse")
