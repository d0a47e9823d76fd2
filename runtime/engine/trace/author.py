"""Watches a move for an author, who may know everything."""

from dataclasses import dataclass

from ..link.routines import Ask, Effect, Mark, Set, Stage
from ..run.machine import Activation
from ..state.columns import CHANCE, Items, State
from ..table.code import expressions_of, walk
from ..table.operations import STATEMENTS
from ..table.types import Code, Json
from .bindings import Bindings, type_of
from .changes import changes, is_continued
from .readings import Reader
from .record import Record
from .unparser import last_name
from .watcher import Watcher

MOST_VISITS_OF_A_MARK = 200
MOST_NOTES_OF_A_SITE = 3


@dataclass
class Level:
    """Where the lines of a running routine go."""

    own: Json  # the line of its event or move, or for a procedure that of its caller
    current: Json  # that, or the line of the trigger which is running
    is_followed: bool = False  # whether it is told when an effect does nothing
    is_chore: bool = False  # the base rules run it after every move, so it is told only if it matters
    rule: Json | None = None
    mark: Mark | None = None  # of the statement that is running


class AuthorsWatcher(Watcher):
    """Writes the whole trace."""

    def __init__(self, reader: Reader, record: Record, is_action: bool) -> None:
        super().__init__(reader.inspector.runner)
        self.reader, self.record = reader, record
        self.examiner, self.inspector, self.names = reader.examiner, reader.inspector, reader.inspector.names
        self._awaits_action = is_action  # any further action is an automatic move
        self._levels: list[Level] = []
        self._visits: dict[int, int] = {}
        self._notes: dict[str, int] = {}

    # Routines

    def starts(self, running: Activation, s: State, is_called: bool) -> None:
        key, record = running.routine.name, self.record
        if not is_called:
            self._levels = [Level(record.root, record.root)]
        caller = self._levels[-1]
        if key.startswith(("procedures.", "extra.")) or key == "flow":
            is_followed = caller.is_followed and (not caller.rule or record.focus.singles_out(caller.rule))
            self._levels.append(Level(caller.current, caller.current, is_followed, caller.is_chore))
            return
        line, site = caller.current, caller.mark.statement[1] if caller.mark else key
        if self._awaits_action:
            self._awaits_action = False
        elif key.startswith("actions.") and not running.pc:
            if record.has_room(key):
                seat = self.inspector.names.model.seat_numbers[running.locals[0]]
                line = self._add(self.inspector.entry("automatic", key, seat=seat, move=last_name(key)), line)
        elif record.has_room(f"{site} {key}"):
            given = zip(self.program.params_of(key), running.locals, strict=False)
            args = {param["name"]: self.names.value(s, param["type"], arg) for param, arg in given}
            what = "event" if is_called else "resumed"
            line = record.heading(line, self.inspector.entry(what, site, name=last_name(key), args=args))
            # It shows which events a card's rule could have waited for.
            if is_called and any(map(record.focus.is_on, args.values())):
                record.keep(line)
        self._levels.append(Level(line, line))

    def returns(self) -> None:
        self._levels.pop()

    def _add(self, entry: Json, parent: Json | None = None) -> Json:
        (parent or self._levels[-1].current)["inside"].append(entry)
        return entry

    # Rules and statements

    def passes(self, mark: Mark, running: Activation, s: State) -> None:
        level = self._levels[-1]
        level.mark = mark if mark.stage is Stage.STATEMENT else None
        if mark.stage is not Stage.STATEMENT or mark.rule is not level.rule:
            self._enter(mark.rule if mark.stage in (Stage.FIRED, Stage.STATEMENT) else None, mark, running, s)
        self._visits[id(mark)] = visits = self._visits.get(id(mark), 0) + 1
        if visits > MOST_VISITS_OF_A_MARK:
            return
        with self.inspector.aside():
            if mark.stage is Stage.STATEMENT:
                self._statement(mark.statement, s, self.bindings(mark, running))
            elif mark.rule and mark.stage is not Stage.FIRED:
                self._trigger(mark.rule, mark, running, s)

    def _enter(self, rule: Json | None, mark: Mark, running: Activation, s: State) -> None:
        """From now on the lines belong to this trigger, or with none to the routine itself."""
        level = self._levels[-1]
        level.rule, level.current = rule, level.own
        level.is_followed = rule is not None and self.record.focus.follows(rule)
        level.is_chore = rule is not None and rule["target"] == "flow.waiting" and not level.is_followed
        if rule is None:
            return
        self.record.answered.add(rule["id"])
        if self.record.has_room(rule["id"]):
            entry = self.examiner.entry("fired", rule, s, self.card(mark, running))
            level.current = self.record.heading(level.own, entry)
            if not level.is_chore:
                self.record.keep(entry)

    def _trigger(self, rule: Json, mark: Mark, running: Activation, s: State) -> None:
        args, parent = self.arguments(running), self._levels[-1].own
        if mark.stage is Stage.NEVER:
            verdicts = list(self.examiner.verdicts(rule, s, args))
        elif mark.stage is Stage.TEST:
            verdicts = [self.examiner.verdict(rule, s, args, self.card(mark, running))]
        else:
            absent = self.examiner.absence(rule, s) if self.record.focus.singles_out(rule) else None
            verdicts = [absent] if absent else []
        for verdict in verdicts:
            if verdict.why_not in ("", "condition"):
                self.reader.read(self.record, parent, [rule["when"]], s, verdict.bindings)
            if not verdict.applies:
                self.record.miss(parent, verdict, s)

    def _statement(self, statement: Code, s: State, bindings: Bindings) -> None:
        op, site, *given = statement
        level, inspector = self._levels[-1], self.inspector
        if op == "cancel" or (op == "stop" and level.is_followed and level.rule):
            self._note(inspector.entry("effect", site, effect=op, operands={}))
        codes = _expressions(statement)
        self.reader.read(self.record, level.current, codes, s, bindings, level.is_chore)
        is_argument = op == "set_local" and given[0] < len(bindings.names)
        if not level.is_followed and not is_argument:
            return
        if op == "if" and not inspector.evaluate(given[0], s, bindings):
            self._note(inspector.entry("unmet", site) | {"inside": inspector.reasons(given[0], s, bindings)})
        elif op == "for" and not inspector.evaluate(given[2], s, bindings):
            self._note_idle(statement, s, bindings)
        elif op in ("let", "set_local") and level.rule:
            value = self.names.value(
                s, type_of(inspector.table, codes[0], bindings), inspector.evaluate(codes[0], s, bindings)
            )
            entry = inspector.entry("let", site, name=bindings.name(given[0]), value=value)
            self._note(entry | {"inside": inspector.emptiness(codes, s, bindings)})

    def _note(self, entry: Json) -> None:
        """Adds a line that changes nothing. A loop would repeat it for each item."""
        level = self._levels[-1]
        site = level.mark.statement[1] if level.mark else ""
        key = f"{site} {id(level.current)}"
        self._notes[key] = self._notes.get(key, 0) + 1
        if self._notes[key] <= MOST_NOTES_OF_A_SITE and self.record.has_room(site):
            self._add(entry)

    def _note_idle(self, statement: Code, s: State, bindings: Bindings) -> None:
        op, site, *given = statement
        codes = _expressions(statement)
        shown = [["field", given[0], given[1]], given[2]] if op == "set" else codes
        entry = self.inspector.entry("idle", site, values={})
        # Chance may have moved on, and would give other values now.
        if not any(part[0] == "random" for code in codes for part in walk(code)):
            entry["values"] = self.inspector.values(shown, s, bindings)
            entry["inside"] = self.inspector.emptiness(codes, s, bindings)
        self._note(entry)

    # What happens

    def changes(self, done: Set | Effect, values: Items, running: Activation, before: State, s: State) -> None:
        level, site = self._levels[-1], running.routine.sites[running.pc]
        if isinstance(done, Effect) and done.op in ("log", "expire"):
            level.rule, level.current, level.mark = None, level.own, None
            if done.op == "log":
                self.record.keep(level.own)
                return
        if all(old is new for column, (old, new) in enumerate(zip(before, s, strict=True)) if column != CHANCE):
            if level.is_followed and level.mark:
                with self.inspector.aside():
                    self._note_idle(level.mark.statement, s, self.bindings(level.mark, running))
        elif isinstance(done, Effect) and done.op == "put":
            self._put(done, values, site, before, s)
        elif self.record.has_room(site):
            is_payment = isinstance(done, Set) and site == running.routine.name
            for entry in changes(self.examiner, done, values, site, before, s):
                self._add(entry | {"what": "paid"} if is_payment else entry)

    def _put(self, done: Effect, values: Items, site: str, before: State, s: State) -> None:
        """Pieces that a loop lays one after another share a line."""
        lines = self._levels[-1].current["inside"]
        for entry in changes(self.examiner, done, values, site, before, s):
            if lines and is_continued(lines[-1], entry):
                lines[-1]["pieces"] += entry["pieces"]
            elif self.record.has_room(site):
                lines.append(entry)

    def asks(self, question: Ask, running: Activation, s: State, is_skipped: bool) -> None:
        level, site = self._levels[-1], running.routine.sites[running.pc]
        if not self.record.has_room(site):
            return
        seat = self.names.model.seat_numbers[running.locals[question.seat]]
        if not is_skipped:
            self._add(self.inspector.entry("asked", site, seat=seat))
            return
        answer = self.names.value(s, question.type, running.locals[question.slot])
        entry = self._add(self.inspector.entry("skipped", site, seat=seat, answer=answer))
        if level.is_followed and level.mark:
            with self.inspector.aside():
                codes = _expressions(level.mark.statement)
                entry["inside"] = self.inspector.emptiness(codes, s, self.bindings(level.mark, running))


def _expressions(statement: Code) -> list[Code]:
    return list(expressions_of(STATEMENTS[statement[0]], statement[2:]))
