"""What a site's worker runs: the app's own host, on sets that are compiled already, and with no thread."""

import json
from pathlib import Path

from ..app.host import Host
from ..app.library import Library
from ..app.room import Device, Room
from ..app.rooms import Rooms
from ..engine.table.types import Json
from ..sources import Compiled


class PublishedSets(Library):
    def __init__(self, sets: Json) -> None:
        self.names, self._sets, self._known = list(sets), sets, {}

    def fresh(self, name: str) -> Compiled:
        """A saved game may be of a set that an earlier version of the site had."""
        return Compiled(self._sets.get(name, {}).get("table"))

    def address(self, device: Device, key: str) -> str | None:
        found: str | None = self._sets.get(device.room.links.set or "", {}).get("addresses", {}).get(key)
        return found


class Site:
    """Only texts pass between it and the worker's script."""

    def __init__(self, published: str, saves: str) -> None:
        given, Room.thinks_apart = json.loads(published), False
        self.host = Host(PublishedSets(given["sets"]), Rooms(Path(saves)), given["proposed"], given["seed"])
        self._room: Room | None = None

    def answer(self, path: str, body: str) -> str:
        answer = self.host.answer(path, json.loads(body))
        self._room = self.host.rooms.named_in(path)
        return json.dumps(answer)

    def let_a_bot_move(self) -> bool:
        """In the game that was last asked about. False if it is no bot's turn."""
        if not self._room or not self._room.is_thinking:
            return False
        self._room.let_a_bot_move()
        return True
