"""One game in the app. Every change is on disk before anyone is told of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock, Thread

from ..bots import DEFAULT_STRENGTH
from ..bots.table import Company
from ..engine.errors import RuleFault
from ..engine.game import KEEPER, Game, Scenario
from ..engine.state import State
from ..files import FileError, load_game, save_game
from .guard import new_secret
from .phrases import Refused

MOST_BOT_MOVES = 20_000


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

    def __init__(self, setup: Setup, game: Game, folder: Path) -> None:
        self.setup, self.folder, self.lock = setup, folder, RLock()
        self._thinking, self._mind_lock = False, RLock()
        self._mind: Company | None = None
        self.take(game)

    def take(self, game: Game) -> None:
        self.game, self._mind = game, None
        self.company = Company(game, dict.fromkeys(self.setup.bots, "planner"), DEFAULT_STRENGTH)
        self._changed()

    @property
    def path(self) -> Path:
        return self.folder / self.setup.save

    def _stamp(self) -> int:
        return self.path.stat().st_mtime_ns if self.path.is_file() else 0

    def _changed(self) -> None:
        # Unguessable rather than counted, so that it is new after a restart too.
        self.version = self.news = new_secret()
        self.wish: UndoWish | None = None
        self.undone: State | None = None
        self.revealed = self.declined = False
        self.fault, self._saved = "", self._stamp()

    def catch_up(self) -> None:
        """The terminal may have gone on with the game."""
        if self._stamp() not in (0, self._saved):
            self.take(load_game(self.path))
        self.wake_bots()

    def _commit(self, change: Callable[[Game], None]) -> None:
        changed = self.game.copy()
        change(changed)
        changed._legal_moves()
        save_game(changed, self.path)
        self.game = self.company.game = changed
        self._changed()

    def require(self, version: object) -> None:
        if version != self.version:
            raise Refused(409, "stale")

    def play(self, seat: int, move: str) -> None:
        self._commit(lambda game: game._repeat(seat, move))

    def undo(self, seats: list[int]) -> None:
        """Among rivals, all must agree to take back another's move, or one that has revealed something."""
        count, earlier, revealed = self.company.moves_to_undo(), self.game.copy(), False
        for _ in range(count):
            revealed = revealed or earlier._undo_reveals(seats[0] if seats else 0)
            earlier.undo()
        mover = self.game._history()[-count][0]
        others = [seat for seat in self.company.people if seat not in seats]
        are_rivals = not self.game._program.table["bots"].get("together") and not self.setup.keeper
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
        count, undone = self.company.moves_to_undo(), self.game._state

        def change(game: Game) -> None:
            for _ in range(count):
                game.undo()

        self._commit(change)
        self.undone, self.revealed = undone, revealed

    def think(self, question: Callable[[Company], tuple[str, int] | None]) -> tuple[str, tuple[str, int] | None]:
        """Gives the version of the game that the bots were asked about, and their answer. It needs no lock."""
        with self._mind_lock:
            with self.lock:
                game, version, mind = self.game, self.version, self._mind
            if mind is None:
                scenario = Scenario(game._program.table, **game._program.choices)
                mind = Company(Game(scenario, game._seed, game._state), self.company.names, DEFAULT_STRENGTH)
                with self.lock:
                    self._mind = mind if self.game._program is game._program else None
            mind.game = Game(mind.game._scenario, game._seed, game._state, game._last)
            return version, question(mind)

    def wake_bots(self) -> None:
        if not self._thinking and not self.fault and set(self.setup.bots) & set(self.game.to_act):
            self._thinking = True
            Thread(target=self._let_bots_move, daemon=True).start()

    def _let_bots_move(self) -> None:
        try:
            for _ in range(MOST_BOT_MOVES):
                version, move = self.think(Company.next_move)
                with self.lock:
                    if version == self.version and move is None:
                        self._thinking = False
                        return
                    if version == self.version and move:
                        self.play(move[1], move[0])
            raise RuleFault(f"The bots have made {MOST_BOT_MOVES:,} moves, and still it is nobody else's turn.")
        except (RuleFault, FileError) as problem:
            with self.lock:
                self.fault, self.news, self._thinking = str(problem), new_secret(), False
