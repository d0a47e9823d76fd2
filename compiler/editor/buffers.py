"""The files as the editor has them: unsaved texts before the disk, and each parsed once for each of its versions."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from ..diagnostics import Report, Source
from ..loading.files import Files
from ..reading import folders
from ..reading.folders import RULESET, SET
from ..reading.names import located
from ..reading.spreadsheets.csv_encoding import CENTRAL_EUROPEAN
from ..reading.text_file import Unreadable, bytes_of, unicode_of
from ..reading.tree import Entries, entries

Home = tuple[Path, str]  # the folder of a set or ruleset, and which of the two it is


def real(path: str | Path) -> Path:
    """One spelling for a file, whichever way leads to it."""
    found = Path(os.path.realpath(path))
    return found if str(found).isascii() else located(Path(), found)


def home_of(path: Path) -> Home | None:
    """The set or ruleset that reads a file."""
    if path.suffix.lower() not in (*folders.SUFFIXES, *folders.TABLE_SUFFIXES):
        return None
    for inner, folder in zip((path, *path.parents), path.parents, strict=False):
        if inner.name.startswith("."):
            return None
        for role in (SET, RULESET):
            if folders.manifest(folder, role):
                return folder, role
    return None


class Buffers(Files):
    def __init__(self) -> None:
        self.unsaved: dict[Path, str] = {}  # by real path
        self._trees: dict[tuple[str, str], tuple[bytes, Entries]] = {}

    def but(self, changes: dict[Path, str]) -> "Buffers":
        """The files as they would be after an edit."""
        other = Buffers()
        other.unsaved, other._trees = self.unsaved | changes, dict(self._trees)
        return other

    def text(self, path: Path) -> str:
        """As the editor shows it, or would: the compiler's own text has lost CRs and combining accents."""
        if (unsaved := self.unsaved.get(real(path))) is not None:
            return unsaved
        try:
            raw = bytes_of(path, Source(""))
            return raw.decode(unicode_of(raw))
        except Unreadable:
            return ""
        except UnicodeDecodeError:  # only its columns are needed, and most encodings have one for each byte
            return raw.decode(CENTRAL_EUROPEAN, "replace")

    def may_write(self, path: Path, new: str) -> bool:
        """Whether the editor can be trusted to put a text into a file, and to save the rest as it was."""
        if re.search(r"\r(?!\n)", self.text(path)):  # not every editor ends a line there
            return False
        try:
            raw = bytes_of(path, Source(""))
            raw.decode(unicode_of(raw))
        except Unreadable:
            return real(path) in self.unsaved
        except UnicodeDecodeError:
            # Taken for UTF-8, it loses its accents. Taken for anything else, it may get new ones in the wrong encoding.
            held = self.unsaved.get(real(path))
            return held is not None and "\ufffd" not in held and new.isascii()
        return True

    def paths(self, folder: Path, report: Report) -> Iterable[Path]:
        root = real(folder)
        new = [path for path in self.unsaved if not path.exists() and (home := home_of(path)) and home[0] == root]
        return [*super().paths(folder, report), *(folder / path.relative_to(root) for path in new)]

    def source(self, path: Path, label: str) -> Source:
        source = super().source(path, label)
        if (text := self.unsaved.get(real(path))) is not None:
            source.unsaved = text.encode("utf-8", "surrogatepass")  # half an emoji is then told as a bad encoding
        return source

    def yaml(self, path: Path, source: Source, report: Report) -> Entries | None:
        try:
            raw = source.unsaved = bytes_of(path, source)
        except Unreadable:
            return super().yaml(path, source, report)
        key = source.path, source.label
        if key not in self._trees or self._trees[key][0] != raw:
            errors = report.errors
            tree = super().yaml(path, source, report)
            if tree is None or report.errors > errors:  # its faults must be told each time
                return tree
            self._trees[key] = raw, tree
        # The passes change the top of a tree, and copy whatever else they change.
        kept = self._trees[key][1]
        return entries(kept.at, kept)
