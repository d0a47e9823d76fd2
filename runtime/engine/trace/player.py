"""Watches a move for one seat.

Which branch ran, what lay inside what, and how many lines there are can each betray a secret. So the seat is told only
the events of its log, one after another, the open triggers of cards on them, and how its view has changed.
"""

import json

from ..link.routines import Effect, Mark, Set, Stage
from ..run.machine import Activation
from ..seat.log import Teller
from ..state.columns import Items, State
from ..table.types import Json
from .rules import Examiner
from .secrecy import Secrecy
from .unparser import last_name
from .watcher import Watcher

MOST_EVENTS = 200


class PlayersWatcher(Watcher):
    """Writes the part of a seat's trace that tells events."""

    def __init__(self, teller: Teller, secrecy: Secrecy, root: Json, viewer: int) -> None:
        super().__init__(teller.runner)
        self.teller, self.secrecy, self.root, self.viewer = teller, secrecy, root, viewer
        self.examiner: Examiner = secrecy.examiner
        self.inspector = self.examiner.inspector
        self.is_complete = True
        # For each routine that is running: its line, if the seat has seen it begin and knows all its arguments.
        self._lines: list[Json | None] = []

    def starts(self, running: Activation, s: State, is_called: bool) -> None:
        self._lines = [*self._lines, None] if is_called else [None]

    def returns(self) -> None:
        self._lines.pop()

    def changes(self, done: Set | Effect, values: Items, running: Activation, before: State, s: State) -> None:
        if isinstance(done, Effect) and done.op == "log":
            with self.inspector.aside():
                if self.teller.log(s, self.viewer, since=before):
                    self._logged(running.routine.name, values[0], before)

    def _logged(self, key: str, args: Items, s: State) -> None:
        if len(self.root["inside"]) >= MOST_EVENTS:
            self.is_complete = False
            return
        given = zip(self.program.params_of(key), args, strict=True)
        named = {param["name"]: self._mention(s, param["type"], arg) for param, arg in given}
        self.root["inside"].append(line := self.inspector.entry("event", key, name=last_name(key), args=named))
        self._lines[-1] = line

    def _mention(self, s: State, type_: str, value: object) -> object:
        """A list leaves out what the seat does not even notice."""
        if isinstance(value, tuple) and type_.removeprefix("list of ") in self.teller.kinds:
            value = tuple(piece for piece in value if self.teller.knowledge.notices(s, self.viewer, piece))
        return self.inspector.names.value(s, type_, value)

    def passes(self, mark: Mark, running: Activation, s: State) -> None:
        rule, line = mark.rule, self._lines[-1]
        if not (line and rule and "entry" in rule and mark.stage is Stage.TEST and self.secrecy.is_open_rule(rule)):
            return
        with self.inspector.aside():
            args = self.arguments(running)
            if not sees_all(self.teller, s, self.viewer, self.program.params_of(rule["target"]), args):
                return
            verdict = self.examiner.verdict(rule, s, args, card := self.card(mark, running))
            if verdict.applies:
                line["inside"].append(self.examiner.entry("fired", rule, s, card))
            elif verdict.why_not == "condition":
                line["inside"].append(self.examiner.missed(verdict, s))
            # Copies have their turns in an order that no seat knows.
            line["inside"].sort(key=json.dumps)


def sees_all(teller: Teller, s: State, viewer: int, params: list[Json], args: Items) -> bool:
    """A list may hold pieces that the seat does not notice, so it never counts as seen where pieces can hide."""
    for param, arg in zip(params, args, strict=True):
        kind = param["type"].split()[-1]
        may_hide = kind in teller.kinds and teller.model.world.may_conceal(kind)
        if may_hide and (param["type"] != kind or not teller.knowledge.sees(s, viewer, arg)):
            return False
    return True
