"""YAML as Python's own str, int, list and dict, each with the place where it was written."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ..diagnostics import Span


class Text(str):
    """A scalar, as typed. What it means is decided later, by the type that its field expects."""

    __slots__ = ("__dict__", "at", "style")  # few texts ever need a dict, and making one for each is slow
    at: Span
    style: str

    @classmethod
    def written(cls, value: str, at: Span, style: str = "") -> "Text":
        text = cls(value)
        text.at, text.style = at, style
        return text

    @cached_property
    def _positions(self) -> list[tuple[int, int]]:
        """The line and column of each character, found by walking the source beside the value."""
        lines, line, column = self.at.source.lines, self.at.line - 1, self.at.column - 1
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        elif self.style:
            column += 1
        positions = []
        for character in self:
            if character not in " \t\n":
                for candidate in range(line, min(self.at.end_line, len(lines))):
                    found = lines[candidate].find(character, column if candidate == line else 0)
                    if found >= 0:
                        line, column = candidate, found + 1
                        break
                positions.append((line + 1, max(1, column)))
            else:
                positions.append((line + 1, column + 1))
        return positions

    def part(self, start: int, end: int) -> Span:
        """The place of a stretch of the value."""
        if not self:
            return self.at
        first, last = (self._positions[max(0, min(offset, len(self) - 1))] for offset in (start, max(start, end - 1)))
        return Span(self.at.source, *first, last[0], last[1] + 1, self.at.cell)


class Number(int):
    at: Span


class Items(list[Any]):
    __slots__ = ("at",)
    at: Span


class Entries(dict[Any, Any]):
    __slots__ = ("at",)
    at: Span

    def key(self, name: str) -> Text:
        """The key itself, which knows its place."""
        found: Text = next(key for key in self if key == name)
        return found


def names_in(node: Any) -> set[str]:
    """The keys at every depth."""
    parts = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return set(node if isinstance(node, dict) else ()).union(*map(names_in, parts))


def flattened(node: Any, prefix: str = "", depth: int = 20) -> Iterator[tuple[str, Text]]:
    """Each scalar under the keys that lead to it, joined by dots. The items of a list share their key."""
    if isinstance(node, Text):
        yield prefix[1:], node
    elif isinstance(node, list):
        yield from ((prefix[1:], each) for each in node if isinstance(each, Text))
    elif isinstance(node, dict) and depth:
        for key, part in node.items():
            yield from flattened(part, f"{prefix}.{key}", depth - 1)


def items(at: Span, *values: Any) -> Items:
    result = Items(values)
    result.at = at
    return result


def entries(at: Span, values: Any = ()) -> Entries:
    result = Entries(values)
    result.at = at
    return result
