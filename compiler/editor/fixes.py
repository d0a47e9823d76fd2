"""Quick fixes: the spelling that a diagnostic suggests, put in place of the word that it is about."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ..diagnostics import Diagnostic, plain, source_line

# A diagnostic keeps its English words until it is shown.
SUGGESTS = re.compile(r"Did you mean (.*?)\?")
CHOOSES = re.compile(r"^Write (`.*`)\.$")
NAME = re.compile(r"\w[\w.-]*")
PATH = re.compile(r"""[^\s"'](?:.*[^\s"'])?""")


class Fix(NamedTuple):
    column: int
    end_column: int
    text: str


def fixes(diagnostic: Diagnostic) -> Iterator[Fix]:
    advice = (CHOOSES if diagnostic.code == "ambiguous-name" else SUGGESTS).search(diagnostic.help)
    if not advice or diagnostic.line != diagnostic.end_line:
        return
    # The place may hold more than the name: quotes, braces, or the `list of` before a type.
    pattern = PATH if diagnostic.code == "missing-file" else NAME
    words = list(pattern.finditer(source_line(diagnostic), diagnostic.column - 1, diagnostic.end_column - 1))
    for meant in re.findall(r"`([^`]+)`", advice[1]) if words else ():
        word = max(
            words, key=lambda each: (each[0] != meant, SequenceMatcher(None, plain(each[0]), plain(meant)).ratio())
        )
        yield Fix(word.start() + 1, word.end() + 1, meant)
