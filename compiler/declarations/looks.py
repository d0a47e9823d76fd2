"""How things look in the app and on paper. A look stands under the key of the thing's texts."""

from vlastovka.runtime.showing.icons import icons

from ..messages import say
from ..model import Field, Json, Model
from ..reading.tree import Entries, Text
from ..types import NUMBER, SWITCH
from .screen import members_shown

# What only some things can have, by the start of their key.
ONLY_FOR = {
    **dict.fromkeys(("as", "by", "corner", "holds", "turned", "covered"), "kinds"),
    "up_to": "fields",
    "of": "actions",
}


def lower_looks(model: Model, text_keys: set[str]) -> Json:
    """A later layer changes a look part by part."""
    known = {key.removesuffix(".name") for key in text_keys if key.endswith(".name")}
    known |= {key for key in text_keys if key.startswith(("choices.", "fields."))}
    looks: Json = {}
    for layer in model.layers:
        for key, written in layer.section("looks").items():
            if key in known:
                _check(model, key, written)
                looks[key] = looks.get(key, {}) | written
            elif not model.report.excused.intersection(key.split(".")):
                model.report.unknown(key.at, say("thing to give a look called"), key, known)
    return looks


def _check(model: Model, key: Text, written: Entries) -> None:
    section, _, name = key.partition(".")
    for part, value in written.items():
        if ONLY_FOR.get(part, section) != section:
            message = say("`{key}` means nothing here.", key=part)
            model.report.error(
                part.at, "unknown-key", message, say("It belongs to a look under `{section}`.", section=ONLY_FOR[part])
            )
        elif offered := _offered(model, part, name):
            for each in value if isinstance(value, list) else [value]:
                if each not in offered[1]:
                    model.report.unknown(each.at, offered[0], each, offered[1])


def _offered(model: Model, part: str, kind: str) -> tuple[str, list[str]] | None:
    """What a part of a look names, and the names that will do."""
    if part == "icon":
        return say("icon"), list(icons())
    if part == "of":
        return say("kind"), list(model.kinds)
    if part == "up_to":
        return say("setting"), [each.name for each in model.fields.values() if each.setting and each.type == NUMBER]
    if part in ("as", "colour"):
        return None
    fields = {name: each for name, each in members_shown(model, kind).items() if isinstance(each, Field)}
    wanted = {"corner": NUMBER, "turned": SWITCH, "covered": SWITCH}.get(part)
    suited = [
        name
        for name, each in fields.items()
        if (each.type == wanted if wanted else (each.role == "zone") == (part == "holds"))
    ]
    return say("field for `{part}` called", part=part), suited
