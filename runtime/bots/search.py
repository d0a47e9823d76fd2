"""What all searches share: trying a move on a guessed state, and the rules' hints."""

from typing import Any, NamedTuple

from ..engine.link.actions import Action
from ..engine.errors import RuleFault
from ..engine.moves.spelling import NO_PICK
from ..engine.link.program import Program
from ..engine.state.columns import OFFERS, WINNERS, State

WON = 10**15  # beyond any progress


class Option(NamedTuple):
    move: str
    seat: int
    action: Action | None
    args: tuple[Any, ...]


class Search:
    def __init__(self, program: Program) -> None:
        self.program, hints = program, program.table["bots"]
        self.seats = program.world.seats
        self.together: bool = hints.get("together", False) or len(self.seats) == 1
        self.idle = (hints.get("idle"), NO_PICK)
        self._progress = program.linker.function(hints["progress"], 1) if "progress" in hints else None
        self.has_progress = self._progress is not None
        self.states = 0

    def options(self, s: State, first: int = 0) -> list[Option]:
        """Those of all seats that play together; otherwise of one, `first` if it may move."""
        try:
            legal = self.program.legal(s)
        except RuleFault:  # a guess may be a state that the rules never meet
            return []
        seats = sorted((seat for seat in legal if legal[seat]), key=lambda seat: seat != first)
        found: dict[str, Option] = {}
        for seat in seats if self.together else seats[:1]:
            for move, (action, args) in legal[seat].items():
                if move not in found:
                    found[move] = Option(move, seat, action, args)
        return list(found.values())

    def tried(self, s: State, option: Option) -> State | None:
        self.states += 1
        try:
            return self.program.play(s, option.seat, option.action, option.args)
        except RuleFault:
            return None

    def standing(self, s: State, seat: int) -> int:
        """The seat's progress, and for a finished game its result above all."""
        self.program.meter.reset()
        try:
            progress: int = self._progress(s, seat) if self._progress else 0
        except RuleFault:
            progress = 0
        return progress if s[WINNERS] is None else progress + (WON if seat in s[WINNERS] else -WON)

    def is_beyond(self, s: State, root: State) -> bool:
        """Whether the turn or round in which the search began is over. Progress is compared there."""
        return s[WINNERS] is not None or not (s[OFFERS] and root[OFFERS]) or s[OFFERS][0] is not root[OFFERS][0]
