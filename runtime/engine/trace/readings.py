"""The values and fields with modifiers that some code reads, and each modifier's share in them."""

from collections.abc import Sequence
from itertools import islice

from ..cache import Cache
from ..link.rulebook import OPERATIONS
from ..run.functions import FUNCTIONS
from ..run.walks import WALKS
from ..state.columns import Items, State, Value
from ..table.code import expressions_of, walk
from ..table.operations import EXPRESSIONS
from ..table.outline import STAGES
from ..table.types import Code, Json
from .bindings import Bindings
from .inspector import is_repeatable
from .record import Record
from .rules import Examiner
from .unparser import last_name, spelt_value

MOST_TURNS = 200


class Reader:
    """Follows an expression the way that it is evaluated, but only into the parts that can reach a modifier."""

    def __init__(self, examiner: Examiner) -> None:
        self.examiner, self.inspector, self.table = examiner, examiner.inspector, examiner.program.table
        self.linker = examiner.program.linker
        self._leads_to_modifier: Cache[str, bool] = Cache(self._name_leads_to_modifier)
        # By the identity of the code, which is kept so that no other can take it.
        self._worth: dict[int, tuple[Code, bool]] = {}

    def _name_leads_to_modifier(self, name: str) -> bool:
        declared = self.table["values"].get(name)
        return bool(self.linker.rulebook.about(name, "modify")) or bool(declared and self.is_worth(declared["is"]))

    def is_worth(self, code: Code) -> bool:
        if id(code) not in self._worth:
            names = (part[1] for part in walk(code) if part[0] in ("value", "field"))
            self._worth[id(code)] = code, any(self._leads_to_modifier[name] for name in names)
        return self._worth[id(code)][1]

    def read(
        self, record: Record, parent: Json, codes: list[Code], s: State, bindings: Bindings, is_quiet: bool = False
    ) -> None:
        """Adds a line for each value that a modifier bears on, unless the trace has told the same already.

        If it `is_quiet`, only the modifiers of singled-out cards count.
        """
        if any(map(self.is_worth, codes)) and is_repeatable(codes):
            reading = Reading(self, record, parent, s, is_quiet)
            for code in codes:
                reading.follow(code, bindings)


class Reading:
    """One walk through expressions, in one state."""

    def __init__(self, reader: Reader, record: Record, parent: Json, s: State, is_quiet: bool = False) -> None:
        self.reader, self.record, self.parent, self.s = reader, record, parent, s
        self.examiner, self.inspector, self.table = reader.examiner, reader.inspector, reader.table
        self.is_quiet = is_quiet
        self._followed: set[str] = set()

    def follow(self, code: Code, bindings: Bindings) -> None:
        if not self.reader.is_worth(code):
            return
        evaluate, s, op = self.inspector.evaluate, self.s, code[0]
        if op in ("and", "or"):
            for part in code[1:]:
                self.follow(part, bindings)
                if bool(evaluate(part, s, bindings)) == (op == "or"):
                    break
        elif op == "if":
            self.follow(code[1], bindings)
            self.follow(code[2] if evaluate(code[1], s, bindings) else code[3], bindings)
        elif op in WALKS:
            self._walk(code, bindings)
        elif EXPRESSIONS[op].binds:
            self._loop(code, bindings)
        else:
            for part in expressions_of(EXPRESSIONS[op], code[1:]):
                self.follow(part, bindings)
            if op in ("value", "field"):
                self.value(code[1], self.inspector.arguments(code, s, bindings))

    def _loop(self, code: Code, bindings: Bindings) -> None:
        op, _, items, body = code
        self.follow(items, bindings)
        if not self.reader.is_worth(body):
            return
        for inner in islice(self.inspector.items(code, self.s, bindings), MOST_TURNS):
            self.follow(body, inner)
            if op in ("any", "all") and bool(self.inspector.evaluate(body, self.s, inner)) == (op == "any"):
                break

    def _walk(self, code: Code, bindings: Bindings) -> None:
        op, slot, start, goal, neighbours = code
        self.follow(start, bindings)
        self.follow(goal, bindings)

        def around(piece: int) -> Items:
            inner = bindings.with_local(slot, "piece", piece)
            self.follow(neighbours, inner)
            return tuple(self.inspector.evaluate(neighbours, self.s, inner))

        ends = [self.inspector.evaluate(end, self.s, bindings) for end in (start, goal)]
        WALKS[op](self.inspector.runner.tabletop.meter, ends[0], ends[1], around)

    def value(self, name: str, args: Sequence[Value]) -> None:
        """A named value, a field or a cost."""
        if (key := repr((name, args))) in self._followed:
            return
        self._followed.add(key)
        if declared := self.table["values"].get(name):
            self.follow(declared["is"], Bindings.of(declared["params"], args))
        rules = self.reader.linker.rulebook.about(name, "modify")
        if rules and (not self.is_quiet or any(map(self.record.focus.singles_out, rules))):
            self._shares(name, args, sorted(rules, key=lambda rule: STAGES.index(rule["change"])))

    def _shares(self, name: str, args: Sequence[Value], rules: list[Json]) -> None:
        s, record, inspector = self.s, self.record, self.inspector
        if declared := self.table["values"].get(name):
            value = inspector.evaluate(declared["is"], s, Bindings.of(declared["params"], args))
        else:
            declared, value = self.table["fields"][name], self.reader.linker.unmodified(s, name, args[0])

        def named(value: Value) -> Value:
            return inspector.names.value(s, declared["type"], value)

        entry = inspector.entry("value", name, code=self._spelt(name, args), base=named(value), result=None)
        shares, misses = [], []
        for verdict in (each for rule in rules for each in self.examiner.verdicts(rule, s, args)):
            if not verdict.applies:
                misses.append(verdict)
                continue
            rule, change = verdict.rule, verdict.rule["change"]
            self.follow(rule["amount"], verdict.bindings)
            amount, before = inspector.evaluate(rule["amount"], s, verdict.bindings), value
            value = FUNCTIONS[OPERATIONS.get(change) or change].run(before, amount)
            if value != before or record.focus.follows(rule):
                record.answered.add(rule["id"])
                details = {"change": change, "amount": None if change == "halved" else named(amount)}
                shares.append(self.examiner.entry("share", rule, s, verdict.card, **details, result=named(value)))
        entry |= {"result": named(value), "inside": shares}
        if record.is_news(entry):
            for verdict in misses:
                record.miss(entry, verdict, s)
            if entry["inside"] and record.has_room(name):
                record.heading(self.parent, entry)

    def _spelt(self, name: str, args: Sequence[Value]) -> str:
        params = self.examiner.params_of(name)
        words = [
            spelt_value(self.inspector.names.value(self.s, param["type"], arg))
            for param, arg in zip(params, args, strict=True)
        ]
        if name.startswith("actions."):
            name, words = f"cost of {name.split('.')[1]}", words[:-1]
        elif "." in name:
            return f"{words[0]}.{last_name(name)}"
        return f"{name}({', '.join(words)})" if words else name
