"""A file's bytes as text, however it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from vlastovka.runtime.engine.messages import reason_of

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


def unicode_of(raw: bytes) -> str:
    """The encoding in which a file is read unless it is told otherwise, here and in an editor."""
    return "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def decode(path: Path, source: Source, other: str | None = None, fix: str | None = None) -> str:
    """Gives the source its text, and returns its encoding. `other` is that of a file which is not in Unicode."""
    raw = bytes_of(path, source)
    for encoding in filter(None, (unicode_of(raw), other)):
        with suppress(UnicodeDecodeError):
            source.text = tidy(raw.decode(encoding))
            break
    else:
        source.text = tidy(raw.decode(unicode_of(raw), "replace"))
        at = span_at(source, source.text.index("\ufffd"))
        fix = fix or say("Choose Save As, and set the encoding to UTF-8.")
        raise Unreadable(at, "encoding", say("The file is not saved as UTF-8."), fix)
    if found := UNPRINTABLE.search(source.text):
        message = say("Here is an invisible character, U+{code}.", code=f"{ord(found.group()):04X}")
        fix = say("Delete it. If there are many, save the file as UTF-8.")
        raise Unreadable(span_at(source, found.start()), "encoding", message, fix)
    return encoding


def bytes_of(path: Path, source: Source) -> bytes:
    try:
        with path.open("rb") if source.unsaved is None else BytesIO(source.unsaved) as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as problem:
        message = say("The file cannot be read: {reason}.", reason=reason_of(problem))
        raise Unreadable(Span(source), "unreadable", message, say("Check that it exists and may be read.")) from None
    if len(raw) > LARGEST_FILE:
        raise Unreadable(
            Span(source), "limit", say("The file is larger than 16 MiB."), say("Split it into several files.")
        )
    return raw


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
