"""The types of the code on loading, and which of them fit which.

A design has the type of its pieces here, as the engine gives both the same number.
"""

from typing import NamedTuple

from ..cache import Cache
from .damage import unlike
from .types import item_type, map_types, without_design


class Items(NamedTuple):
    """The type of a list."""

    item: "Type"


class Pairs(NamedTuple):
    """The type of a map."""

    key: "Type"
    item: "Type"


# A set of words is the type of what can be only one of them. It fits each choice that has them all.
Type = str | frozenset[str] | Items | Pairs
# What the variables in a row stand for.
Bindings = dict[str, Type]
NUMBER, SWITCH, WORD, NOTHING, SEAT = "number", "switch", "word", "nothing", "seat"
PLAIN = (NUMBER, SWITCH, WORD, NOTHING)
VARIABLES = ("T", "K", "P")
DECLARED, OWNER, PIECE = "declared", "owner", "piece"


def parsed(written: str) -> Type:
    if item := item_type(written):
        return Items(_not_a_list(item))
    return _not_a_list(written)


def _not_a_list(written: str) -> Type:
    if pair := map_types(written):
        return Pairs(without_design(pair[0]), without_design(pair[1]))
    return without_design(written)


def spelt(type_: Type) -> str:
    if isinstance(type_, Items):
        return f"list of {spelt(type_.item)}"
    if isinstance(type_, Pairs):
        return f"map of {spelt(type_.key)} to {spelt(type_.item)}"
    return type_ if isinstance(type_, str) else " or ".join(map(ascii, sorted(type_)))[:60]


def substituted(pattern: Type, bound: Bindings) -> Type:
    """A variable that nothing has bound is that of an empty list."""
    if isinstance(pattern, Items):
        return Items(substituted(pattern.item, bound))
    if isinstance(pattern, str):
        return bound.get(pattern, NOTHING if pattern in VARIABLES else pattern)
    return pattern


class Types:
    """The types of one table."""

    def __init__(self, lineage: dict[str, tuple[str, ...]], choices: dict[str, list[str]]) -> None:
        self.lineage = lineage
        self.options = {name: frozenset(options) for name, options in choices.items()}
        self.named = Cache(self._named)

    def _named(self, written: str) -> Type:
        """A type that the table writes."""
        innermost = item_type(written) or written
        for name in map_types(innermost) or (innermost,):
            if name not in PLAIN and name not in self.options and without_design(name) not in self.lineage:
                raise unlike(written, "a type")
        return parsed(written)

    def fits(self, given: Type, wanted: Type) -> bool:
        if given == wanted:
            return True
        if isinstance(wanted, Items):
            return isinstance(given, Items) and (given.item == NOTHING or self.fits(given.item, wanted.item))
        if given == NOTHING:  # which is 0, and no, as well
            return not isinstance(wanted, Pairs)
        if isinstance(given, frozenset):
            return wanted == WORD or (wanted in self.options and given <= self.options[wanted])
        return given in self.lineage and wanted in self.lineage[given]

    def common(self, one: Type, other: Type) -> Type | None:
        """The narrowest type that both fit."""
        if self.fits(one, other):
            return other
        if self.fits(other, one):
            return one
        if isinstance(one, frozenset) and isinstance(other, frozenset):
            return one | other
        if isinstance(one, Items) and isinstance(other, Items):
            item = self.common(one.item, other.item)
            return Items(item) if item else None
        if one in self.lineage and other in self.lineage:
            return next((kind for kind in self.lineage[one] if kind in self.lineage[other]), None)
        return None

    def narrowed(self, known: Type, kind: Type) -> Type:
        """The type of what is found to be of a kind. Where that cannot be, the code that follows never runs."""
        return known if self.fits(known, kind) else kind

    def matches(self, given: Type, pattern: Type, bound: Bindings) -> bool:
        """Whether a type suits that of a row. It binds the variables, or widens them."""
        if pattern in (NUMBER, SWITCH):
            return given in (pattern, NOTHING)
        if isinstance(pattern, Items):
            return isinstance(given, Items) and self.matches(given.item, pattern.item, bound)
        if isinstance(pattern, Pairs):
            return isinstance(given, Pairs) and all(map(self.matches, given, pattern, (bound, bound)))
        if pattern in (PIECE, "P") and given != NOTHING and given not in self.lineage:
            return False
        if pattern in VARIABLES:
            shared = self.common(bound[pattern], given) if pattern in bound else given
            if shared:
                bound[pattern] = shared
            return shared is not None
        if pattern in (DECLARED, OWNER):
            return self.fits(given, bound[pattern]) if pattern in bound else self.matches(given, PIECE, bound)
        return pattern == PIECE or self.fits(given, pattern)
