"""One game in the app. Every change is on disk before anyone is told of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import RLock, Thread
from time import sleep

from ..bots import DEFAULT_STRENGTH
from ..bots.lineup import Lineup
from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Game
from ..engine.referee import KEEPER, Referee
from ..files import FileError, SaveFile, UnseenMoves
from ..own_faults import in_words
from ..translation import say
from .guard import new_secret
from .phrases import Refused

MOST_BOT_MOVES = 20_000
SECONDS_BETWEEN_SAVES = 1.0  # while they fail


@dataclass
class Setup:
    """What a saved game does not hold. It is stored beside it."""

    id: str
    save: str  # the name of the file
    set: str | None = None  # for its pictures, and to notice that it has changed
    bots: list[int] = field(default_factory=list)
    keeper: bool = False
    secrets: list[str] = field(default_factory=list)  # of the shared device, and then of each seat


@dataclass
class UndoWish:
    seats: list[int]
    waiting: list[int]  # those who have yet to agree


class Room:
    """Its callers hold `lock`. Bots think without it, in a scenario of their own, as one serves only one thread."""

    def __init__(self, setup: Setup, game: Game, file: SaveFile) -> None:
        self.setup, self.file, self.lock = setup, file, RLock()
        self._thinking, self._mind_lock = False, RLock()
        self._mind: Lineup | None = None
        self.take(game)

    @property
    def referee(self) -> Referee:
        return Referee(self.game)

    def take(self, game: Game) -> None:
        self.game, self._mind = game, None
        self.lineup = Lineup(game, dict.fromkeys(self.setup.bots, "planner"), DEFAULT_STRENGTH)
        self._changed()

    def _changed(self) -> None:
        # Unguessable rather than counted, so that it is new after a restart too.
        self.version = self.news = new_secret()
        self.wish: UndoWish | None = None
        self.undone: Game | None = None  # as it was before the last undo
        self.revealed = self.declined = False
        self.fault = self.unsaved = ""  # why the bots have stopped, and why they wait

    def catch_up(self) -> None:
        """The terminal or another server may have gone on with the game."""
        if self.file.has_changed():
            self.take(self.file.load())
        self.wake_bots()

    def _commit(self, change: Callable[[Game], None]) -> None:
        changed = self.game.copy()
        change(changed)
        changed.moves()  # a move after which the rules fail is not saved
        try:
            self.file.save(changed)
        except UnseenMoves:
            self.catch_up()
            raise Refused(409, "stale") from None
        self.game = self.lineup.game = changed
        self._changed()

    def require(self, version: object) -> None:
        if version != self.version:
            raise Refused(409, "stale")

    def play(self, seat: int, move: str) -> None:
        self._commit(lambda game: Referee(game).play(seat, move))

    def undo(self, seats: list[int]) -> None:
        """Among rivals, all must agree to take back another's move, or one that has revealed something."""
        count, earlier, revealed = self.lineup.moves_to_undo(), self.game.copy(), False
        for _ in range(count):
            revealed = revealed or Referee(earlier).undo_reveals(seats[0] if seats else 0)
            earlier.undo()
        mover = self.referee.history()[-count][0]
        others = [seat for seat in self.lineup.people if seat not in seats]
        are_rivals = not self.referee.facts.together and not self.setup.keeper
        if are_rivals and others and (revealed or mover not in (KEEPER, *seats)):
            self.wish, self.declined, self.news = UndoWish(seats, others), False, new_secret()
        else:
            self._take_back(revealed)

    def answer(self, seats: list[int], agreed: bool) -> None:
        if not self.wish or not set(seats) & {*self.wish.waiting, *self.wish.seats}:
            raise Refused(409, "stale")
        self.wish.waiting, self.news = [seat for seat in self.wish.waiting if seat not in seats], new_secret()
        if not agreed:
            self.wish, self.declined = None, True
        elif not self.wish.waiting:
            self._take_back(revealed=False)

    def _take_back(self, revealed: bool) -> None:
        count, undone = self.lineup.moves_to_undo(), self.game

        def change(game: Game) -> None:
            for _ in range(count):
                game.undo()

        self._commit(change)
        self.undone, self.revealed = undone, revealed

    def think(self, question: Callable[[Lineup], tuple[str, int] | None]) -> tuple[str, tuple[str, int] | None]:
        """Gives the version of the game that the bots were asked about, and their answer. It needs no lock."""
        with self._mind_lock:
            with self.lock:
                referee, version, mind = self.referee, self.version, self._mind
            if mind is None:
                mind = Lineup(referee.copy_into(referee.facts.linked_again()), self.lineup.names, DEFAULT_STRENGTH)
                with self.lock:
                    self._mind = mind if self.referee.facts.scenario is referee.facts.scenario else None
            mind.game = referee.copy_into(mind.referee.facts.scenario)
            return version, question(mind)

    def wake_bots(self) -> None:
        with self.lock:
            if not self._thinking and not self.fault and set(self.setup.bots) & set(self.game.to_act):
                Thread(target=self._let_bots_move, daemon=True).start()
                self._thinking = True

    def _let_bots_move(self) -> None:
        for _ in range(MOST_BOT_MOVES):
            with self.lock:
                version = self.version
            try:
                version, move = self.think(Lineup.next_move)
                with self.lock:
                    if version == self.version and move is None:
                        self._thinking = False
                        return
                while move and not self._try_to_play(version, *move):
                    sleep(SECONDS_BETWEEN_SAVES)
            except Exception as problem:  # nobody else hears of a failure in this thread
                with self.lock:
                    self._mind = None
                    if version == self.version:
                        is_of_rules = isinstance(problem, RuleFault) and not isinstance(problem, EngineFault)
                        self._stop_bots(str(problem) if is_of_rules else in_words(problem))
                        return
        with self.lock:
            self._stop_bots(
                say(
                    "The bots have made {limit} moves, and still it is nobody else's turn.", limit=f"{MOST_BOT_MOVES:,}"
                )
            )

    def _try_to_play(self, version: str, move: str, seat: int) -> bool:
        """False while a bot's move is still wanted, but cannot be saved."""
        with self.lock:
            try:
                with suppress(Refused):  # the game has gone on meanwhile
                    self.require(version)
                    self.play(seat, move)
            except FileError as problem:
                if not self.unsaved:
                    self.unsaved, self.news = str(problem), new_secret()
                return False
            return True

    def _stop_bots(self, fault: str) -> None:
        self.fault, self.unsaved, self.news, self._thinking = fault, "", new_secret(), False
