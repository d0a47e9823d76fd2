"""What allows or refuses a move: its requirements, the rules that forbid or waive, and its cost."""

from ..link.actions import Action, Condition
from ..seat.log import Teller
from ..seat.refusals import FIRST_REQUIREMENT, Judge, Refusal
from ..state.columns import Items, State
from ..table.types import Code, Json
from .bindings import Bindings
from .readings import Reader, Reading
from .record import Record


class NotingJudge(Judge):
    """Keeps which condition or parameter gave a refusal, and for which arguments."""

    def __init__(self, teller: Teller, s: State, seat: int) -> None:
        super().__init__(teller, s, seat)
        self._noted: list[tuple[Refusal, Action, Items]] = []
        self._unoffered: list[tuple[Refusal, Action, int, Items]] = []

    def of_args(self, action: Action, args: Items) -> Refusal | None:
        if refusal := super().of_args(action, args):
            self._noted.append((refusal, action, args))
        return refusal

    def not_offered(self, action: Action, index: int, args: Items, word: str) -> Refusal:
        refusal = super().not_offered(action, index, args, word)
        if "from" in action.params[index]:
            self._unoffered.append((refusal, action, index, (*args, self.seat)))
        return refusal

    def parameter(self, refusal: Refusal) -> tuple[Action, int, Items] | None:
        """The one whose `from` gave the refusal. The arguments end with the seat."""
        return next((each[1:] for each in self._unoffered if each[0] is refusal), None)

    def cause(self, refusal: Refusal) -> tuple[Action, Condition, Items] | None:
        """The arguments end with the seat."""
        for noted, action, args in self._noted:
            if noted is refusal:
                return action, action.conditions[refusal.passed - FIRST_REQUIREMENT], (*args, self.seat)
        return None


class Conditions:
    """Those of one move. Its arguments end with the seat."""

    def __init__(self, reader: Reader, record: Record, action: Action, s: State, args: Items) -> None:
        self.reader, self.record, self.action, self.s, self.args = reader, record, action, s, args
        self.examiner, self.inspector = reader.examiner, reader.inspector
        self.rulebook = reader.linker.rulebook
        self.bindings = Bindings.of(self.examiner.params_of(action.key), args)
        self.declared = self.examiner.program.declaration(action.key)
        self.requirements: dict[str, Code] = dict(self.declared["requires"])

    def tell_allowed(self, parent: Json) -> None:
        for name, test in self.requirements.items():
            self.reader.read(self.record, parent, [test], self.s, self.bindings)
            self._tell_rules(parent, self.waivers(name))
        self._tell_rules(parent, self.rulebook.about(self.action.key, "forbid"))
        self.tell_cost(parent)

    def tell_cost(self, parent: Json) -> None:
        if self.declared["costs"]:
            Reading(self.reader, self.record, parent, self.s).value(f"{self.action.key}.cost", self.args)

    def tell_refused(self, parent: Json, condition: Condition) -> None:
        s = self.s
        if condition.forbidden_by:
            self._tell_rules(parent, [self.forbidding(condition)], with_reasons=True)
        elif test := self.requirement(condition):
            parent["inside"] += self.inspector.reasons(test, s, self.bindings)
            self.reader.read(self.record, parent, [test], s, self.bindings)
            self._tell_rules(parent, self.waivers(condition.requirement))
        else:
            nodes = {"cost": self.action.cost, "purse": self.action.available}
            runner = self.inspector.runner
            values = {name: runner.evaluate(self.action.formulas[node], s, *self.args) for name, node in nodes.items()}
            parent["inside"].append(self.inspector.entry("part", code="cost <= purse", holds=False, values=values))
            self.tell_cost(parent)

    def tell_from(self, parent: Json, index: int) -> None:
        inspector, s, param = self.inspector, self.s, self.action.params[index]
        code = param["from"][1] if param["from"][0] == "distinct" else param["from"]
        site = f"{self.action.key}.{param['name']}.from"
        line = inspector.entry(
            "from",
            site if site in inspector.table.get("positions", {}) else self.action.key,  # older tables lack it
            name=param["name"],
            code=inspector.text(code, self.bindings),
            value=inspector.names.value(s, f"list of {param['type']}", inspector.evaluate(code, s, self.bindings)),
        )
        parent["inside"].append(line)
        line["inside"] += inspector.emptiness([code], s, self.bindings)
        self.reader.read(self.record, line, [code], s, self.bindings)

    def requirement(self, condition: Condition) -> Code | None:
        is_written = condition.site == f"{self.action.key}.{condition.requirement}"
        return self.requirements[condition.requirement] if is_written else None

    def forbidding(self, condition: Condition) -> Json:
        return next(rule for rule in self.rulebook.about(self.action.key, "forbid") if rule["id"] == condition.site)

    def waivers(self, requirement: str) -> list[Json]:
        return [rule for rule in self.rulebook.about(self.action.key, "waive") if rule["requirement"] == requirement]

    def _tell_rules(self, parent: Json, rules: list[Json], with_reasons: bool = False) -> None:
        s, record = self.s, self.record
        for verdict in (each for rule in rules for each in self.examiner.verdicts(rule, s, self.args)):
            rule = verdict.rule
            if verdict.why_not in ("", "condition"):
                self.reader.read(record, parent, [rule["when"]], s, verdict.bindings)
            if not verdict.applies:
                record.miss(parent, verdict, s)
            elif record.has_room(rule["id"]):
                record.answered.add(rule["id"])
                reasons = self.inspector.reasons(rule["when"], s, verdict.bindings) if with_reasons else []
                parent["inside"].append(self.examiner.entry("applied", rule, s, verdict.card) | {"inside": reasons})
