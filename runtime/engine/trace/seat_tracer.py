"""Makes the traces that a player may have."""

from collections.abc import Callable

from ..errors import RuleFault
from ..link.actions import Action, Condition
from ..seat.log import Teller
from ..seat.view import view
from ..state.columns import State
from ..table.types import Json
from .conditions import Conditions
from .focus import Focus
from .naming import SeatNames
from .player import PlayersWatcher
from .record import Record
from .secrecy import Secrecy
from .tracer import Traced, Tracer
from .views import view_changes


class SeatTracer(Tracer):
    """For one seat, or for an onlooker. Its traces are the same in any two games that the viewer cannot tell apart."""

    def __init__(self, teller: Teller, viewer: int) -> None:
        super().__init__(teller, SeatNames(teller.model, viewer))
        self.viewer, self.secrecy = viewer, Secrecy(self.examiner)

    def refusal(self, s: State, seats: list[int], move: str, focus: Focus) -> Json:
        if self.viewer in seats:
            return super().refusal(s, [self.viewer], move, focus)
        return self._record(self._move_line(seats[0], move, None), focus).finished()

    def _record(self, root: Json, focus: Focus) -> Record:
        """No card is singled out: where it lies, or why nothing came to it, may be a secret."""
        return super()._record(root, Focus())

    def _move_line(self, seat: int, move: str, action: Action | None) -> Json:
        if seat == self.viewer:
            return super()._move_line(seat, move, action)
        return self.inspector.entry("move", seat=None, move=None)

    def _tell_allowed(self, conditions: Conditions, line: Json) -> None:
        if conditions.args[-1] == self.viewer and self._is_cost_open(conditions):
            conditions.tell_cost(line)

    def _tell_refused(self, conditions: Conditions, line: Json, condition: Condition) -> None:
        secrecy = self.secrecy
        if condition.forbidden_by:
            is_open = secrecy.is_open_rule(conditions.forbidding(condition))
        elif test := conditions.requirement(condition):
            is_open = secrecy.is_open(test) and all(
                map(secrecy.is_open_rule, conditions.waivers(condition.requirement))
            )
        else:
            is_open = self._is_cost_open(conditions) and secrecy.is_open(self.inspector.table["flow"]["purse"])
        if is_open:
            conditions.tell_refused(line, condition)

    def _tell_from(self, conditions: Conditions, line: Json, index: int) -> None:
        """The list may hold what the seat does not see, and its moves show the rest."""

    def _is_cost_open(self, conditions: Conditions) -> bool:
        return bool(conditions.declared["costs"]) and self.secrecy.is_open_name(f"{conditions.action.key}.cost")

    def _watched(self, record: Record, s: State, run: Callable[[], State], is_action: bool) -> Traced:
        root = record.finished()
        watcher = PlayersWatcher(self.teller, self.secrecy, root, self.viewer)
        try:
            after = self._run(watcher, run)
        except RuleFault:
            # The game is left as it was, so the seat has seen nothing of the move.
            return Traced(root | {"inside": [self.inspector.entry("fault", message=None)]}, None)
        if s is not self.runner.blank:
            root["inside"] += view_changes(
                self.inspector, *(view(self.teller, each, self.viewer) for each in (s, after))
            )
        return Traced(root | {"complete": watcher.is_complete}, after)
