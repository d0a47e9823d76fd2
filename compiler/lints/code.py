"""Walks over the lowered code of a table."""

from collections.abc import Iterator
from typing import Any

from ..model import Json


def parts(code: Any) -> Iterator[list[Any]]:
    """Every expression and statement in some code, whatever holds it."""
    if isinstance(code, list):
        if code and isinstance(code[0], str):
            yield code
        if code[:1] == ["const"]:
            return
    for part in code.values() if isinstance(code, dict) else code if isinstance(code, list) else ():
        if isinstance(part, list | dict):
            yield from parts(part)


def calls(code: Any) -> Iterator[list[Any]]:
    """Each `["run", site, key, arguments]`."""
    return (part for part in parts(code) if part[0] == "run" and len(part) == 4)


def all_code(table: Json) -> list[Any]:
    sections = (
        "values",
        "procedures",
        "events",
        "actions",
        "rules",
        "flow",
        "kinds",
        "fields",
        "shows",
        "variants",
        "bots",
    )
    return [table[section] for section in sections]
