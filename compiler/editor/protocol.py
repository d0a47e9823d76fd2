"""The compiler's places and findings in the protocol's terms."""

from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path

from ..diagnostics import Diagnostic, Span, in_language
from .buffers import Buffers, real
from .places import Cursor, lines_of, tidy, typed_offset

# For each way of counting columns that may be agreed on: its codec, and the bytes in one unit.
UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


def path_of(uri: str) -> Path | None:
    """None for what is no file, such as an old version that the editor shows beside the new."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path and "\0" not in path else None


class Converter:
    """It keeps the lines that it has read, so it serves for one answer."""

    def __init__(self, buffers: Buffers, uris: dict[Path, str], encoding: str) -> None:
        self._buffers, self._uris = buffers, uris
        self._codec, self._unit = UNITS[encoding]
        self._lines: dict[str, list[str]] = {}

    def _line(self, file: str, number: int) -> str:
        if file not in self._lines:
            self._lines[file] = lines_of(self._buffers.text(Path(file)))
        return self._lines[file][number] if number < len(self._lines[file]) else ""

    def uri(self, file: str) -> str:
        """An open file keeps the editor's own spelling."""
        return self._uris.get(real(file)) or from_fs_path(str(Path(file).absolute())) or ""

    def cursor(self, path: Path, position: types.Position) -> Cursor:
        raw = self._line(str(path), position.line).encode(self._codec, "replace")
        before = raw[: position.character * self._unit].decode(self._codec, "ignore")
        return Cursor(real(path), position.line + 1, len(tidy(before)) + 1)

    def position(self, file: str, line: int, column: int) -> types.Position:
        text = self._line(file, line - 1)
        before = text[: typed_offset(text, column)]
        return types.Position(line - 1, len(before.encode(self._codec, "replace")) // self._unit)

    def range(self, file: str, line: int, column: int, end_line: int, end_column: int) -> types.Range:
        return types.Range(self.position(file, line, column), self.position(file, end_line, end_column))

    def location(self, at: Span) -> types.Location:
        file = at.source.path
        return types.Location(self.uri(file), self.range(file, at.line, at.column, at.end_line, at.end_column))

    def diagnostic(self, found: Diagnostic, language: str) -> types.Diagnostic:
        told = in_language(found, language)
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(self.uri(each.file), self.range(each.file, *(each.line, each.column) * 2)), each.message
            )
            for each in told.related
        ]
        return types.Diagnostic(
            self.range(told.file, told.line, told.column, told.end_line, told.end_column),
            f"{told.message}\n{told.help}".strip(),
            severity=SEVERITIES[told.severity],
            code=told.code,
            source="vlastovka",
            related_information=related or None,
        )
