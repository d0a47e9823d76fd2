"""A file's bytes as text, however it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from ..diagnostics import Source, Span
from ..messages import say

LARGEST_FILE = 16 * 2**20
# YAML takes the first three for line breaks, which no editor does. The rest would steer a terminal.
UNPRINTABLE = re.compile("[\x85\u2028\u2029\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class Unreadable(Exception):
    """Ends the reading of a file. Its arguments are those of `Report.error`."""


def span_at(source: Source, offset: int) -> Span:
    line, column = source.text.count("\n", 0, offset) + 1, offset - source.text.rfind("\n", 0, offset)
    return Span(source, line, column, line, column + 1)


def decode(path: Path, source: Source, fallback: str | None = None) -> None:
    """Gives the source its text. `fallback` is the encoding to try if the file is not in Unicode."""
    raw = bytes_of(path, source)
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    for each in filter(None, (encoding, fallback)):
        with suppress(UnicodeDecodeError):
            source.text = _tidy(raw.decode(each))
            break
    else:
        source.text = _tidy(raw.decode(encoding, "replace"))
        at, fix = span_at(source, source.text.index("\ufffd")), say("Choose Save As, and set the encoding to UTF-8.")
        raise Unreadable(at, "encoding", say("The file is not saved as UTF-8."), fix)
    if found := UNPRINTABLE.search(source.text):
        message = say("Here is an invisible character, U+{code}.", code=f"{ord(found.group()):04X}")
        fix = say("Delete it. If there are many, save the file as UTF-8.")
        raise Unreadable(span_at(source, found.start()), "encoding", message, fix)


def bytes_of(path: Path, source: Source) -> bytes:
    try:
        with path.open("rb") if source.unsaved is None else BytesIO(source.unsaved) as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as problem:
        message = say("The file cannot be read: {reason}.", reason=problem.strerror)
        raise Unreadable(Span(source), "unreadable", message, say("Check that it exists and may be read.")) from None
    if len(raw) > LARGEST_FILE:
        raise Unreadable(
            Span(source), "limit", say("The file is larger than 16 MiB."), say("Split it into several files.")
        )
    return raw


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
