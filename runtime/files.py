"""Rule tables and saved games on disk."""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from .engine.errors import DAMAGED, IllegalMove, OptionError, RuleFault
from .engine.game import Game, Scenario
from .engine.program import Program
from .engine.state import Json
from .schemas import load_schema

SAVE_FORMAT = 1
LARGEST_FILE = 64 * 2**20


class FileError(Exception):
    """A file that cannot be read or written. Its text names the file and says what to do."""


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whenever the program is stopped, the file is either as it was or complete."""
    raw = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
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
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as problem:
        raise FileError(f"{path} cannot be written: {problem.strerror}. Choose another place.") from None


def _mode(path: Path) -> int:
    if path.exists():
        return path.stat().st_mode & 0o777
    umask = os.umask(0)
    os.umask(umask)
    return 0o666 & ~umask


def as_text(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":")) + "\n"


def _read_json(path: Path, what: str) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            raise FileError(f"{path} is too large to be a {what}: it has more than 64 MiB.")
        return json.loads(raw)
    except MemoryError:
        raise FileError(f"{path} is too large for this computer's memory.") from None
    except OSError as problem:
        raise FileError(f"{path} cannot be read: {problem.strerror}.") from None
    except json.JSONDecodeError as problem:
        place = f"{path}:{problem.lineno}:{problem.colno}"
        raise FileError(f"{place}: This is not a {what}, or it is damaged or cut short.") from None
    except (ValueError, RecursionError):
        raise FileError(f"{path} is not a {what}, or it is damaged.") from None


def _check(data: Any, schema: str, path: Path, what: str, remedy: str) -> None:
    from jsonschema import Draft202012Validator  # slow to import, and a game from a set does not need it

    wanted = load_schema(schema)["properties"]["format"]["const"]
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and found > wanted:
        raise FileError(f"{path} holds a {what} of format {found}. Upgrade Vlaštovka to open it.")
    try:
        error = next(Draft202012Validator(load_schema(schema)).iter_errors(data), None)
    except RecursionError:
        raise FileError(f"{path} is nested too deeply to be a {what}. {remedy}") from None
    if error:
        fault = error.message if error.validator == "required" else f"{error.json_path[:80]} has the wrong form"
        raise FileError(f"{path} is not a {what}, or it is damaged: {fault}. {remedy}")


def read_table(path: Path) -> Json:
    table: Json = _read_json(path, "rule table")
    if isinstance(table, dict) and "moves" in table:
        raise FileError(f"{path} is a saved game. Open it with `vlastovka play --load`.")
    _check(table, "table", path, "rule table", "Compile its set again.")
    return table


def write_table(table: Json, path: Path) -> None:
    with suppress(FileError):
        old = _read_json(path, "rule table") if os.path.isfile(path) else None  # noqa: PTH113
        if isinstance(old, dict) and "moves" in old:
            raise OptionError(f"{path} is a saved game, which would be lost. Choose another name.")
    write_atomically(path, as_text(table))


def save_game(game: Game, path: Path) -> None:
    save_moves(game._program, game._seed, game._history(), path)


def save_moves(program: Program, seed: int, moves: list[tuple[int, str]], path: Path) -> None:
    saved = {"format": SAVE_FORMAT, "table": program.table, "options": program.choices, "seed": seed, "moves": moves}
    write_atomically(path, as_text(saved))


def load_game(path: Path, language: str | None = None) -> Game:
    saved, remedy = _read_json(path, "saved game"), "Open another copy, or start a new game."
    if isinstance(saved, dict) and "kinds" in saved:
        raise FileError(f"{path} is a rule table. Start a game of it with `vlastovka play {path}`.")
    _check(saved, "save", path, "saved game", remedy)
    _check(saved["table"], "table", path, "saved game", remedy)
    options = saved["options"]
    try:
        chosen = {key: options[key] for key in ("scenario", "variants", "players", "settings")}
        game = Scenario(saved["table"], **chosen, language=language or options["language"]).start(int(saved["seed"]))
    except (ValueError, RuleFault) as problem:
        reason = f"Its rules are damaged. {remedy}" if DAMAGED in str(problem) else problem
        raise FileError(f"{path} cannot be opened. {reason}") from None
    for number, (seat, move) in enumerate(saved["moves"], 1):
        try:
            game._repeat(seat, move)
        except (IllegalMove, RuleFault, ValueError) as problem:
            raise FileError(f"{path} is damaged: move {number}, `{move[:80]}`, cannot be played. {problem}") from None
    return game
