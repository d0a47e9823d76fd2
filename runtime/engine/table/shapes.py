"""The shapes of which the outline of a file is made. Each checks a part, and tells its JSON Schema."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeGuard

from ..limits import LARGEST_NUMBER
from .damage import Damage, Path, unlike
from .types import Code, Json

Parts = Iterable[tuple[str | int, "Shape", object]]


class Shape:
    """Any JSON at all. The others narrow it."""

    about = ""
    is_optional = False  # in a record

    def needed(self, about: str) -> Self:
        """As a part that its record must have."""
        part = copy(self)
        part.about = about
        return part

    def optional(self, about: str) -> Self:
        part = self.needed(about)
        part.is_optional = True
        return part

    def check(self, value: object, table: Json) -> None:
        """Raises Damage. Names are looked up in the table."""

    def all_pass(self, values: Collection[Any]) -> bool:
        """A quick way through thousands of texts or positions. Unless it says yes, each is checked."""
        return False

    def schema(self) -> Json:
        return {}

    def inner(self) -> Iterable["Shape"]:
        return ()

    def parts(self, value: Any) -> Parts:
        """The key, the shape and the value of all that lies directly in a sound part of this shape."""
        return ()

    @cached_property
    def has_code(self) -> bool:
        return any(each.has_code for each in self.inner())

    def places(self, value: Any, path: Path) -> Iterator["Place"]:
        for key, shape, part in self.parts(value):
            if shape.has_code:
                yield from shape.places(part, (*path, key))

    def _check_parts(self, value: object, table: Json) -> None:
        for key, shape, part in self.parts(value):
            try:
                shape.check(part, table)
            except Damage as damage:
                raise damage.below(key) from None


# Single values


def is_integer(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


class Plain(Shape):
    """Any value of some of JSON's plain types."""

    TYPES = (("boolean", bool), ("integer", int), ("string", str))

    def __init__(self, what: str, *types: type) -> None:
        self.what, self.types = what, types

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, self.types) or (value.__class__ is bool and bool not in self.types):
            raise unlike(value, self.what)

    def all_pass(self, values: Collection[Any]) -> bool:
        return set(map(type, values)).issubset(self.types)

    def schema(self) -> Json:
        names = [name for name, type_ in self.TYPES if type_ in self.types]
        return {"type": names if len(names) > 1 else names[0]}


class Number(Shape):
    """A whole number within bounds."""

    def __init__(self, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> None:
        self.least, self.most = least, most

    def check(self, value: object, table: Json) -> None:
        if not is_integer(value) or not self.least <= value <= self.most:
            raise unlike(value, f"a whole number from {self.least} to {self.most}")

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Spelt(Shape):
    """Text that follows a pattern."""

    def __init__(self, what: str, pattern: str) -> None:
        self.what, self.pattern = what, re.compile(pattern)

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, str) or not self.pattern.fullmatch(value):
            raise unlike(value, self.what)

    def schema(self) -> Json:
        return {"type": "string", "pattern": f"^{self.pattern.pattern}$"}


class OneOf(Shape):
    """One of a few words or numbers."""

    def __init__(self, *options: str | int) -> None:
        self.options = options

    def check(self, value: object, table: Json) -> None:
        if not (isinstance(value, str) or is_integer(value)) or value not in self.options:
            raise unlike(value, " or ".join(map(str, self.options)))

    def schema(self) -> Json:
        return {"enum": [*self.options]} if len(self.options) > 1 else {"const": self.options[0]}


class Name(Shape):
    """The name of something that the table declares under a path."""

    def __init__(self, what: str, *path: str, or_null: bool = False) -> None:
        self.what, self.path, self.or_null = what, path, or_null

    def check(self, value: object, table: Json) -> None:
        among: object = table
        for key in self.path:
            among = among.get(key) if isinstance(among, dict) else None
        is_declared = isinstance(value, str) and isinstance(among, dict | list) and value in among
        if not is_declared and not (value is None and self.or_null):
            raise unlike(value, self.what)

    def schema(self) -> Json:
        return {"type": ["string", "null"] if self.or_null else "string"}


# Values that hold others


class ListOf(Shape):
    """A list of items that are alike."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, list):
            raise unlike(value, "a list")
        self._check_parts(value, table)

    def schema(self) -> Json:
        return {"type": "array", "items": self.item.schema()}

    def inner(self) -> Iterable[Shape]:
        return (self.item,)

    def parts(self, value: list[object]) -> Parts:
        return [(index, self.item, item) for index, item in enumerate(value)]


class Row(Shape):
    """A list of a fixed length, with a shape for each item."""

    def __init__(self, *items: Shape) -> None:
        self.items = items

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, list) or len(value) != len(self.items):
            raise unlike(value, f"a list of {len(self.items)}")
        self._check_parts(value, table)

    def schema(self) -> Json:
        items = [each.schema() for each in self.items]
        return {"type": "array", "prefixItems": items, "minItems": len(items), "maxItems": len(items)}

    def inner(self) -> Iterable[Shape]:
        return self.items

    def parts(self, value: list[object]) -> Parts:
        return zip(range(len(value)), self.items, value, strict=True)


class MapOf(Shape):
    """Things that are alike, each under its own key."""

    def __init__(self, key: Shape, item: Shape) -> None:
        self.key, self.item = key, item

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, dict):
            raise unlike(value, "a map")
        if not self.key.all_pass(value):
            for key in value:
                self.key.check(key, table)
        if not self.item.all_pass(value.values()):
            self._check_parts(value, table)

    def schema(self) -> Json:
        names = {"propertyNames": self.key.schema()} if isinstance(self.key, Spelt) else {}
        return {"type": "object", **names, "additionalProperties": self.item.schema()}

    def inner(self) -> Iterable[Shape]:
        return (self.item,)

    def parts(self, value: Json) -> Parts:
        return [(key, self.item, item) for key, item in value.items()]


class Record(Shape):
    """Named parts. It may have others too, which mean nothing."""

    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self.shapes = shapes
        self.required = [key for key, shape in shapes.items() if not shape.is_optional]

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, dict):
            raise unlike(value, "a record")
        for key in self.required:
            if key not in value:
                raise Damage(f"`{key}` is missing")
        for key, shape in self.shapes.items():
            if key in value:
                try:
                    shape.check(value[key], table)
                except Damage as damage:
                    raise damage.below(key) from None

    def all_pass(self, values: Collection[Any]) -> bool:
        are_records = set(map(type, values)) <= {dict} and len(self.required) == len(self.shapes)
        return are_records and all(
            shape.all_pass([each.get(key) for each in values]) for key, shape in self.shapes.items()
        )

    def schema(self) -> Json:
        properties = {key: {"description": shape.about} | shape.schema() for key, shape in self.shapes.items()}
        return {"type": "object", "properties": properties} | ({"required": self.required} if self.required else {})

    def inner(self) -> Iterable[Shape]:
        return self.shapes.values()

    def parts(self, value: Json) -> Parts:
        return [(key, shape, value[key]) for key, shape in self.shapes.items() if key in value]


# Code


class Locals(Enum):
    """The locals that are bound where a piece of code starts."""

    NONE = auto()
    SEAT = auto()
    THIS = auto()  # a piece of the kind that the code belongs to
    PARAMS = auto()  # those of its value, procedure, event, action or question. An action's end with the seat
    EARLIER_PARAMS = auto()  # those before the one that the code belongs to, and the seat
    RULE = auto()  # the parameters of its target, then its card or what it has kept


class Expression(Shape):
    """Code that gives a value. Its type is written as in the rows of the operations."""

    has_code = True

    def __init__(self, locals_: Locals, gives: str) -> None:
        self.locals, self.gives = locals_, gives

    def check(self, value: object, table: Json) -> None:
        if not isinstance(value, list):
            raise unlike(value, "code")

    def schema(self) -> Json:
        return {"$ref": "#/$defs/expression" if self.gives else "#/$defs/block"}

    def places(self, value: Code, path: Path) -> Iterator["Place"]:
        yield Place(path, value, self.locals, self.gives)


class Block(Expression):
    """Code that gives nothing: a list of statements."""

    def __init__(self, locals_: Locals) -> None:
        super().__init__(locals_, "")


class Place(NamedTuple):
    """One expression or block of a table that stands in no other code."""

    path: Path
    code: Code
    locals: Locals
    gives: str  # empty for a block
