"""The encoding of a set's CSV files that are not in Unicode."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...diagnostics import Report, Source, Span, shorten
from ...messages import say
from ..text_file import decode, span_at
from ..tree import Text

CENTRAL_EUROPEAN, WESTERN = "windows-1250", "windows-1252"
# A set in one of these languages need not name its encoding, and is then read as Central European, with a warning.
ASSUMED_FOR = ("cs", "sk", "pl", "hu", "sl", "hr", "ro", "en")
# By Python's names. Its other codecs are not for files, or differ from one computer to the next, as ANSI does.
OF_FILES = re.compile(r"utf-(8|8-sig|16)|ascii|cp\d+|(iso8859|mac|koi8|tis)-.+|(gb|big5|euc_|shift_jis).*")


class Encoding(NamedTuple):
    """What a set says that bears on it."""

    named: str | None
    language: str
    manifest: str  # the file in which to name it

    def decode(self, path: Path, source: Source) -> bool:
        """Gives the source its text, and tells whether its encoding was only assumed."""
        other = self.named or (CENTRAL_EUROPEAN if self.language in ASSUMED_FOR else None)
        fix = say(
            "Save it as CSV UTF-8, or name its encoding in {file}, as in `encoding: windows-1252`.", file=self.manifest
        )
        return decode(path, source, other, fix) == other and not self.named

    def warn_of_assumption(self, source: Source, report: Report) -> None:
        at = _telling_word(source)
        message = say(
            "The file is not saved as UTF-8, so it was read as Windows-1250, which gives “{word}”.",
            word=shorten(source.lines[at.line - 1][at.column - 1 : at.end_column - 1]),
        )
        fix = say(
            "If that is right, add the line `encoding: windows-1250` to {file}. If not, name the right encoding there,"
            " such as `encoding: windows-1252` for Western Europe, or save the file as CSV UTF-8.",
            file=self.manifest,
        )
        report.warning(at, "encoding", message, fix)


def check_encoding(name: Text, report: Report) -> bool:
    with suppress(LookupError, ValueError):
        if OF_FILES.fullmatch(codecs.lookup(name).name):
            return True
    fix = say("Write windows-1250 for Central Europe, windows-1252 for Western Europe, or utf-8.")
    report.error(name.at, "encoding", say("`{name}` is not an encoding of CSV files.", name=shorten(name)), fix)
    return False


def _telling_word(source: Source) -> Span:
    """A word such as “café” is the same in a Western file, and would look right even if the rest were garbled."""
    accented = [word for word in re.finditer(r'[^ \t\n,;"]+', source.text) if not word[0].isascii()]
    telling = (
        word for word in accented if word[0].encode(CENTRAL_EUROPEAN, "replace") != word[0].encode(WESTERN, "replace")
    )
    word = next(telling, accented[0])
    at = span_at(source, word.start())
    return at._replace(end_column=at.column + len(word[0]))
