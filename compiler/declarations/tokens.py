"""Tokens: counters that are number fields, and take from a supply which all of one name share."""

from collections.abc import Iterator
from typing import Any

from ..messages import say
from ..model import Json, Model
from ..reading.tree import Text

UNLIMITED = "unlimited"


def token_fields(model: Model, tokens: dict[Text, Any]) -> Iterator[tuple[str, Text, Json]]:
    """The role, name and declaration of the field for each of a kind's tokens."""
    for name, given in tokens.items():
        written = dict(given) if isinstance(given, dict) else {"supply": given}
        size = written.pop("supply", UNLIMITED)
        marks = {"token": True} | ({} if size == UNLIMITED else {"supply": int(size)})
        if (others := model.tokens(name)) and others[0].implied != marks:
            message = say(
                "All `{name}` comes from one supply, and `{kind}` gives it another size.",
                name=name,
                kind=others[0].kind,
            )
            fix = say("Write {form}.", form=f"`{others[0].implied.get('supply', UNLIMITED)}`")
            model.report.error(name.at, "bad-value", message, fix)
        yield "changing", name, written | {"type": Text.written("number", name.at), "implied": marks}
