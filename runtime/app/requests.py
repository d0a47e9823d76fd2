"""What the page can ask of the server. Each function runs in a thread, and gives plain data."""

from dataclasses import asdict
from itertools import islice
from typing import Any

import segno

from ..engine.game import Scenario
from ..engine.referee import KEEPER, Facts
from ..engine.table.types import Json
from ..showing.overview import Overview
from . import lobby
from .guard import Access
from .keeper import has_keeper
from .library import Library
from .phrases import Refused
from .rooms import Device, Rooms
from .scene import Scene

MOST_SAVES = 12


def given(body: Json, name: str, type_: type, items: type | None = None) -> Any:
    """A part of a request, which must have its type. One that is left out is empty."""
    value = body.get(name, type_())
    if type(value) is not type_ or (items and any(type(each) is not items for each in value)):  # type: ignore[attr-defined]
        raise Refused(400, "bad_request")
    return value


class Host:
    """The start page's requests. Whoever may make them can open every game."""

    def __init__(self, library: Library, rooms: Rooms, proposed: Json, seed: int | None) -> None:
        self.library, self.rooms, self.proposed, self.seed = library, rooms, proposed, seed

    def _set(self, body: Json) -> tuple[str, Json]:
        if not 0 <= (index := given(body, "set", int)) < len(self.library.names):
            raise Refused(404, "no_game")
        name = self.library.names[index]
        if (compiled := self.library.fresh(name)).table is None:
            raise Refused(409, "broken", compiled.problems)
        return name, compiled.table

    def sets(self, body: Json) -> Json:
        language, covers = given(body, "language", str), []
        for compiled in map(self.library.fresh, self.library.names):
            broken = {"name": "", "text": compiled.problems, "icon": "triangle-alert", "colour": "red"}
            covers.append(lobby.cover(compiled.table, language) if compiled.table else broken)
        return {
            "sets": covers,
            "saves": [*islice(lobby.saved_games(self.rooms.folder), MOST_SAVES)],
            "proposed": self.proposed,
        }

    def choices(self, body: Json) -> Json:
        return lobby.choices(self._set(body)[1], given(body, "language", str), given(body, "scenario", str) or None)

    def start(self, body: Json) -> Json:
        name, table = self._set(body)
        scenario = Scenario(
            table,
            given(body, "scenario", str) or None,
            given(body, "variants", list, str),
            given(body, "players", int) or None,
            given(body, "settings", dict),
            given(body, "language", str) or None,
        )
        seats, wanted = Facts(scenario).seats, given(body, "bots", list, int)
        if len(bots := [seat for seat in seats if seat in wanted]) == len(seats):
            raise Refused(400, "only_bots")
        keeper = given(body, "keeper", bool) and has_keeper(table)
        return {"token": self.rooms.start(scenario.start(self.seed), name, bots, keeper).token}

    def resume(self, body: Json) -> Json:
        return {"token": self.rooms.resume(given(body, "file", str)).token}


class Player:
    """One request from a device at a game. All but `hint` run under the room's lock."""

    def __init__(self, host: Host, access: Access, device: Device, body: Json) -> None:
        self.host, self.access, self.device, self.room, self.body = host, access, device, device.room, body

    def _scene(self) -> Scene:
        return Scene(self.device, self.host.library, given(self.body, "seats", list, int))

    def _seat(self, *others: int) -> int:
        if (seat := given(self.body, "seat", int)) not in (*self.device.seats, *others):
            raise Refused(403, "not_yours")
        return int(seat)

    def _require_shared(self) -> None:
        if self.device.seat:
            raise Refused(403, "not_yours")

    def scene(self) -> Json:
        self.room.wake_bots()
        return self._scene().whole() | {"lan": bool(self.access.lan) and not self.device.seat}

    def play(self) -> Json:
        seat = self._seat(*[KEEPER] * (self.room.setup.keeper and not self.device.seat))
        self.room.require(self.body.get("version"))
        move = given(self.body, "move", str)
        if number := given(self.body, "secret", int):
            secret = self._scene().secret_moves(self._seat())
            if not 0 < number <= len(secret):
                raise Refused(400, "no_secret_move")
            move = secret[number - 1]["move"]
        self.room.play(seat, move)
        return self.scene()

    def undo(self) -> Json:
        self.room.require(self.body.get("version"))
        self.room.undo(self._scene().present or [])
        return self.scene()

    def answer(self) -> Json:
        self.room.require(self.body.get("version"))
        self.room.answer(self.device.seats, given(self.body, "agreed", bool))
        return self.scene()

    def why(self) -> Json:
        keys = given(self.body, "pieces", list, str)[:4]
        return {"refusals": self._scene().buttons.refusals(keys)}

    def hint(self) -> Json:
        with self.room.lock:
            seats = self._scene().present or []
        version, found = self.room.think(lambda lineup: lineup.hint(seats))
        if not found:
            return {"version": version, "move": None, "button": None}
        move, seat = found
        with self.room.lock:
            # The scene lists only a few moves of a pick, so the hint brings its own button.
            button = next((each for each in self._scene().buttons.moves({seat: move}) if each["move"] == move), None)
        return {"version": version, "move": move, "button": button}

    def private(self) -> Json:
        return self._scene().private(self._seat())

    def rules(self) -> Json:
        return {"chapters": [*map(asdict, Overview(self.room.referee.facts).chapters())]}

    def links(self) -> Json:
        self._require_shared()
        links = []
        for seat in self.device.seats:
            url = f"{self.access.origin}/#game={Device(self.room, seat).token}"
            code = segno.make(url).svg_data_uri(scale=5, light="white")
            links.append({"name": self.room.referee.facts.words.value("seat", seat), "url": url, "code": code})
        return {"links": links}

    def restart(self) -> Json:
        """With the set as it is now, if that is known."""
        self._require_shared()
        self.room.require(self.body.get("version"))
        facts, name = self.room.referee.facts, self.room.setup.set
        table = (name and self.host.library.fresh(name).table) or facts.table
        self.host.rooms.restart(self.room, Scenario(table, **facts.choices).start(self.host.seed))
        return self.scene()
