"""What the page can ask, whether a server or a worker in the browser answers. Each answer is plain data."""

from collections.abc import Callable
from dataclasses import replace

from ..campaigns import first_scenario
from ..engine.errors import EngineFault, IllegalMove, OptionError, RuleFault, TableError
from ..engine.game import Scenario
from ..engine.referee import Facts
from ..engine.table.types import Json
from ..files import FileError, WriteError
from ..own_faults import in_words
from ..showing.stock import has_keeper
from ..sitting import Notes
from . import lobby
from .library import Library
from .player import Player
from .refusal import Refused, given
from .room import Device
from .rooms import Rooms
from .shelf import Shelf

LONGEST_NAME = 80


class Host:
    """Whoever may make the start page's requests can open every game."""

    REQUESTS = ("sets", "choices", "start", "resume", "rename", "delete", "restore", "export", "add")
    player_class = Player

    def __init__(self, library: Library, rooms: Rooms, proposed: Json, seed: int | None) -> None:
        self.library, self.rooms, self.shelf, self.proposed, self.seed = (
            library,
            rooms,
            Shelf(rooms.folder),
            proposed,
            seed,
        )
        self.origin = ""  # under which other devices reach it, if they do
        self.is_shared = False
        self.tell_console: Callable[[str], None] = lambda fault: None
        self._last_start = "", ""

    def answer(self, path: str, body: Json) -> tuple[int, Json]:
        """With its status. Whatever goes wrong becomes an answer."""
        device = None
        try:
            match path.split("/"):
                case [name] if name in self.REQUESTS:
                    return 200, getattr(self, name)(body)
                case ["games", token, name] if name in self.player_class.REQUESTS:
                    device = self.rooms.device(token)
                    return 200, self.player_class(self.library, self.rooms, device, body, self).answer_to(name)
            raise Refused(404, "bad_request")
        except Refused as refusal:
            return refusal.status, {"key": refusal.key, "problem": refusal.text}
        except (IllegalMove, OptionError) as problem:
            return 400, {"problem": str(problem)}
        except Exception as problem:
            is_ours = isinstance(problem, EngineFault) or not isinstance(problem, RuleFault | FileError | TableError)
            if is_ours:
                self.tell_console(in_words(problem))
            if device and device.seat:  # the words may name a hidden card
                return 500, {"key": "unsaved" if isinstance(problem, WriteError) else "fault"}
            return 500, {"problem": in_words(problem) if is_ours else str(problem)}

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
            covers.append(lobby.cover(lobby.words_of(compiled.table, language)) if compiled.table else broken)
        return {"sets": covers, "saves": self.shelf.games(), "proposed": self.proposed}

    def choices(self, body: Json) -> Json:
        return lobby.choices(self._set(body)[1], given(body, "language", str), given(body, "scenario", str) or None)

    def start(self, body: Json) -> Json:
        """A request that comes again with the same `once` gets the same game."""
        if (once := given(body, "once", str)) and once == self._last_start[0]:
            return {"token": self._last_start[1]}
        name, table = self._set(body)
        options = (
            given(body, "scenario", str) or None,
            given(body, "variants", list, str),
            given(body, "players", int) or None,
            given(body, "settings", dict),
            given(body, "language", str) or None,
        )
        campaign = given(body, "campaign", str)
        scenario = first_scenario(table, campaign, *options) if campaign else Scenario(table, *options)
        seats, wanted = Facts(scenario).seats, given(body, "bots", list, int)
        if len(bots := tuple(seat for seat in seats if seat in wanted)) == len(seats):
            raise Refused(400, "only_bots")
        notes = Notes(bots=bots, keeper=given(body, "keeper", bool) and has_keeper(table))
        self._last_start = once, self.rooms.start(scenario.start(self.seed), name, notes).token
        return {"token": self._last_start[1]}

    def _saved(self, body: Json) -> Device:
        device = self.rooms.resume(given(body, "file", str))
        words = device.room.sitting.facts.words
        device.room.links.set = device.room.links.set or self.library.name_of(words.name_of("set"), words.language)
        return device

    def resume(self, body: Json) -> Json:
        return {"token": self._saved(body).token}

    def rename(self, body: Json) -> Json:
        room = self._saved(body).room
        with room.lock:
            room.catch_up()
            room.sitting.note(replace(room.sitting.notes, name=given(body, "name", str).strip()[:LONGEST_NAME]))
        return {}

    def delete(self, body: Json) -> Json:
        path = self.rooms.path(given(body, "file", str))
        self.rooms.close(path.name)
        self.shelf.delete(path)
        return {}

    def restore(self, body: Json) -> Json:
        self.shelf.restore(given(body, "file", str))
        return {}

    def export(self, body: Json) -> Json:
        return {"text": self.rooms.path(given(body, "file", str)).read_text("utf-8", "replace")}

    def add(self, body: Json) -> Json:
        return {"file": self.shelf.add(given(body, "name", str), given(body, "text", str))}
