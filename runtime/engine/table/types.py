"""The types of a table, which it writes as the rules do: `number`, `list of card`, `map of card to number`."""

from typing import Any

Json = dict[str, Any]
# An expression or a statement of a table: its operation, then its operands.
Code = list[Any]


def item_type(type_: str) -> str | None:
    """The type of a list's items, or None if the type is no list."""
    return type_.removeprefix("list of ") if type_.startswith("list of ") else None


def map_types(type_: str) -> tuple[str, str] | None:
    if not type_.startswith("map of "):
        return None
    key, _, value = type_.removeprefix("map of ").partition(" to ")
    return key, value


def without_design(type_: str) -> str:
    return type_.removeprefix("design of ")
