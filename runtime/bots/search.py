"""What all searches share: listing and trying the moves of a guessed state."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.errors import EngineFault, RuleFault
from ..engine.referee import NO_PICK, Generator, Move, Simulator, State
from ..engine.table.types import Json

MOST_NUMBERS = 12  # of the moves of one action with a wide number, that a bot chooses among
MOST_MOVES = 200


class Option(NamedTuple):
    move: str
    seat: int
    how: Move


class Search:
    """A guess may be a state that the rules never meet, so their faults only end a line. Ours are raised."""

    def __init__(self, simulator: Simulator, table: Json, together: bool, dice: Generator) -> None:
        self.simulator, self.seats, self.together, self.dice = simulator, simulator.seats, together, dice
        self.idle = (table["bots"].get("idle"), NO_PICK)
        self._team = simulator.seats_by(table["flow"]["team"]) if "team" in table["flow"] else None
        self.states = 0
        self.suspects: set[str] = set()  # the moves that a fault has made it drop

    def team(self, s: State, seat: int) -> tuple[int, ...]:
        """The seats that win with this one."""
        try:
            return self.seats if self.together else self._team(s, seat) if self._team else (seat,)
        except EngineFault:
            raise
        except RuleFault:
            return (seat,)

    def leads(self, s: State, own: list[float]) -> dict[int, float]:
        """What each seat has, less the most that one outside its team has."""
        worths, teams = dict(zip(self.seats, own, strict=True)), [self.team(s, seat) for seat in self.seats]
        rivals = [max((worths[seat] for seat in worths if seat not in team), default=0) for team in teams]
        return {seat: mine - theirs for seat, mine, theirs in zip(self.seats, own, rivals, strict=True)}

    def own_options(self, s: State, seat: int, moves: list[str]) -> list[Option]:
        """The moves that a bot must choose among, or some of them where they are very many."""
        listed = self._listed(self.simulator.legal, s).get(seat, {})
        found = ((move, listed.get(move) or self.simulator.read(s, seat, move)) for move in moves)
        by_action: dict[str, list[Option]] = {}
        for option in (Option(move, seat, how) for move, how in found if how):
            by_action.setdefault(option.move.partition(" ")[0], []).append(option)
        kept = [each for options in by_action.values() for each in self._some_numbers(options)]
        return kept if len(kept) <= MOST_MOVES else list(self.dice.shuffled(kept)[:MOST_MOVES])

    def _some_numbers(self, options: list[Option]) -> list[Option]:
        """The first, the last, and one by chance from each stretch between them."""
        if len(options) <= 2 * MOST_NUMBERS or not self.simulator.is_of_a_number(options[0].how):
            return options
        inner, stretches = options[1:-1], MOST_NUMBERS - 2
        parts = (inner[at * len(inner) // stretches : (at + 1) * len(inner) // stretches] for at in range(stretches))
        return [options[0], *map(self.dice.pick, parts), options[-1]]

    def _listed(self, legal: Callable[[State], dict[int, dict[str, Move]]], s: State) -> dict[int, dict[str, Move]]:
        try:
            return legal(s)
        except EngineFault:
            raise
        except RuleFault:
            return {}

    def _with_picks(self, s: State) -> dict[int, dict[str, Move]]:
        legal = self.simulator.few_legal(s)
        return {seat: listed | self.simulator.sampled(s, seat, self.dice) for seat, listed in legal.items()}

    def legal(self, s: State) -> dict[int, dict[str, Move]]:
        return self._listed(self._with_picks if self.simulator.has_picks else self.simulator.few_legal, s)

    def options(self, s: State, first: int = 0) -> list[Option]:
        """Those of all seats that play together; otherwise of one, `first` if it may move."""
        legal = self.legal(s)
        seats = sorted((seat for seat in legal if legal[seat]), key=lambda seat: seat != first)
        found: dict[str, Option] = {}
        for seat in seats if self.together else seats[:1]:
            for move, how in legal[seat].items():
                if move not in found:
                    found[move] = Option(move, seat, how)
        return list(found.values())

    def any_option(self, s: State, prefers_idle: bool = False) -> Option | None:
        """One by chance, of the first seat that has any."""
        for seat, moves in self.legal(s).items():
            if moves:
                idle = [move for move in self.idle if move in moves] if prefers_idle else None
                move = self.dice.pick(idle or tuple(moves))
                return Option(move, seat, moves[move])
        return None

    def tried(self, s: State, option: Option) -> State | None:
        self.states += 1
        try:
            return self.simulator.play(s, option.seat, *option.how)
        except EngineFault:
            raise
        except RuleFault:
            self.suspects.add(option.move)
            return None

    def repeated(self, s: State, option: Option) -> State | None:
        """The move that is spelt alike, in another guess. None if it cannot be made there."""
        how = self._listed(self.simulator.few_legal, s).get(option.seat, {}).get(option.move)
        if not how and self.simulator.is_of_a_number(option.how):
            how = self._listed(self.simulator.legal, s).get(option.seat, {}).get(option.move)
        how = how or self.simulator.read(s, option.seat, option.move)
        return self.tried(s, option._replace(how=how)) if how else None

    def after_secret_choices(self, s: State, seat: int) -> State:
        """A guess has blanks for what rivals have chosen in secret. They choose again, by chance."""
        simulator, outlook = self.simulator, self.simulator.beliefs.outlook
        if self.together or not simulator.beliefs.has_secret_fields or simulator.is_asking(s):
            return s
        for other in (each for each in self.seats if each not in simulator.to_act(s)):
            moves = self.legal(again := simulator.reopened(s, other)).get(other, {})
            move = self.dice.pick(tuple(moves)) if moves else ""
            after = self.tried(again, Option(move, other, moves[move])) if moves else None
            if after and simulator.to_act(after) == simulator.to_act(s) and outlook(after, seat) == outlook(s, seat):
                s = after
        return s
