"""One sitting in the app, with its file and its links. Every change is on disk before anyone is told of it."""

import hmac
import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import RLock

from ..bots import DEFAULT_STRENGTH
from ..bots.lineup import Lineup
from ..engine.errors import EngineFault, RuleFault
from ..engine.game import Game
from ..engine.referee import ONLOOKER, Referee
from ..files import FileError, SaveFile, UnseenMoves
from ..own_faults import in_words
from ..showing.sight import Sight
from ..sitting import MOST_UNASKED_MOVES, Notes, Sitting
from .refusal import Refused

MOMENTS_KEPT = 30


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode("utf-8", "replace"), secret.encode())


@dataclass
class Links:
    """What stays on this computer when a saved game is handed on. It is stored beside it."""

    id: str
    save: str  # the name of the file
    set: str | None = None  # for its pictures, and to notice that it has changed
    secrets: list[str] = field(default_factory=list)  # of the shared device, and then of each seat
    # A save of format 1 may have these here, and not in its own notes.
    bots: list[int] = field(default_factory=list)
    keeper: bool = False

    @classmethod
    def fresh(cls, save: str, set_name: str | None, game: Game) -> "Links":
        tokens = [new_secret() for _ in range(len(Referee(game).facts.seats) + 1)]
        return cls(secrets.token_hex(8), save, set_name, tokens)


class Room:
    """Its callers hold `lock`, but for those of `think` and `let_a_bot_move`."""

    # With threads, bots think in a scenario of their own, as one serves only one thread at a time.
    thinks_apart = True

    def __init__(self, links: Links, game: Game, file: SaveFile) -> None:
        self.links, self.file, self.lock, self._mind_lock = links, file, RLock(), RLock()
        self.take(game)

    def take(self, game: Game) -> None:
        """One that has just been loaded from the file, or saved to it."""
        notes = Notes.of(self.file.notes or {"bots": self.links.bots, "keeper": self.links.keeper})
        self.sitting = Sitting(game, notes, self._store)
        self._mind: Lineup | None = None
        self._moments: dict[str, Game] = {}
        self._bot_moves = 0
        self.changed()

    def _store(self, game: Game, notes: Notes) -> None:
        game.moves()  # a move after which the rules fail is not saved
        before, self.file.notes = self.file.notes, notes.as_json() | {"progress": _progress(game)}
        try:
            self.file.save(game)
        except UnseenMoves:
            self.take(self.file.load())
            raise Refused(409, "stale") from None
        except FileError:
            self.file.notes = before
            raise

    def changed(self) -> None:
        """The version comes from the game, so a move that is sent again after a restart is made once or not at all."""
        sitting = self.sitting
        past = json.dumps([self.links.save, sitting.notes.undos, sitting.referee.history()])
        self.version = hmac.digest(self.links.secrets[0].encode(), past.encode(), "sha256").hex()[:24]
        self.news = new_secret()
        self.fault = self.unsaved = ""  # why the bots have stopped, and why they wait
        self._bots_wait = False  # for the people, who may move too
        self._moments = dict([*self._moments.items(), (self.version, sitting.game.copy())][-MOMENTS_KEPT:])

    def catch_up(self) -> None:
        """The terminal or another server may have gone on with the game."""
        if self.file.has_changed():
            self.take(self.file.load())

    def require(self, version: object) -> None:
        if version != self.version:
            raise Refused(409, "stale")

    def require_same_choice(self, version: object, seats: Sequence[int]) -> None:
        """Where several may move at once, a move stands if only others have moved since, and it has the same rivals."""
        if version == self.version:
            return
        then, now = self._moments.get(str(version)), self.sitting.referee.history()
        past = Referee(then).history() if then else []
        is_same = (
            then
            and now[: len(past)] == past
            and all(then.moves(seat) == self.sitting.game.moves(seat) for seat in seats)
        )
        if not is_same or len(now) == len(past) or any(seat in seats for seat, _ in now[len(past) :]):
            raise Refused(409, "stale")

    def play(self, *moves: tuple[int, str]) -> None:
        self.sitting.play(*moves)
        self._bot_moves = 0
        self.changed()

    # Bots

    @property
    def is_thinking(self) -> bool:
        is_bots_turn = not self.sitting.lineup.names.keys().isdisjoint(self.sitting.game.to_act)
        return is_bots_turn and not (self._bots_wait or self.fault or self.sitting.wish)

    def think(self, question: Callable[[Lineup], tuple[str, int] | None]) -> tuple[str, tuple[str, int] | None]:
        """Gives the version of the game that the bots were asked about, and their answer."""
        with self._mind_lock:
            with self.lock:
                sitting, referee, version, mind = (
                    self.sitting,
                    Referee(self.sitting.game.copy()),
                    self.version,
                    self._mind,
                )
            if mind is None:
                scenario = referee.facts.linked_again() if self.thinks_apart else referee.facts.scenario
                mind = Lineup(referee.copy_into(scenario), sitting.lineup.names, DEFAULT_STRENGTH)
                with self.lock:
                    self._mind = mind if self.sitting is sitting else None
            mind.game = referee.copy_into(mind.referee.facts.scenario)
            return version, question(mind)

    def let_a_bot_move(self) -> None:
        """It never raises, as nobody waits for it. What goes wrong is in `fault` or `unsaved` afterwards."""
        version = self.version
        try:
            version, found = self.think(Lineup.next_move)
            with self.lock:
                if version == self.version:
                    self._play_for_a_bot(found)
        except Refused as refusal:  # the game has gone on elsewhere, or has been deleted
            self._bots_wait = refusal.key != "stale"
        except FileError as problem:
            with self.lock:
                self.unsaved, self.news = str(problem), self.news if self.unsaved else new_secret()
        except Exception as problem:
            with self.lock:
                self._mind = None
                if version == self.version:
                    is_of_rules = isinstance(problem, RuleFault) and not isinstance(problem, EngineFault)
                    self.fault, self.unsaved = str(problem) if is_of_rules else in_words(problem), ""
                    self.news = new_secret()

    def _play_for_a_bot(self, found: tuple[str, int] | None) -> None:
        if found is None:
            self._bots_wait, self.news = True, new_secret()
        elif self._bot_moves >= MOST_UNASKED_MOVES:
            raise self.sitting.endless_bots()
        elif not self.sitting.wish:
            self.sitting.play((found[1], found[0]))
            self._bot_moves += 1
            self.changed()


@dataclass
class Device:
    room: Room
    seat: int  # 0 for the shared device, which speaks for all the people

    @property
    def seats(self) -> list[int]:
        return [self.seat] if self.seat else self.room.sitting.people

    @property
    def token(self) -> str:
        return f"{self.room.links.id}.{self.room.links.secrets[self.seat]}"


def _progress(game: Game) -> str:
    """The first number on the rules' status line, which is mostly the round."""
    facts = Referee(game).facts
    for panel in (each for each in facts.table["screen"] if each["as"] == "line" and each["fields"]):
        sight, name = Sight(facts.words, Referee(game).view(ONLOOKER), facts.options.variants), panel["fields"][0]
        for row in sight.rows_of(panel):
            return f"{sight.heading(panel['kind'], name)} {sight.cell(row, name)}"
    return ""
