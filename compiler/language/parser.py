"""Parses the DSL, and words what is wrong when it cannot."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from ..diagnostics import Report, Span, shorten
from ..messages import either, listed, say
from ..reading.tree import Text

DEEPEST = 60
LONGEST = 50_000
MOST_KEPT = 4096
Syntax = Tree[Token]
SPELT = {
    "NAME": say("a name"),
    "NUMBER": say("a number"),
    "_NL": say("the end of the line"),
    "_INDENT": say("an indented line"),
    "$END": say("the end"),
    "COMPARE": say("a comparison"),
    "ADJUST": either(["`+=`", "`-=`"]),
}
# Keywords that are patterns, as they look ahead.
PHRASES = {"ANY_OF": "any", "UP_TO": "up to", "AN_ORDER_OF": "an order of"}
# What people type from habit, and what the DSL has instead.
HABITS = {
    "=": say("To compare, write `==`."),
    "==": say("To give a field a value, write one `=`."),
    ":": say("Leave the colon out."),
    ";": say("Put each effect on a line of its own."),
    "&": say("Write `and`."),
    "|": say("Write `or`."),
    "!": say("Write `not`, or `!=`."),
    "%": say("Write `mod`."),
    "'": say('Put a word in double quotes: "like this".'),
}
FOLDED = say("Write `|` after the key's colon, and these lines below it. Without it, YAML joins them into one.")
UNCLOSED = say("Close it. Inside YAML's [...] or {{...}} a comma ends the value, so put it in quotes there.")


class _Misaligned(Exception):
    """Carries the offset of a line that is indented like no line above it."""


class _Indentation:
    """Turns line breaks into the tokens that open and close blocks."""

    always_accept = ("_NL",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        levels, brackets, started = [0], 0, False
        for token in stream:
            if token.type != "_NL":
                brackets += (token in ("(", "[")) - (token in (")", "]"))
                started = True
                yield token
            elif started and brackets <= 0:
                yield token
                last_line = token.rpartition("\n")[2]
                indent = len(last_line) - len(last_line.lstrip(" "))
                if indent > levels[-1]:
                    levels.append(indent)
                    yield Token.new_borrow_pos("_INDENT", "", token)
                while indent < levels[-1]:
                    levels.pop()
                    yield Token.new_borrow_pos("_DEDENT", "", token)
                if indent != levels[-1]:
                    raise _Misaligned(token.end_pos)


@cache
def _parser() -> Lark:
    grammar = (resources.files(__package__) / "grammar.lark").read_text("utf-8")
    starts = ["expression", "effects", "rules"]
    return Lark(
        grammar, parser="lalr", start=starts, postlex=_Indentation(), propagate_positions=True, cache=_cache_file()
    )


def _cache_file() -> str | bool:
    """Building the parser takes longer than checking a set, so Lark keeps it in the user's own cache."""
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache")
        (folder := folder / "vlastovka").mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return False
    return str(folder / "grammar-{}.{}".format(*sys.version_info))


def parse(text: Text, start: str, report: Report) -> Syntax | None:
    if len(text) > LONGEST:
        report.error(
            text.at,
            "limit",
            say("This is longer than {limit} characters.", limit=f"{LONGEST:,}"),
            say("Split it into named parts."),
        )
        return None
    try:
        tree, depth = _parsed(report.mended(str(text), start), start)
    except _Misaligned as problem:
        (offset,) = problem.args
        report.error(
            text.part(offset, offset + 1),
            "syntax",
            say("This line lines up with no line above it."),
            say("Indent it like the lines that it belongs with."),
        )
        return None
    except UnexpectedInput as problem:
        _report(problem, text, report, has_lines=start != "expression")
        return None
    if depth > DEEPEST:
        report.error(
            text.at,
            "limit",
            say("This is nested more than {limit} levels deep.", limit=DEEPEST),
            say("Split it into named parts."),
        )
        return None
    return tree


@lru_cache(maxsize=MOST_KEPT)
def _parsed(code: str, start: str) -> tuple[Syntax, int]:
    """No pass changes a tree, so an editor parses again only what was edited."""
    tree: Syntax = _parser().parse(_blanked(code) if start == "expression" else code.rstrip() + "\n", start=start)
    return tree, _depth(tree)


def _blanked(code: str) -> str:
    """Offsets must stay as they are, so comments and line breaks in an expression become spaces."""
    return re.sub(r'("[^"\n]*")|#.*|\n', lambda m: m.group(1) or " " * len(m.group()), code)


def is_whole(code: str, start: str) -> bool:
    try:
        _parsed(code, start)
    except (UnexpectedInput, _Misaligned):
        return False
    return True


def what_may_follow(code: str, start: str) -> set[str]:
    """The keywords and signs that can come after the beginning of some DSL, and `NAME` if a name can."""
    parser = _parser().parse_interactive(_blanked(code) if start == "expression" else code, start=start)
    try:
        parser.exhaust_lexer()
    except (UnexpectedInput, _Misaligned):
        return set()
    spelt = {each.name: each.pattern.value for each in _parser().terminals if each.pattern.type == "str"}
    # Words that are keywords only before certain others.
    guarded = ((each.name, re.match(r"[a-z +]+(?=\(\?|\\b)", each.pattern.value)) for each in _parser().terminals)
    spelt |= {name: words[0].replace("+", "") for name, words in guarded if words}
    spelt |= PHRASES
    return {spelt.get(name, name) for name in parser.accepts()}  # type: ignore[no-untyped-call]


def _depth(tree: Syntax) -> int:
    depth, level = 0, [tree]
    while level and depth <= DEEPEST:
        depth, level = (depth + 1, [child for each in level for child in each.children if isinstance(child, Tree)])
    return depth


def _report(problem: UnexpectedInput, text: Text, report: Report, has_lines: bool) -> None:
    token = getattr(problem, "token", None)
    start = problem.pos_in_stream or 0
    opened = _unclosed(text, len(text) if token is not None and token.type == "$END" else start)
    if opened is not None and (at := text.part(opened, opened + 1)).line < _stumbled(text, token, start).line:
        report.error(at, "syntax", say("A bracket is not closed."), say("Close it."))
        return
    if digits := re.compile("[0-9]{13,}").match(text, start):
        report.error(text.part(*digits.span()), "limit", say("This number is too large."), say("Use a smaller one."))
        return
    if token is not None and token.type == "_INDENT":
        at = text.part(token.end_pos, token.end_pos + 1)
        report.error(
            at,
            "syntax",
            say("This line is indented, but the line above opens no block."),
            say("Line it up with the line above."),
        )
        return
    if token is not None and token.type in ("$END", "_NL", "_DEDENT"):
        found = ""
        start = len((text if token.type == "$END" else text[:start]).rstrip()) - 1
        message = say("Something is missing after this.")
        if text.count("(") > text.count(")") and not text.style:
            report.error(text.part(start, start + 1), "syntax", say("A bracket is not closed."), UNCLOSED)
            return
    else:
        found = str(token) if token is not None else text[start : start + 1]
        message = say("`{found}` cannot stand here.", found=shorten(found))
    is_folded = text.style != "|" and text.part(start, start + 1).line > text.part(0, 1).line
    fix = HABITS.get(found) or (FOLDED if is_folded and has_lines else _expectation(problem))
    report.error(text.part(start, start + max(1, len(found))), "syntax", message, fix)


def _stumbled(text: Text, token: Token | None, start: int) -> Span:
    start = len(text.rstrip()) - 1 if token is not None and token.type == "$END" else start
    return text.part(start, start + 1)


def _unclosed(text: str, before: int) -> int | None:
    """The offset of the last bracket before a place that nothing closes. It makes the next lines part of its own."""
    opened: list[int] = []
    for found in re.finditer(r'"[^"\n]*"|#.*|[][()]', text):
        if found[0] in ("(", "["):
            opened.append(found.start())
        elif found[0] in (")", "]") and opened:
            opened.pop()
    return max((offset for offset in opened if offset < before), default=None)


def _expectation(problem: UnexpectedInput) -> str:
    names = set(getattr(problem, "accepts", None) or getattr(problem, "allowed", None) or ())
    if "FORBID" in names:
        if "LET" in names:
            return say("Start the line with an effect, such as `put`, `if`, `for` or a field to change.")
        return say("A rule starts with `forbid`, `waive`, `modify`, `on` or `before`.")
    if "NUMBER" in names:
        return say("A value must come here: a name, a number or a list.")
    patterns = {terminal.name: terminal.pattern for terminal in _parser().terminals}
    words = {f"`{patterns[name].value}`" for name in names if name in patterns and patterns[name].type == "str"}
    if "PLUS" in names:
        # Any operator could follow too. The words that would end the expression say more.
        words -= {f"`{each}`" for each in ("+", "-", "mod", ".", "..", "[", "(", "is", "not", "if", "for", "or")}
    words |= {SPELT[name] for name in names if name in SPELT}
    return (
        say("What can come here: {words}.", words=listed(sorted(words)))
        if words
        else say("See the reference of the language.")
    )
