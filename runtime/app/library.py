"""The sets that the app offers. Each is compiled again once one of its files has changed."""

from dataclasses import dataclass
from threading import Lock
from time import monotonic

from ..command_line import table_file
from ..engine.table.types import Json
from ..files import FileError, read_table
from ..sources import Compiled, Sources

SECONDS_BETWEEN_LOOKS = 1


@dataclass
class _Known:
    compiled: Compiled
    stamps: object
    looked: float
    edition: int


class Library:
    def __init__(self, sources: Sources, names: list[str] | None) -> None:
        self.sources, self.names = sources, names or sources.bundled()
        self._known: dict[str, _Known] = {}
        self._lock = Lock()

    def compiled(self, name: str) -> Compiled:
        """The latest that is known. It waits for the compiler only the first time."""
        return self._known[name].compiled if name in self._known else self.fresh(name)

    def edition(self, name: str) -> int:
        return self._known[name].edition if name in self._known else 0

    def is_due(self, name: str) -> bool:
        return (
            not self._lock.locked()
            and name in self._known
            and monotonic() > self._known[name].looked + SECONDS_BETWEEN_LOOKS
        )

    def fresh(self, name: str) -> Compiled:
        with self._lock:
            known = self._known.get(name)
            watched = known.compiled.folders if known else []
            stamps = self.sources.stamps(watched)
            if known is None or stamps != known.stamps:
                compiled = self._compile(name)
                if known and compiled.table is None:  # games in progress keep their pictures
                    compiled.pictures = known.compiled.pictures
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


def is_same_table(one: Json, other: Json) -> bool:
    return one is other or one | {"positions": None} == other | {"positions": None}
