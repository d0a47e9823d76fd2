"""The sets that the app offers. Each is compiled again once one of its files has changed."""

import hmac
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from time import monotonic

from ..campaigns import without_chapter
from ..engine.table.types import Json
from ..files import FileError, read_table, table_file
from ..sources import Compiled, Sources
from .room import Device


@dataclass
class _Known:
    compiled: Compiled
    stamps: object
    looked: float
    edition: int


class Library:
    seconds_between_looks = 1.0

    def __init__(self, sources: Sources, names: list[str] | None) -> None:
        self.sources, self.names = sources, names or sources.bundled()
        self._known: dict[str, _Known] = {}
        self._lock = Lock()

    def compiled(self, name: str) -> Compiled:
        """The latest that is known. It waits for the compiler only the first time."""
        return self._known[name].compiled if name in self._known else self.fresh(name)

    def news(self, device: Device) -> str:
        """It changes whenever there is something new to draw."""
        known = self._known.get(device.room.links.set or "")
        return f"{device.room.news}.{known.edition if known else 0}"

    def look_for_edits(self, name: str) -> None:
        known = self._known.get(name)
        if known and not self._lock.locked() and monotonic() > known.looked + self.seconds_between_looks:
            self.fresh(name)

    def fresh(self, name: str) -> Compiled:
        with self._lock:
            known = self._known.get(name)
            watched = known.compiled.folders if known else []
            stamps = self.sources.stamps(watched)
            if known is None or stamps != known.stamps:
                compiled = self._compile(name)
                if known and compiled.table is None:  # games in progress keep their pictures
                    compiled.pictures, compiled.fonts = known.compiled.pictures, known.compiled.fonts
                # The stamps are from before, so that a file which is saved meanwhile is noticed.
                stamps = stamps if compiled.folders == watched else self.sources.stamps(compiled.folders)
                known = self._known[name] = _Known(compiled, stamps, 0, known.edition + 1 if known else 0)
            known.looked = monotonic()
            return known.compiled

    def _compile(self, name: str) -> Compiled:
        if (path := table_file(name)) is None:
            return self.sources.compiled(name)
        try:
            return Compiled(read_table(path))
        except FileError as problem:
            return Compiled(None, str(problem))

    def name_of(self, title: str, language: str) -> str | None:
        """Of the set that a saved game seems to be from."""
        tables = {name: self.compiled(name).table for name in self.names}
        return next(
            (
                name
                for name, table in tables.items()
                if table and table["texts"].get(language, {}).get("set.name") == title
            ),
            None,
        )

    # A picture's address says nothing of its card, and cannot be worked out by a seat that has not been sent it.

    def _pictures(self, device: Device) -> dict[str, Path]:
        return self.compiled(device.room.links.set).files if device.room.links.set else {}

    def address(self, device: Device, key: str) -> str | None:
        return f"api/games/{device.token}/pictures/{_alias(device, key)}" if key in self._pictures(device) else None

    def picture(self, device: Device, alias: str) -> Path | None:
        return next((path for key, path in self._pictures(device).items() if _alias(device, key) == alias), None)


def _alias(device: Device, key: str) -> str:
    return hmac.digest(device.room.links.secrets[0].encode(), key.encode(), "sha256").hex()[:32]


def is_same_table(one: Json, played: Json) -> bool:
    return one is played or one | {"positions": None} == without_chapter(played) | {"positions": None}
