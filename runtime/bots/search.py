"""What all searches share: trying a move on a guessed state, and the rules' hints."""

from typing import NamedTuple

from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Scenario
from ..engine.referee import NO_PICK, Facts, Generator, Move, Simulator, State

WON = 10**15  # beyond any value of the heuristic


class Option(NamedTuple):
    move: str
    seat: int
    how: Move


class Search:
    """A guess may be a state that the rules never meet, so their faults only end a line. Ours are raised."""

    def __init__(self, scenario: Scenario, dice: Generator | None = None) -> None:
        table, self.simulator = Facts(scenario).table, Simulator(scenario)
        hints, self.seats = table["bots"], self.simulator.seats
        self.keeps_score = "score" in table["flow"]
        self.together: bool = hints.get("together", False) or len(self.seats) == 1
        self.idle = (hints.get("idle"), NO_PICK)
        self._heuristic = self.simulator.heuristic(hints["progress"]) if "progress" in hints else None
        self.has_heuristic = self._heuristic is not None
        self._team = self.simulator.seats_by(table["flow"]["team"]) if "team" in table["flow"] else None
        self.states = 0
        self.suspects: set[str] = set()  # the moves that a fault has made it drop
        self._dice = dice or Generator(0)
        self._root: tuple[State, int, list[str]] | None = None

    def start_at(self, s: State, seat: int, moves: list[str]) -> State:
        """In this state, the seat's picks are sampled already: the bot must choose among these moves."""
        self._root = s, seat, moves
        return s

    def _with_samples(self, s: State, seat: int, listed: dict[str, Move]) -> dict[str, Move]:
        if self._root and self._root[0] is s and self._root[1] == seat:
            unlisted = (move for move in self._root[2] if move not in listed)
            return listed | {move: how for move in unlisted if (how := self.simulator.read(s, seat, move))}
        return listed | self.simulator.sampled(s, seat, self._dice)

    def team(self, s: State, seat: int) -> tuple[int, ...]:
        """The seats that win with this one."""
        try:
            return self.seats if self.together else self._team(s, seat) if self._team else (seat,)
        except EngineFault:
            raise
        except RuleFault:
            return (seat,)

    def options(self, s: State, first: int = 0) -> list[Option]:
        """Those of all seats that play together; otherwise of one, `first` if it may move."""
        try:
            legal = self.simulator.legal(s)
            if self.simulator.has_picks:
                legal = {seat: self._with_samples(s, seat, listed) for seat, listed in legal.items()}
        except EngineFault:
            raise
        except RuleFault:
            return []
        seats = sorted((seat for seat in legal if legal[seat]), key=lambda seat: seat != first)
        found: dict[str, Option] = {}
        for seat in seats if self.together else seats[:1]:
            for move, how in legal[seat].items():
                if move not in found:
                    found[move] = Option(move, seat, how)
        return list(found.values())

    def tried(self, s: State, option: Option) -> State | None:
        self.states += 1
        try:
            return self.simulator.play(s, option.seat, *option.how)
        except EngineFault:
            raise
        except RuleFault:
            self.suspects.add(option.move)
            return None

    def standing(self, s: State, seat: int) -> int:
        """The seat's value by the heuristic, and for a finished game its result above all."""
        try:
            value = self._heuristic(s, seat) if self._heuristic else 0
        except EngineFault:
            raise
        except RuleFault:
            value = 0
        winners = self.simulator.winners(s)
        return value if winners is None else value + (WON if seat in winners else -WON)
