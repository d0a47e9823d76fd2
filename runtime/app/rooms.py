"""Starts games, finds them again by a link's token, and tells for which seats that token speaks."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from threading import RLock

from ..engine.game import Game
from ..engine.referee import Referee
from ..files import SaveFile, fresh_save_name, write_atomically
from ..sitting import Notes, Sitting
from .refusal import Refused
from .room import Device, Links, Room, matches


class Rooms:
    def __init__(self, folder: Path) -> None:
        self.folder, self._links_folder = folder, folder / ".app"
        self.open: dict[str, Room] = {}
        self._lock = RLock()

    def start(self, game: Game, set_name: str | None, notes: Notes) -> Device:
        file = self._first_save(game, notes)
        return Device(self._admit(file, game, set_name), 0)

    def restart(self, room: Room, game: Game) -> None:
        """With the same set-up. The links stay good, and the earlier game stays on the shelf."""
        file = self._first_save(game, room.sitting.notes.for_another_game())
        self._store(links := replace(room.links, save=file.path.name, bots=[], keeper=False))
        room.links, room.file = links, file
        room.take(game)

    def path(self, file: str) -> Path:
        if file not in [path.name for path in self.folder.glob("*.json")]:
            raise Refused(404, "no_game")
        return self.folder / file

    def resume(self, file: str, set_name: str | None = None) -> Device:
        saved = SaveFile(self.path(file))
        with self._lock:
            known = filter(None, (self._links(path.stem) for path in self._links_folder.glob("*.json")))
            if links := next((each for each in known if each.save == file), None):
                return Device(self._room(links), 0)
            return Device(self._admit(saved, saved.load(), set_name), 0)

    def close(self, file: str) -> None:
        """Forgets a game whose file is about to go, so that nothing writes it again."""
        with self._lock:
            for id_, room in [*self.open.items()]:
                if room.links.save == file:
                    with room.lock:
                        del self.open[id_]
                        room.sitting.store = _closed

    def named_in(self, request: str) -> Room | None:
        """The open game that a request's path is about."""
        return self.open.get(request.removeprefix("games/").partition(".")[0])

    def device(self, token: str) -> Device:
        id_, _, given = token.partition(".")
        room = self.open.get(id_)
        links = room.links if room else self._links(id_)
        seat = (
            next((seat for seat, secret in enumerate(links.secrets) if matches(given, secret)), None) if links else None
        )
        if links is None or seat is None:
            raise Refused(404, "no_game")
        if room:
            return Device(room, seat)
        with self._lock:
            return Device(self._room(links), seat)

    def _room(self, links: Links) -> Room:
        if links.id not in self.open:
            file = SaveFile(self.path(links.save))
            self.open[links.id] = Room(links, file.load(), file)
        return self.open[links.id]

    def _admit(self, file: SaveFile, game: Game, set_name: str | None) -> Room:
        self._store(links := Links.fresh(file.path.name, set_name, game))
        room = self.open[links.id] = Room(links, game, file)
        return room

    def _first_save(self, game: Game, notes: Notes) -> SaveFile:
        file = SaveFile(self.folder / fresh_save_name(Referee(game).facts.options.scenario))
        (sitting := Sitting(game, notes)).begin()
        file.notes = sitting.notes.as_json() | {"progress": ""}
        file.save(game)
        return file

    def _store(self, links: Links) -> None:
        with suppress(OSError):  # writing then says what is wrong
            self._links_folder.mkdir(mode=0o700, exist_ok=True)
        write_atomically(self._links_folder / f"{links.id}.json", json.dumps(asdict(links)))

    def _links(self, id_: str) -> Links | None:
        with suppress(OSError, ValueError, TypeError):
            if re.fullmatch("[0-9a-f]{16}", id_):
                return Links(**json.loads((self._links_folder / f"{id_}.json").read_bytes()))
        return None


def _closed(game: Game, notes: Notes) -> None:
    raise Refused(404, "no_game")
