"""Requests that are not carried out."""

from typing import Any

from ..engine.table.types import Json


class Refused(Exception):
    """The page words it by its key, unless it has a text."""

    def __init__(self, status: int, key: str, text: str = "") -> None:
        self.status, self.key, self.text = status, key, text


def given(body: Json, name: str, type_: type, items: type | None = None) -> Any:
    """A part of a request, which must have its type. One that is left out is empty."""
    value = body.get(name, type_())
    if type(value) is not type_ or (items and any(type(each) is not items for each in value)):  # type: ignore[attr-defined]
        raise Refused(400, "bad_request")
    return value
