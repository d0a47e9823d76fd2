"""How things look in the app and on paper. A look stands under the key of the thing's texts."""

from collections.abc import Collection

from ..library.icons import icons_like
from ..messages import say
from ..model import Field, Json, Model
from ..reading.tree import Entries, Text
from ..types import NUMBER, SWITCH
from .layouts import PREFIX, Layouts, check_font
from .screen import members_shown

# What only some things can have, by the start of their key.
ONLY_FOR = {
    **dict.fromkeys(("as", "by", "corner", "holds", "turned", "covered"), "kinds"),
    "up_to": "fields",
    "of": "actions",
    **dict.fromkeys(("extends", "boxes"), "layouts"),
}


def lower_looks(model: Model, text_keys: set[str]) -> Json:
    """With the layouts that they name. A later layer changes a look part by part."""
    known = {key.removesuffix(".name") for key in text_keys if key.endswith(".name")}
    known |= {key for key in text_keys if key.startswith(("choices.", "fields."))}
    looks: Json = {}
    for layer in model.layers:
        for key, written in layer.section("looks").items():
            if key in known:
                _check(model, key, written)
                looks[key] = looks.get(key, {}) | written
            elif not key.startswith(PREFIX) and not model.report.excused.intersection(key.split(".")):
                model.report.unknown(key.at, say("thing to give a look called"), key, known)
    is_laid_out = any(key.startswith(PREFIX) for layer in model.layers for key in layer.section("looks"))
    is_laid_out |= any(look.keys() & {"layout", "back", "size"} for look in looks.values())
    return {"looks": looks} | ({"layouts": Layouts(model).lower(looks)} if is_laid_out else {})


def _check(model: Model, key: Text, written: Entries) -> None:
    section, _, name = key.partition(".")
    for part, value in written.items():
        if ONLY_FOR.get(part, section) != section:
            message = say("`{key}` means nothing here.", key=part)
            model.report.error(
                part.at, "unknown-key", message, say("It belongs to a look under `{section}`.", section=ONLY_FOR[part])
            )
        elif part == "font":
            check_font(model, value)
        elif offered := _offered(model, part, name, value):
            for each in value if isinstance(value, list) else [value]:
                if each not in offered[1]:
                    model.report.unknown(each.at, offered[0], each, offered[1])


def _offered(model: Model, part: str, kind: str, value: str) -> tuple[str, Collection[str]] | None:
    """What a part of a look names, and the names that will do."""
    if part == "icon":
        return say("icon"), icons_like(value)
    if part == "of":
        return say("kind"), list(model.kinds)
    if part == "up_to":
        return say("setting"), [each.name for each in model.fields.values() if each.setting and each.type == NUMBER]
    if part in ("as", "colour", "layout", "back", "size", "focus"):
        return None
    fields = {name: each for name, each in members_shown(model, kind).items() if isinstance(each, Field)}
    wanted = {"corner": NUMBER, "turned": SWITCH, "covered": SWITCH}.get(part)
    suited = [
        name
        for name, each in fields.items()
        if (each.type == wanted if wanted else (each.role == "zone") == (part == "holds"))
    ]
    return say("field for `{part}` called", part=part), suited
