"""Lists as people type them: names between commas, and decks as lines of count and name."""

import re
from collections.abc import Callable
from typing import Any

from ..diagnostics import Report
from ..reading.spreadsheets.sheet import given_twice
from ..reading.tree import Entries, Items, Text, entries, items

MOST_PIECES_OF_A_NAME = 4
MOST_REPEATS = 1000
COUNT_FIRST = re.compile(
    r"(?P<count>[0-9]{1,9})(?:\s*(?:[x×*]|ks\.?|szt\.?)\s+|\s*[×*]|\s+|x(?=[^\W\d_]))(?P<name>\S.*)"
)
COUNT_LAST = re.compile(r"(?P<name>.*?\S)(?:\s+[x×*]\s*|\s*[:=(×]\s*|\s+)(?P<count>[0-9]{1,9})\s*[x×)]?")
# Whether a text is the id or the name of something that the field can take.
Knows = Callable[[str], bool]


def part(text: Text, start: int, end: int) -> Text:
    """A stretch of a text, without the spaces around it."""
    if (start, end) == (0, len(text)) and text == text.strip():
        return text
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return Text.written(piece.strip(), text.part(start, start + len(piece.strip())))


def pieces(text: Text, knows: Knows) -> list[Text]:
    """What stands between separators. A name may hold one."""
    spans = [found.span() for found in re.finditer(r"[^,;|\[\]{}\n]+", text) if found[0].strip()]
    if len(spans) == 1:
        return [part(text, *spans[0])]
    found, index = [], 0
    while index < len(spans):
        longer = range(min(len(spans), index + MOST_PIECES_OF_A_NAME) - 1, index, -1)
        last = next((i for i in longer if _is_one_name(text[spans[index][0] : spans[i][1]].strip(), knows)), index)
        found.append(part(text, spans[index][0], spans[last][1]))
        index = last + 1
    return found


def _is_one_name(text: str, knows: Knows) -> bool:
    counted = COUNT_FIRST.fullmatch(text)
    return "\n" not in text and knows(counted["name"] if counted else text)


def words(text: Text, knows: Knows) -> list[Text]:
    """Ids need no commas between them. What is unknown stays whole, to be reported so."""
    if " " not in text or knows(text):
        return [text]
    for pattern in (r"(?:(?! [+&] ).)+?(?= [+&] |$)", r"[^\s+&]+"):
        found = [part(text, *each.span()) for each in re.finditer(pattern, text)]
        if all(map(knows, found := [each for each in found if each not in ("", "+", "&")])):
            return found
    return [text]


def counted(line: Text, knows: Knows) -> tuple[Text, Text] | None:
    """The name and the count in `3x Bandits`, `3 Bandits` or `Bandits x3`."""
    if knows(line) or len(line) > 200:
        return None
    readings = [found for pattern in (COUNT_FIRST, COUNT_LAST) if (found := pattern.fullmatch(line))]
    found = next((each for each in readings if knows(each["name"])), next(iter(readings), None))
    return (part(line, *found.span("name")), part(line, *found.span("count"))) if found else None


def _lines(written: Any, knows: Knows) -> list[Text] | None:
    if isinstance(written, Text):
        return [each for each in pieces(written, knows) if not each.startswith(("#", "//"))]
    return written if isinstance(written, Items) and all(isinstance(each, Text) for each in written) else None


def with_repeats(written: Any, knows: Knows) -> Any:
    """A list that has each line's name as often as its count says."""
    lines = _lines(written, knows) or []
    counts = [counted(line, knows) for line in lines]
    if not any(counts) or sum(int(each[1]) for each in counts if each) > MOST_REPEATS:
        return written
    repeated = ([each[0]] * int(each[1]) if each else [line] for line, each in zip(lines, counts, strict=True))
    return items(written.at, *(name for each in repeated for name in each))


def as_counts(written: Any, knows: Knows) -> Any:
    """A map from each line's name to its count, which is 1 unless it is given. Lines for one name add up."""
    if not (lines := _lines(written, knows)):
        return written
    found = entries(written.at)
    for line in lines:
        name, count = counted(line, knows) or (line, Text.written("1", line.at))
        found[name] = Text.written(str(int(found[name]) + int(count)), count.at) if name in found else count
    return found


def as_pairs(cell: Text, knows: Knows, report: Report) -> Entries | None:
    """A map, from `ada: rock, bo: port`. None if it is not written so."""
    halves = [part(cell, *each.span()) for each in re.finditer(r"[^\s,;|:={}]+", cell)]
    lines = [(line, re.search(r":|=|→|->", line)) for line in pieces(cell, knows)]
    if all(sign and len(re.findall("[:=→>]", line)) == 1 for line, sign in lines):
        halves = [
            half
            for line, sign in lines
            if sign
            for half in (part(line, 0, sign.start()), part(line, sign.end(), len(line)))
        ]
    elif len(halves) % 2 or not all(map(knows, halves[::2])):
        return None
    firsts: dict[Text, Text] = {}
    for key in halves[::2]:
        if (first := firsts.setdefault(key, key)) is not key:
            report.warning(*given_twice(key.at, key, first.at))
    return entries(cell.at, zip(halves[::2], halves[1::2], strict=True))
