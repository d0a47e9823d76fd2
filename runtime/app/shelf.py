"""The saved games in a folder: what each is, and putting them away, back, out and in."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ..engine.referee import Referee
from ..engine.table.types import Json
from ..files import LARGEST_FILE, SaveFile, WriteError, fresh_save_name, game_in
from . import lobby
from .refusal import Refused

# A deleted game waits there until the folder holds too many.
BIN, MOST_IN_THE_BIN = ".deleted", 20


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder, self._bin = folder, folder / BIN

    def games(self) -> list[Json]:
        """The newest first, also those from the terminal, but none without a move."""
        found = []
        for path in self.folder.glob("*.json"):
            with suppress(OSError):  # it has just been moved
                if path.is_file() and (stat := path.stat()).st_size < LARGEST_FILE:
                    described = _described(path, stat.st_mtime_ns, stat.st_size)
                    found += [described | {"file": path.name, "changed": stat.st_mtime}] if described else []
        return sorted(found, key=lambda each: (each["changed"], each["file"]), reverse=True)

    def delete(self, path: Path) -> None:
        with suppress(OSError):  # moving then says what is wrong
            self._bin.mkdir(exist_ok=True)
            for old in sorted(self._bin.iterdir(), key=lambda each: each.stat().st_ctime)[:-MOST_IN_THE_BIN]:
                old.unlink()
        _move(path, self._bin / path.name)

    def restore(self, file: str) -> None:
        if file not in [path.name for path in self._bin.glob("*.json")] or (self.folder / file).exists():
            raise Refused(404, "no_game")
        _move(self._bin / file, self.folder / file)

    def add(self, name: str, text: str) -> str:
        """Checks a saved game by playing it through, and gives the name of its new file."""
        game, notes = game_in(text.encode("utf-8", "replace"), Path(Path(name).name))
        file = SaveFile(self.folder / fresh_save_name(Referee(game).facts.options.scenario))
        file.notes = notes
        file.save(game)
        return file.path.name


def _move(path: Path, target: Path) -> None:
    try:
        path.replace(target)
    except OSError as problem:
        raise WriteError(f"{path}: {problem.strerror}") from None


@lru_cache(1000)
def _described(path: Path, *stamp: int) -> Json | None:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):  # it is no saved game
        saved = json.loads(path.read_bytes())
        table, options, notes = saved["table"], saved["options"], saved.get("sitting", {})
        words, chapter = lobby.words_of(table, options["language"]), table.get("chapter")
        scenario = words.name_of(f"scenarios.{options['scenario']}")
        if saved["moves"] or (chapter and chapter["played"]):
            return lobby.cover(words) | {
                "scenario": f"{words.name_of('campaigns.' + chapter['campaign'])}: {scenario}" if chapter else scenario,
                "own": str(notes.get("name", "")),
                "players": int(options["players"]),
                "bots": len(notes.get("bots", ())),
                "progress": str(notes.get("progress", "")),
                "moves": len(saved["moves"]),
            }
    return None
