"""The people and the bots at one game, and every change that they make to it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ..bots import DEFAULT_STRENGTH
from ..bots.lineup import Lineup
from ..engine.errors import IllegalMove, RuleFault
from ..engine.game import Game
from ..engine.referee import KEEPER, ONLOOKER, Referee
from ..showing.sight import Sight
from ..translation import say
from .keeper import Keeper, Step, after_steps
from .notes import Notes
from .passing import Passing

MOST_UNASKED_MOVES = 20_000
MOVES_REMEMBERED = 40
# It is given each change before the sitting takes it, and refuses one by raising.
Store = Callable[[Game, Notes], None]


@dataclass
class UndoWish:
    seats: list[int]
    waiting: list[int]  # those who have yet to agree


class Sitting:
    def __init__(
        self,
        game: Game,
        notes: Notes | None = None,
        store: Store = lambda game, notes: None,
        bots: Mapping[int, str] | None = None,
        strength: int = DEFAULT_STRENGTH,
        passes_unasked: bool = True,
    ) -> None:
        """`bots` stand in place of those in the notes. The game is changed in place."""
        self.game, self.notes, self.store, self.passes_unasked = game, notes or Notes(), store, passes_unasked
        self.referee = Referee(game)
        self.facts = self.referee.facts
        noted = {seat: "planner" for seat in self.notes.bots if seat in self.facts.seats}
        self.lineup = Lineup(game, bots or noted, strength)
        self.people = self.lineup.people
        self.wish: UndoWish | None = None
        self.was_declined = False

    # Moves

    def play(self, *moves: tuple[int | None, str]) -> None:
        """Makes all these moves or none, and then those that need no asking. An undo takes them back together."""
        after, first = Referee(self.game.copy()), len(self.referee.history())
        for seat, move in moves:
            after.play(seat, move) if seat is not None else after.game.play(move)
        self._pass_in(after.game)
        joined = (*self.notes.joined, *range(first + 1, len(after.history())))
        notes = replace(self.notes, joined=joined)
        if moves[0][0] == KEEPER and len(news := self._new_steps(after.game)) == 1:
            notes = replace(notes, laid=after_steps(notes.laid, news))  # the table is so already
        self._take(after.game, notes)

    def begin(self) -> None:
        """Makes the moves that need no asking, as a game may start with one."""
        after, first = Referee(self.game.copy()), len(self.referee.history())
        self._pass_in(after.game)
        self._take(after.game, replace(self.notes, joined=(*self.notes.joined, *range(first, len(after.history())))))

    def _pass_in(self, game: Game) -> None:
        stops = {(seat, phase): stop for seat, phase, stop in self.notes.stops}
        passing = Passing(game, self.people if self.passes_unasked else [], stops)
        for _ in range(MOST_UNASKED_MOVES):
            if not (unasked := passing.unasked_move()):
                return
            game.play(unasked[1], unasked[0])
        raise RuleFault(
            say("After {limit} passes, still nobody has anything else to do.", limit=f"{MOST_UNASKED_MOVES:,}")
        )

    def let_bots_move(self) -> None:
        for _ in range(MOST_UNASKED_MOVES):
            if not (found := self.lineup.next_move()):
                return
            self.play((found[1], found[0]))
        raise self.endless_bots()

    @staticmethod
    def endless_bots() -> RuleFault:
        limit = f"{MOST_UNASKED_MOVES:,}"
        return RuleFault(say("The bots have made {limit} moves, and still it is nobody else's turn.", limit=limit))

    def _take(self, game: Game, notes: Notes) -> None:
        if any(panel["as"] == "map" for panel in self.facts.table["screen"]):
            public = Sight(self.facts.words, Referee(game).view(ONLOOKER), self.facts.options.variants)
            notes = replace(notes, places=notes.places | public.cells(notes.places))
        self.store(game, notes)
        self.referee.become(game)
        self.notes, self.wish, self.was_declined = notes, None, False

    def note(self, notes: Notes) -> None:
        """Changes something that is no move."""
        self.store(self.game, notes)
        self.notes = notes

    def set_stop(self, seat: int, phase: str, stop: str) -> None:
        """With an empty one, the sitting decides."""
        others = tuple(each for each in self.notes.stops if each[:2] != (seat, phase))
        self.note(replace(self.notes, stops=(*others, (seat, phase, stop)) if stop else others))

    # The past

    def chosen_moves(self) -> list[tuple[int, int]]:
        """The index and the seat of each move that a person chose."""
        joined, moves = set(self.notes.joined), enumerate(self.referee.history())
        return [(index, seat) for index, (seat, _) in moves if seat not in self.lineup.names and index not in joined]

    def before(self, count: int) -> Game:
        """The moment so many moves ago, or the start."""
        earlier = self.game.copy()
        for _ in range(min(count, len(self.referee.history()))):
            earlier.undo()
        return earlier

    def groups(self, seats: Sequence[int]) -> list[list[int]]:
        """The seats, together as far as they know the same and so can share a screen."""
        if len(seats) == 1 or not self.facts.hides:
            return [list(seats)]
        unshared, since = dict.fromkeys(("seat", "progress", "question", "picks")), self.before(MOVES_REMEMBERED)
        known = {seat: (self.referee.view(seat) | unshared, self.referee.news(seat, since)) for seat in seats}
        groups = [[other for other in seats if known[other] == known[seat]] for seat in seats]
        return [group for seat, group in zip(seats, groups, strict=True) if group[0] == seat]

    # Undo

    def moves_to_undo(self) -> int:
        """The last that a person chose, and all after it. Raises IllegalMove if there is none."""
        if not (chosen := self.chosen_moves()):
            raise IllegalMove(self.facts.words.interface("refused.undo"), "undo")
        return len(self.referee.history()) - chosen[-1][0]

    def undo_reveals(self, viewer: int) -> bool:
        return any(Referee(self.before(count)).undo_reveals(viewer) for count in range(self.moves_to_undo()))

    def ask_to_undo(self, seats: Sequence[int]) -> None:
        """Among rivals, all must agree to take back another's move, or one that has revealed something."""
        is_revealing = self.undo_reveals(seats[0] if seats else ONLOOKER)
        mover = self.chosen_moves()[-1][1]
        asking = [mover] if mover in seats or not seats else list(seats)
        others = [seat for seat in self.people if seat not in asking]
        are_rivals = not self.facts.together and not self.notes.keeper
        if are_rivals and others and (is_revealing or mover not in asking):
            self.wish, self.was_declined = UndoWish(asking, others), False
        else:
            self.take_back()

    def answer(self, seats: Collection[int], agreed: bool) -> None:
        """Whoever has asked may withdraw, but cannot agree for another."""
        if self.wish and not agreed:
            self.wish, self.was_declined = None, True
        elif self.wish and (waiting := [seat for seat in self.wish.waiting if seat not in seats]):
            self.wish.waiting = waiting
        elif self.wish:
            self.take_back()

    def take_back(self) -> None:
        earlier = self.before(self.moves_to_undo())
        joined = tuple(index for index in self.notes.joined if index < len(Referee(earlier).history()))
        self._take(earlier, replace(self.notes, joined=joined, undos=self.notes.undos + 1))

    # The real table

    def steps(self) -> list[Step]:
        return Keeper(self.game).steps(self.notes.laid) if self.notes.keeper else []

    def _new_steps(self, after: Game) -> list[Step]:
        pending = {step.id for step in self.steps()}
        return [step for step in Keeper(after).steps(self.notes.laid) if step.id not in pending]

    def tick(self, ids: Collection[str]) -> None:
        """The keeper has done these steps. One that the game has overtaken is left for the next list."""
        done = [step for step in self.steps() if step.id in ids]
        self.note(replace(self.notes, laid=after_steps(self.notes.laid, done)))

    def doubt(self, index: int) -> None:
        """A thing does not lie as the sitting believes, so it is to be laid afresh."""
        self.note(replace(self.notes, laid=self.notes.laid[:index] + self.notes.laid[index + 1 :]))
