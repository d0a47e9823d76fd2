"""Finds sets and rulesets, and the files that belong to them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib import resources
from pathlib import Path

from ..diagnostics import Report, Source, Span
from ..messages import say
from .names import composed

SET, RULESET = "set", "ruleset"
PACKAGES = {SET: "vlastovka.content", RULESET: "vlastovka.rules"}
SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES, WORKBOOK_SUFFIXES = (".csv", ".tsv"), (".xlsx", ".ods")
READ_SUFFIXES = (*SUFFIXES, *TABLE_SUFFIXES, *WORKBOOK_SUFFIXES)
OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".xltx", ".fods", ".ots", ".numbers", ".gsheet", ".tab")
# A line of a table or of a deck list.
LISTED = re.compile(rb"^(?:[^\t\n]+\t[^\t\n]*\t|[0-9]+ ?x? [^\n]{1,50}$)", re.MULTILINE)
_relocation: ContextVar[tuple[Path, Path] | None] = ContextVar("relocation", default=None)


def manifest(folder: Path, role: str) -> Path | None:
    """The folder's `set.yaml` or `ruleset.yaml`, in any spelling of the suffix."""
    try:
        files = sorted(folder.iterdir())
    except (OSError, ValueError):
        return None
    return next((file for file in files if file.stem.lower() == role and file.suffix.lower() in SUFFIXES), None)


@contextmanager
def relocated(checkout: Path, copy: Path) -> Iterator[None]:
    """Where the bundled rules and sets are themselves under review, an earlier copy of them stands in."""
    token = _relocation.set((checkout, copy))
    try:
        yield
    finally:
        _relocation.reset(token)


def bundled(role: str) -> dict[str, Path]:
    root = Path(str(resources.files(PACKAGES[role])))
    if (moved := _relocation.get()) and root.resolve().is_relative_to(moved[0]):
        copy = moved[1] / root.resolve().relative_to(moved[0])
        root = copy if copy.is_dir() else root
    return {folder.name: folder for folder in sorted(root.iterdir()) if manifest(folder, role)}


def find(name: str | os.PathLike[str], role: str) -> Path | None:
    """A folder that the user names, or else a bundled one."""
    path = Path(name)
    if manifest(path, role):
        return path
    if manifest(path.parent, role) == path:
        return path.parent
    return bundled(role).get(str(name))


def shown(path: Path) -> str:
    """A path as the author would type it from here."""
    absolute = Path(os.path.normpath(path.absolute()))
    return (absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute).as_posix()


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def source_files(root: Path, report: Report) -> Iterator[Path]:
    """The files of a set or ruleset, without dot-files and without any set or ruleset that lies inside it."""
    for top, folders, files in os.walk(root):
        folder = Path(top)
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and not manifest(folder / name, SET) and not manifest(folder / name, RULESET)
        ]
        folders.sort(key=composed)
        # Excel keeps a file that starts with `~$` beside a workbook that is open.
        names = [name for name in sorted([*files, *folders], key=composed) if not name.startswith((".", "~$"))]
        for path in (folder / name for name in names):
            at = Span(Source(shown(path)))
            is_read = path.suffix.lower() in READ_SUFFIXES
            if (is_read or path.is_dir()) and not is_inside(path, root):
                report.error(
                    at, "outside-set", say("This link leads out of the folder."), say("Put a copy in its place.")
                )
            elif is_read and path.is_file():
                yield path
            elif fix := _how_to_have_it_read(path, root):
                report.warning(at, "skipped-file", say("This file is not read."), fix)


def _how_to_have_it_read(path: Path, root: Path) -> str | None:
    """For a file that looks like content."""
    suffix = path.suffix.lower()
    if suffix in OTHER_SPREADSHEETS:
        return say("Save it as .xlsx or .ods. To keep it unread, start its name with a dot.")
    if suffix == ".txt" and Path(path.stem).suffix.lower() in READ_SUFFIXES:
        return say("Rename it to {stem}.", stem=path.stem)
    if suffix in (".txt", ".json", ".toml") and path.is_file() and is_inside(path, root) and _lists_entries(path):
        return say("Put what it lists into a YAML file or a spreadsheet. To keep it unread, start its name with a dot.")
    return None


def _lists_entries(path: Path) -> bool:
    start = b""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(2000).replace(b"\0", b"").replace(b"\r", b"")
    if path.suffix.lower() == ".txt":
        return 2 * len(LISTED.findall(start)) > max(3, len(start.strip().splitlines()))
    return len(re.findall(rb'(?im)"name" *: +"|^name *= *"', start)) > 2


def below(path: Path) -> list[tuple[str, Path]]:
    """What a path stands for: the set or ruleset that it lies in, and all that lie in it."""
    found = []
    for top, folders, _ in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [(role, Path(top)) for role in (RULESET, SET) if manifest(Path(top), role)]
    if found or not path.exists():
        return found
    for folder in path.resolve().parents:
        for role in (SET, RULESET):
            if manifest(folder, role):
                return [(role, folder)]
    return []


def sets_just_below(folder: Path) -> list[str]:
    """For a hint. It looks no deeper than a repository's `sets/NAME`, as the folder may be a whole disk."""
    with suppress(OSError):
        return [shown(found.parent) for steps in ("*", "sets/*") for found in folder.glob(f"{steps}/{SET}.yaml")]
    return []


def file_stamps(roots: set[Path]) -> dict[str, tuple[int, int]]:
    """When each file was last changed, and its size."""
    stamps = {}
    for root in roots:
        for top, inner, names in os.walk(root):
            inner[:] = [name for name in inner if not name.startswith(".")]
            for path in (Path(top, name) for name in names if not name.startswith(".")):
                with suppress(OSError):
                    stamps[str(path)] = (found := path.stat()).st_mtime_ns, found.st_size
    return stamps
