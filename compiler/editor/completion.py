"""Completion asks the compiler: it writes a name that nothing has at the cursor, and hears what was expected there."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..diagnostics import Report, Source, Span
from ..language.functions import FUNCTIONS
from ..language.parser import is_whole, what_may_follow
from ..messages import described
from ..model import Declaration, Formula
from ..reading.folders import TABLE_SUFFIXES
from .analysis import Analysis
from .buffers import Buffers
from .mentions import declarations
from .moves import move_mentions
from .places import Cursor, lines_of, tidy, word_at
from .workspace import Workspace

PROBE = "zq0cursor0qz"
# What finishes a line of the DSL soonest, for each word or sign that may come next. The first that may is taken.
ENDINGS = {
    ")": ")",
    "]": "]",
    "do": " do stop",
    "then": " then stop",
    "have": " have yes",
    "else": " else 0",
    "=": " = 0",
    "by": " by 0",
    "of": " of x",
    "until": " until x",
    "to": " to x",
    "times": " times",
    "in": " in x",
    "for": " for x",
    "..": "..0",
}
MOST_ENDINGS = 12
CLOSERS = {"[": "]", "{": "}"}


@dataclass
class Offer:
    name: str
    role: str = "name"  # or key, keyword, function
    about: str = ""
    meaning: Declaration | None = None


class _Listener(Report):
    def __init__(self) -> None:
        super().__init__()
        self.offers: dict[str, Offer] = {}
        self.next_words: set[str] | None = None  # what the grammar allows at the cursor, if that is in the DSL

    def expected(self, name: str, known: Iterable[str]) -> None:
        if name.endswith(PROBE):
            typed = name.removesuffix(PROBE)  # as `kind.` before an id
            for each in known:
                schema = known[each] if isinstance(known, Mapping) else None
                if isinstance(schema, dict) and ("type" in schema or "description" in schema):
                    self.offers.setdefault(each, Offer(each, "key", described(schema.get("description", ""))))
                elif each.startswith(typed):
                    self.offers.setdefault(each, Offer(each.removeprefix(typed)))

    def unknown(self, at: Span, what: str, name: str, known: Iterable[str], code: str = "unknown-name") -> None:
        self.errors += 1
        self.expected(name, sorted(known) if isinstance(known, set) else list(known))

    def mended(self, code: str, start: str) -> str:
        before, probe, _ = code.partition(PROBE)
        if not probe or re.search(r"#.*\Z", before):
            return code
        self.next_words = what_may_follow(before, start)
        if is_whole(code, start):
            return code
        # What is put is judged by its zone. While there is none, any other effect on pieces will serve.
        code = re.sub(r"\bput (?!.* (in|of) )(?=.*\Z)", "hide ", before) + PROBE
        for _ in range(MOST_ENDINGS):
            if is_whole(code, start):
                break
            allowed = what_may_follow(code, start)
            code += next((ending for word, ending in ENDINGS.items() if word in allowed), "")
        return code


def complete(workspace: Workspace, cursor: Cursor) -> list[Offer]:
    """What may stand in place of the word at the cursor, the likeliest first."""
    if not (home := workspace.homes.get(cursor.path)):
        return []
    lines = [tidy(line) for line in lines_of(workspace.buffers.text(cursor.path))]
    line = workspace.line(cursor)
    start, end = word_at(line, cursor.column)
    if re.search(r"(^|\s)#", line[:start]):
        return []
    readable = False
    for attempt in _attempts(line[:start], line[end:]):
        text = "\n".join([*lines[: cursor.line - 1], attempt, *lines[cursor.line :]])
        buffers, listener = workspace.buffers.but({cursor.path: text}), _Listener()
        if _is_readable(buffers, cursor):
            readable, analysis = True, Analysis(home, buffers, listener)
            if analysis.model:
                list(move_mentions(analysis.model, listener))
            if listener.offers or listener.next_words is not None:
                return _offers(analysis, listener, after_dot=line[:start].endswith("."))
    # With a fault elsewhere in the file nothing can be told about this place, so every name is offered.
    model = None if readable else workspace.last_sound(home).model
    found = {each.name: each for each in declarations(model).values()} if model else {}
    return [Offer(name, meaning=each) for name, each in found.items()]


def _attempts(before: str, after: str) -> Iterable[str]:
    """The line as it is, as a key, and cut at the cursor with its brackets and quotes closed."""
    opened: list[str] = []
    for found in re.finditer(r'"[^"]*"|["\[\]{}]', before):
        if found[0] in ("]", "}"):
            del opened[-1:]
        elif len(found[0]) == 1:
            opened.append(CLOSERS.get(found[0], '"'))
    rests = after, "".join(reversed(opened))
    may_be_key = re.search(r"(^|[{,]|^ *-) *[\w.]*$", before[-200:]) and not after.startswith(":")
    colons = ("", ": ") if may_be_key else ("",)
    return dict.fromkeys(f"{before}{PROBE}{colon}{rest}" for rest in rests for colon in colons)


def _is_readable(buffers: Buffers, cursor: Cursor) -> bool:
    """Reading one file costs far less than compiling the set to learn the same."""
    source: Source = buffers.source(cursor.path, "")
    return cursor.path.suffix.lower() in TABLE_SUFFIXES or buffers.yaml(cursor.path, source, Report()) is not None


def _offers(analysis: Analysis, listener: _Listener, after_dot: bool) -> list[Offer]:
    offers, model, words = listener.offers, analysis.model, listener.next_words or set()
    if words and "NAME" not in words:
        offers = {}
    if model and not after_dot:
        callable_: dict[str, Formula] = model.procedures if "let" in words else {}
        for name in callable_:
            offers.setdefault(name, Offer(name, "function"))
        # Where a number may stand, so may any expression.
        for name, (_, params) in FUNCTIONS.items() if "NUMBER" in words and "nothing" in offers else ():
            offers.setdefault(name, Offer(name, "function", f"{name}({params})"))
        for word in (
            sorted(_keywords(words)) if "NUMBER" not in words or "nothing" in offers or "optional" in words else ()
        ):
            offers.setdefault(word, Offer(word, "keyword"))
    # The passes give the names as they were declared, so each knows its own place.
    declared = {each.name.at: each for each in declarations(model).values()} if model else {}
    for name, offer in offers.items():
        meaning = declared.get(name.at) if hasattr(name, "at") else None
        offer.meaning = meaning if meaning and meaning.name == name else None
    return [offer for offer in offers.values() if PROBE not in offer.name]


def _keywords(words: set[str]) -> Iterator[str]:
    return (word for word in words if word.replace(" ", "").isalpha() and word.islower())
