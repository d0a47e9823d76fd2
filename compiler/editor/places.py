"""Between the compiler's columns, which count the letters of normalised text, and those of the text as typed."""

import re
import unicodedata
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

WORD = re.compile(r"\w+")


class Cursor(NamedTuple):
    """Counted from 1, as the compiler counts."""

    path: Path
    line: int
    column: int


def tidy(line: str) -> str:
    return unicodedata.normalize("NFC", line.removeprefix("\ufeff"))


def lines_of(text: str) -> list[str]:
    """`splitlines` would also break at signs where no editor does."""
    return re.split(r"\r\n|\r|\n", text)


def typed_offset(line: str, column: int) -> int:
    """Where a column of the compiler lies in the line as typed."""
    if tidy(line) == line:
        return min(column - 1, len(line))
    return bisect_right(range(len(line) + 1), column - 1, key=lambda end: len(tidy(line[:end]))) - 1


def word_at(line: str, column: int) -> tuple[int, int]:
    """The offsets of the word that a column touches in a tidy line. They are equal if there is none."""
    at = min(column - 1, len(line))
    return next((each.span() for each in WORD.finditer(line) if each.start() <= at <= each.end()), (at, at))
