"""Makes the traces of one scenario. Each runs its move again from the state before it, and changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..errors import RuleFault, located
from ..link.actions import Action, Condition
from ..seat.log import Teller
from ..state.columns import LASTING, Items, State
from ..table.types import Code, Json
from .author import AuthorsWatcher
from .bindings import Bindings
from .conditions import Conditions, NotingJudge
from .focus import Focus
from .inspector import Inspector
from .naming import Names
from .readings import Reader
from .record import Record
from .rules import Examiner
from .watcher import Watcher

NOT_REACHED = {"modify": "not_read", "forbid": "other_action", "waive": "other_action"}


class Traced(NamedTuple):
    """A trace, and the state that it ends in. There is none after a refusal or a fault."""

    trace: Json
    state: State | None


class Tracer:
    """For an author. Seats are their pieces here."""

    def __init__(self, teller: Teller, names: Names | None = None) -> None:
        self.teller, self.model, self.runner = teller, teller.model, teller.runner
        self.inspector = Inspector(self.model, names or Names(self.model))
        self.examiner = Examiner(self.model.program, self.inspector)
        self.reader = Reader(self.examiner)

    def setup(self, seed: int, focus: Focus) -> Traced:
        return self.effects("setup", self.runner.blank, partial(self.model.start, seed), focus)

    def effects(self, what: str, s: State, run: Callable[[], State], focus: Focus) -> Traced:
        """Whatever `run` does, which starts from this state."""

        def work() -> Traced:
            record = self._record(self.inspector.entry(what), focus)
            return self._watched(record, s, run, is_action=False)

        return self.runner.request(work)

    def move(self, s: State, seat: int, move: str, action: Action | None, args: Items, focus: Focus) -> Traced:
        """A legal move. Without an action, it answers the question."""

        def work() -> Traced:
            record = self._record(self._move_line(seat, move, action), focus)
            if action:
                with self.inspector.aside():
                    self._tell_allowed(Conditions(self.reader, record, action, s, (*args, seat)), record.root)
            return self._watched(record, s, partial(self.model.play, s, seat, action, args), action is not None)

        return self.runner.request(work)

    def refusal(self, s: State, seats: list[int], move: str, focus: Focus) -> Json:
        """Of several seats, the one that came furthest is told."""

        def work() -> Json:
            judges = [NotingJudge(self.teller, s, seat) for seat in seats]
            refusal, judge = max(((each.refusal(move), each) for each in judges), key=lambda pair: pair[0].passed)
            action = self.model.program.actions.get(move.partition(" ")[0])
            record = self._record(self._move_line(judge.seat, move, action), focus)
            cause = judge.cause(refusal)
            details = {"requirement": refusal.requirement, "message": refusal.message}
            record.root["inside"].append(
                line := self.inspector.entry("refused", cause[1].site if cause else "", **details)
            )
            if cause:
                with self.inspector.aside():
                    self._tell_refused(Conditions(self.reader, record, cause[0], s, cause[2]), line, cause[1])
            elif parameter := judge.parameter(refusal):
                with self.inspector.aside():
                    self._tell_from(Conditions(self.reader, record, parameter[0], s, parameter[2]), line, parameter[1])
            self._tell_the_rest(record, s, None)
            return record.finished()

        return self.runner.request(work)

    def condition(self, s: State, code: Code, focus: Focus) -> Json:
        """An expression without locals, such as what an example expects."""

        def work() -> Json:
            inspector, bindings = self.inspector, Bindings.of([], [])
            record = self._record(
                inspector.entry("expect", code=inspector.text(code, bindings), holds=False, values={}), focus
            )
            with inspector.aside():
                record.root["holds"] = bool(inspector.evaluate(code, s, bindings))
                if not record.root["holds"]:
                    reasons = inspector.reasons(code, s, bindings)
                    is_whole = [reason["code"] for reason in reasons] == [record.root["code"]]
                    record.root |= reasons[0] | {"what": "expect"} if is_whole else {"inside": reasons}
                self.reader.read(record, record.root, [code], s, bindings)
            return record.finished()

        return self.runner.request(work)

    def _record(self, root: Json, focus: Focus) -> Record:
        self.inspector.begin()
        return Record(root, self.examiner, focus)

    def _move_line(self, seat: int, move: str, action: Action | None) -> Json:
        return self.inspector.entry(
            "move", action.key if action else "", seat=self.model.seat_numbers.get(seat), move=move
        )

    def _tell_allowed(self, conditions: Conditions, line: Json) -> None:
        conditions.tell_allowed(line)

    def _tell_refused(self, conditions: Conditions, line: Json, condition: Condition) -> None:
        conditions.tell_refused(line, condition)

    def _tell_from(self, conditions: Conditions, line: Json, index: int) -> None:
        conditions.tell_from(line, index)

    def _watched(self, record: Record, s: State, run: Callable[[], State], is_action: bool) -> Traced:
        try:
            after = self._run(AuthorsWatcher(self.reader, record, is_action), run)
        except RuleFault as fault:
            placed = located(fault, self.inspector.table.get("positions", {}))
            record.root["inside"].append(self.inspector.entry("fault", placed.site, message=placed.problem))
            return Traced(record.finished(), None)
        self._tell_the_rest(record, s, after)
        return Traced(record.finished(), after)

    def _run(self, watcher: Watcher, run: Callable[[], State]) -> State:
        runner = self.runner
        backend, left = runner.backend, runner.meter.left
        runner.backend, runner.meter.left = watcher, runner.most_steps
        try:
            return run()
        finally:
            runner.backend, runner.meter.left = backend, left

    def _tell_the_rest(self, record: Record, before: State, after: State | None) -> None:
        """The rules of the singled-out cards that nothing has come to. A refused move has no state after it."""
        in_game = {rule["id"] for rule in self.runner.linker.rulebook.every_rule()}
        laid = {id_ for id_, *_ in before[LASTING]} & {id_ for id_, *_ in (after or before)[LASTING]}
        may_trigger, may_read = after is not None, record.root["what"] == "move" or bool(record.focus.asked)
        for rule in filter(record.focus.singles_out, self.inspector.table["rules"]):
            if record.mentions(rule) or ("lasting" in rule and rule["id"] not in laid):
                continue
            if rule["id"] not in in_game:
                line = self.examiner.entry("missed", rule, before, why="not_in_game")
            elif may_trigger if "does" in rule else may_read:
                line = self._unreached(rule, before, after or before)
            else:
                continue
            if record.has_room(rule["id"]):
                record.root["inside"].append(line)

    def _unreached(self, rule: Json, before: State, after: State) -> Json:
        """That its card is out of play all along is the better reason."""
        examiner = self.examiner
        with self.inspector.aside():
            must_be_in_play = "entry" in rule and "self" not in rule
            if must_be_in_play and examiner.absence(rule, before) and (absent := examiner.absence(rule, after)):
                return examiner.missed(absent, after)
        return examiner.entry("missed", rule, after, why=NOT_REACHED.get(rule["effect"], "not_reached"))
