"""Starts games, finds them again by a link's token, and tells for which seats that token speaks."""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Lock

from ..command_line import fresh_save_path
from ..engine.game import Game
from ..engine.referee import Referee
from ..files import SaveFile, write_atomically
from .guard import matches, new_secret
from .phrases import Refused
from .room import Room, Setup


@dataclass
class Device:
    room: Room
    seat: int  # 0 for the shared device, which speaks for all the people

    @property
    def seats(self) -> list[int]:
        return [self.seat] if self.seat else self.room.lineup.people

    @property
    def token(self) -> str:
        return f"{self.room.setup.id}.{self.room.setup.secrets[self.seat]}"


class Rooms:
    def __init__(self, folder: Path) -> None:
        self.folder, self._setups = folder, folder / ".app"
        self._open: dict[str, Room] = {}
        self._lock = Lock()

    def start(self, game: Game, set_name: str | None, bots: list[int], keeper: bool) -> Device:
        file = self._first_save(game)
        setup = Setup(secrets.token_hex(8), file.path.name, set_name, bots, keeper)
        return Device(self._admit(setup, game, file), 0)

    def restart(self, room: Room, game: Game) -> None:
        """The links stay good, and the earlier game stays among the saved ones."""
        file = self._first_save(game)
        self._store(setup := replace(room.setup, save=file.path.name))
        room.setup, room.file = setup, file
        room.take(game)

    def resume(self, file: str) -> Device:
        if file not in [path.name for path in self.folder.glob("*.json")]:
            raise Refused(404, "no_game")
        with self._lock:
            setups = filter(None, (self._setup(path.stem) for path in self._setups.glob("*.json")))
            if setup := next((each for each in setups if each.save == file), None):
                return Device(self._room(setup), 0)
            saved = SaveFile(self.folder / file)
            return Device(self._admit(Setup(secrets.token_hex(8), file), saved.load(), saved), 0)

    def device(self, token: str) -> Device:
        id_, _, given = token.partition(".")
        setup = self._open[id_].setup if id_ in self._open else self._setup(id_)
        seat = (
            next((seat for seat, secret in enumerate(setup.secrets) if matches(given, secret)), None) if setup else None
        )
        if setup is None or seat is None:
            raise Refused(404, "no_game")
        if id_ in self._open:
            return Device(self._open[id_], seat)
        with self._lock:
            return Device(self._room(setup), seat)

    def _room(self, setup: Setup) -> Room:
        if setup.id not in self._open:
            file = SaveFile(self.folder / setup.save)
            self._open[setup.id] = Room(setup, file.load(), file)
        return self._open[setup.id]

    def _admit(self, setup: Setup, game: Game, file: SaveFile) -> Room:
        setup.secrets = [new_secret() for _ in range(len(Referee(game).facts.seats) + 1)]
        self._store(setup)
        room = self._open[setup.id] = Room(setup, game, file)
        return room

    def _first_save(self, game: Game) -> SaveFile:
        file = SaveFile(self.folder / fresh_save_path(Referee(game).facts.options.scenario).name)
        file.save(game)
        return file

    def _store(self, setup: Setup) -> None:
        with suppress(OSError):  # writing then says what is wrong
            self._setups.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._setups / f"{setup.id}.json", json.dumps(asdict(setup)))

    def _setup(self, id_: str) -> Setup | None:
        with suppress(OSError, ValueError, TypeError):
            if re.fullmatch("[0-9a-f]{16}", id_):
                return Setup(**json.loads((self._setups / f"{id_}.json").read_bytes()))
        return None
