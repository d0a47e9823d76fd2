"""Rule tables and saved games on disk."""

import errno
import json
import os
import re
import sys
import tempfile
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from .engine.errors import EngineFault, IllegalMove, OptionError, RuleFault
from .engine.game import Game, Scenario
from .engine.messages import reason_of
from .engine.referee import Facts, Referee
from .engine.table.catalogue import Catalogue
from .engine.table.check import check_table
from .engine.table.damage import Damage, inside
from .engine.table.outline import FORMAT, SAVE, SAVE_FORMAT
from .engine.table.types import Json
from .translation import say

LARGEST_FILE = 64 * 2**20
# For a file that another program holds.
MOST_TRIES = 100
SECONDS_BETWEEN_TRIES = 0.05
Moves = list[tuple[int, str]]


class FileError(Exception):
    """A file that cannot be read or written. Its text names the file and says what to do."""


class WriteError(FileError):
    """A write that failed and changed nothing. It may succeed later."""


class UnseenMoves(FileError):
    """A save that was not made, as the file holds something that its writer has not seen."""


def write_atomically(path: Path, content: str | bytes) -> None:
    """For all but saved games, and never over one. However the program is stopped, the file is old or complete."""
    old = None
    with suppress(FileError):
        old = _read_json(path, say("saved game")) if os.path.isfile(path) else None  # noqa: PTH113
    if isinstance(old, dict) and isinstance(old.get("moves"), list):
        raise OptionError(say("{path} is a saved game, which would be lost. Choose another name.", path=path))
    with _writing(path):
        _write(path, _encoded(content) if isinstance(content, str) else content)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        fix = (
            say("Make room, or choose another place.")
            if problem.errno == errno.ENOSPC
            else say("Choose another place.")
        )
        raise WriteError(
            say("{path} cannot be written: {reason}. {fix}", path=path, reason=reason_of(problem), fix=fix)
        ) from None
    except UnicodeEncodeError:
        raise WriteError(
            say("{path} cannot be written: this locale lacks a letter of its name. Use UTF-8.", path=path)
        ) from None


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file()


def _write(path: Path, raw: bytes) -> None:
    if _is_device(path):  # a device or a pipe must not be replaced
        path.write_bytes(raw)
        return
    target = path.resolve()
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".vlastovka-", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).chmod(_mode(target))
        _replace(Path(draft), target)
    finally:
        Path(draft).unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anyone has the file open, as another reader or a virus scanner has for a moment."""
    for _ in range(MOST_TRIES - 1):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(SECONDS_BETWEEN_TRIES)
    draft.replace(target)


def _mode(path: Path) -> int:
    if path.exists():
        return path.stat().st_mode & 0o777
    umask = os.umask(0)
    os.umask(umask)
    return 0o666 & ~umask


def as_text(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":")) + "\n"


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _read(path: Path, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except MemoryError:
        raise FileError(say("{path} is too large for this computer's memory.", path=path)) from None
    except OSError as problem:
        raise FileError(say("{path} cannot be read: {reason}.", path=path, reason=reason_of(problem))) from None
    if len(raw) > LARGEST_FILE:
        raise FileError(say("{path} is too large to be a {what}: it has more than 64 MiB.", path=path, what=what))
    return raw


def _read_json(path: Path, what: str) -> Any:
    return _parsed(_read(path, what), path, what)


def _parsed(raw: bytes, path: Path, what: str) -> Any:
    try:
        return json.loads(raw)
    except MemoryError:
        raise FileError(say("{path} is too large for this computer's memory.", path=path)) from None
    except json.JSONDecodeError as problem:
        place = f"{path}:{problem.lineno}:{problem.colno}"
        raise FileError(
            say("{place}: This is not a {what}, or it is damaged or cut short.", place=place, what=what)
        ) from None
    except (ValueError, RecursionError):
        raise FileError(say("{path} is not a {what}, or it is damaged.", path=path, what=what)) from None


def _check_format(data: object, newest: int, path: Path, what: str) -> None:
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and found > newest:
        raise FileError(
            say(
                "{path} holds a {what} of format {found}. Upgrade Vlaštovka to open it.",
                path=path,
                what=what,
                found=found,
            )
        )


@contextmanager
def _damage_told(path: Path, what: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        raise FileError(
            say(
                "{path} is not a {what}, or it is damaged: {fault}. {remedy}",
                path=path,
                what=what,
                fault=damage.fault,
                remedy=remedy,
            )
        ) from None


def table_file(name: str) -> Path | None:
    return Path(name) if os.path.isfile(name) and not name.lower().endswith((".yaml", ".yml")) else None  # noqa: PTH113


def fresh_save_name(scenario: str) -> str:
    name = re.sub(r"[^A-Za-z_]", "", unicodedata.normalize("NFD", scenario))[:40]
    return f"{datetime.now():%Y%m%d-%H%M%S}-{name}-{os.urandom(4).hex()}.json"


def read_table(path: Path) -> Json:
    table: Json = _read_json(path, say("rule table"))
    if isinstance(table, dict) and "moves" in table:
        raise FileError(say("{path} is a saved game. Open it with `vlastovka play --load`.", path=path))
    _check_format(table, FORMAT, path, say("rule table"))
    with _damage_told(path, say("rule table"), say("Compile its set again.")):
        check_table(table)
    return table


def write_table(table: Json, path: Path) -> None:
    write_atomically(path, as_text(table))


class SaveFile:
    """One writer's hold on a saved game. All saves go through it, and it replaces only what it has loaded or saved."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: Json = {}  # of the sitting, which are loaded and saved with the game
        self._seen = b""
        self._seen_moves: Moves | None = None

    def load(self, language: str | None = None) -> Game:
        raw = _read(self.path, say("saved game"))
        game, self.notes = game_in(raw, self.path, language)
        self._seen, self._seen_moves = raw, Referee(game).history()
        return game

    def has_changed(self) -> bool:
        """Whether the file holds something else than what was last loaded or saved here."""
        return not _covers(self._seen, self._found())

    def save(self, game: Game) -> None:
        """Raises UnseenMoves if the file has changed, unless this game has no move to add or take back."""
        referee = Referee(game)
        self.save_moves(referee.facts, referee.seed, referee.history())

    def save_here_or_beside(self, game: Game) -> None:
        """Where `save` would be refused, the game gets a new file, and `path` names that one from then on."""
        referee = Referee(game)
        self.save_moves_here_or_beside(referee.facts, referee.seed, referee.history())

    def save_moves_here_or_beside(self, facts: Facts, seed: int, moves: Moves) -> None:
        file = self
        for number in count(2):
            try:
                file.save_moves(facts, seed, moves)
            except UnseenMoves:
                file = SaveFile(self.path.with_stem(f"{self.path.stem}-{number}"))
                file.notes = self.notes
            else:
                self.path, self._seen, self._seen_moves = file.path, file._seen, file._seen_moves
                return

    def save_moves(self, facts: Facts, seed: int, moves: Moves) -> None:
        raw = as_saved(facts, seed, moves, self.notes)
        with _writing(self.path), _locked(self.path):
            found = self._found()
            if not _covers(self._seen, found) and not _covers(raw, found):
                if moves == self._seen_moves:
                    return
                raise UnseenMoves(
                    say("{path} exists already. Go on with it by --load, or choose another name.", path=self.path)
                )
            if raw != found:
                _write(self.path, raw)
            self._seen, self._seen_moves = raw, moves

    def _found(self) -> bytes:
        return _read(self.path, say("saved game")) if os.path.isfile(self.path) else b""  # noqa: PTH113


def as_saved(facts: Facts, seed: int, moves: Moves, notes: Json) -> bytes:
    saved = {"format": SAVE_FORMAT, "table": facts.table, "options": facts.choices, "seed": seed, "moves": moves}
    return _encoded(as_text(saved | ({"sitting": notes} if notes else {})))


def _covers(known: bytes, found: bytes) -> bool:
    """Whether what is found is nothing, or the known game, perhaps in another language."""
    if found in (b"", known):
        return True
    with suppress(ValueError, LookupError, TypeError, RecursionError):  # one of them is no saved game
        ours, theirs = json.loads(known), json.loads(found)
        theirs["options"]["language"] = ours["options"]["language"]
        return bool(ours == theirs)
    return False


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps other writers out between a look at the file and its replacing. A killed program's lock is freed."""
    if _is_device(path) or sys.platform == "emscripten":  # in a browser, only one tab at a time has the files
        yield
        return
    from filelock import FileLock, Timeout  # slow to import, and most commands save no game

    target = path.resolve()
    target.parent.stat()  # the lock would make a mistyped folder
    try:
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=MOST_TRIES * SECONDS_BETWEEN_TRIES):
            yield
    except Timeout:
        raise WriteError(
            say("{path} cannot be written: another program is saving it. Let it finish, or end it.", path=path)
        ) from None


def save_game(game: Game, path: Path) -> None:
    """To a new file."""
    SaveFile(path).save(game)


def save_moves(facts: Facts, seed: int, moves: Moves, path: Path) -> Path:
    """Returns where they are: beside the path, if that holds another game or somebody has played on in it."""
    file = SaveFile(path)
    file.save_moves_here_or_beside(facts, seed, moves)
    return file.path


def load_game(path: Path, language: str | None = None) -> Game:
    return SaveFile(path).load(language)


def game_in(raw: bytes, path: Path, language: str | None = None) -> tuple[Game, Json]:
    """With the notes of its sitting. `path` is only named in errors."""
    saved, remedy = _parsed(raw, path, say("saved game")), say("Open another copy, or start a new game.")
    if isinstance(saved, dict) and "kinds" in saved:
        raise FileError(say("{path} is a rule table. Start a game of it with `vlastovka play {path}`.", path=path))
    _check_format(saved, SAVE_FORMAT, path, say("saved game"))
    with _damage_told(path, say("saved game"), remedy):
        SAVE.check(saved, {})
        _check_format(saved["table"], FORMAT, path, say("saved game"))
        with inside("table"):
            catalogue = Catalogue(saved["table"])
    options = saved["options"]
    try:
        chosen = {key: options[key] for key in ("scenario", "variants", "players", "settings")}
        game = Scenario(catalogue, **chosen, language=language or options["language"]).start(saved["seed"])
    except EngineFault:
        raise
    except (OptionError, RuleFault) as problem:
        raise FileError(say("{path} cannot be opened. {problem}", path=path, problem=problem)) from None
    referee = Referee(game)
    for number, (seat, move) in enumerate(saved["moves"], 1):
        try:
            referee.play(seat, move)
        except EngineFault:
            raise
        except (IllegalMove, RuleFault, OptionError) as problem:
            raise FileError(
                say(
                    "{path} is damaged: move {number}, `{move}`, cannot be played. {problem}",
                    path=path,
                    number=number,
                    move=move[:80],
                    problem=problem,
                )
            ) from None
    return game, saved.get("sitting", {})
