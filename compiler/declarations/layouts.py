"""Layouts of cards. They stand among the looks, as `layouts.NAME`, and the table gets each with all its boxes."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from pathlib import Path

import yaml

from vlastovka.runtime.engine.table.outline import SIZES
from vlastovka.runtime.showing.layouts import PARTS

from ..layers import Layer
from ..messages import say
from ..model import Json, Model
from ..reading.folders import is_inside
from ..reading.tree import Entries, Text
from ..types import NUMBER
from .entries import checked_art

PREFIX = "layouts."
OWN_KEYS = ("extends", "size", "font", "boxes")
# They draw a piece that has a size and no layout.
FOR_A_SIZE = ("classic", "emblem")
FONT_SUFFIXES = (".ttf", ".otf")


@cache
def _built_in() -> Json:
    found: Json = yaml.safe_load((resources.files("vlastovka.compiler.library") / "layouts.yaml").read_bytes())
    return found


def fonts_of(model: Model) -> dict[str, Path]:
    """By the name of each file. A later layer's wins."""
    found = ((path, layer.folder) for layer in model.layers for path in sorted(layer.folder.glob("fonts/*")))
    return {
        path.stem: path
        for path, root in found
        if path.suffix.lower() in FONT_SUFFIXES and path.is_file() and is_inside(path, root)
    }


def check_font(model: Model, name: Text) -> None:
    if name not in (fonts := fonts_of(model)):
        fix = say("Put {name}.ttf or {name}.otf into the set's folder `fonts`.", name=name)
        if fonts:
            model.report.unknown(name.at, say("font"), name, fonts)
        else:
            model.report.error(name.at, "missing-file", say("The set has no fonts."), fix)


def written_layouts(model: Model) -> Iterator[tuple[Layer, Text, Entries]]:
    for layer in model.layers:
        yield from ((layer, key, each) for key, each in layer.section("looks").items() if key.startswith(PREFIX))


class Layouts:
    def __init__(self, model: Model) -> None:
        self.model, self.report = model, model.report
        self._written = dict(_built_in())
        self._members = {key.partition(".")[2] for key in (*model.fields, *model.values) if "." in key}
        for layer, key, written in written_layouts(model):
            self._add(layer, key, written)

    def _add(self, layer: Layer, key: Text, written: Entries) -> None:
        """A later layer changes a layout part by part, a built-in one too."""
        name = key.removeprefix(PREFIX)
        if not name.isidentifier():
            self.report.error(
                key.at, "bad-value", say("`{id}` cannot name a layout.", id=name), say("Use only letters and `_`.")
            )
        for part in (each for each in written if each not in OWN_KEYS):
            self.report.error(part.at, "unknown-key", say("`{key}` means nothing here.", key=part), say("Remove it."))
        boxes = {id_: self._box(layer, f"{key}.{id_}", each) for id_, each in written.get("boxes", {}).items()}
        if "font" in written:
            check_font(self.model, written["font"])
        earlier = self._written.get(name, {})
        self._written[name] = earlier | written | {"boxes": _merged(earlier.get("boxes", {}), boxes)}

    def _box(self, layer: Layer, key: str, written: Json) -> Json:
        for name in written.get("show", ()):
            if name not in (*PARTS, *self._members):
                self.report.unknown(
                    name.at, say("part or field of a card called"), name, [*PARTS, *sorted(self._members)]
                )
        for name, values in written.get("when", {}).items():
            self._check_condition(name, values)
        if "font" in written:
            check_font(self.model, written["font"])
        if "art" in written:
            checked_art(self.model, written["art"], layer.folder)
        return written | ({"art": key} if "art" in written else {})

    def _check_condition(self, name: Text, values: list[Text]) -> None:
        fields = [each for each in self.model.fields.values() if each.name == name and each.role == "printed"]
        if not fields:
            printed = [each.name for each in self.model.fields.values() if each.role == "printed"]
            return self.report.unknown(name.at, say("field for `{part}` called", part="when"), name, printed)
        types = [each.type.item or each.type for each in fields]
        known = ["yes", "no"]
        for type_ in types:
            known += self.model.choices[type_.name].written if type_.name in self.model.choices else ()
            known += [
                id_
                for kind, among in self.model.entries.items()
                if type_.name in self.model.kinds and self.model.is_a(kind, type_.name)
                for id_ in among
            ]
        for value in values:
            if value not in known and not (NUMBER in types and value.removeprefix("-").isdigit()):
                self.report.unknown(value.at, say("option"), value, known)
        return None

    def lower(self, looks: Json) -> Json:
        """Every layout is checked, and those that a look names are given."""
        whole = {name: self._whole(name, ()) for name in self._written}
        for layout in whole.values():
            self._check_places(layout)
        named = [look[part] for look in looks.values() for part in ("layout", "back") if part in look]
        for name in (each for each in named if each not in whole):
            self.report.unknown(name.at, say("layout"), name, whole)
        named += FOR_A_SIZE if named or any("size" in look for look in looks.values()) else ()
        return {name: _lowered(whole[name]) for name in named if name in whole}

    def _whole(self, name: str, through: tuple[str, ...]) -> Json:
        own: Json = self._written[name]
        if (base := own.get("extends")) is None:
            return own
        if base not in self._written:
            self.report.unknown(base.at, say("layout"), base, self._written)
        elif base in (name, *through):
            self.report.error(base.at, "cycle", say("This layout extends itself."), say("Remove it."))
        else:
            inherited = self._whole(base, (*through, name))
            ratios = [now / then for now, then in zip(_size(inherited | own), _size(inherited), strict=True)]
            boxes = {id_: _scaled(box, ratios) for id_, box in inherited["boxes"].items()}
            return inherited | own | {"boxes": _merged(boxes, own["boxes"])}
        return own | {"boxes": {}}

    def _check_places(self, layout: Json) -> None:
        width, height = _size(layout)
        for id_, box in layout["boxes"].items():
            if lacking := [part for part in ("at", "size") if part not in box]:
                message = say("`{id}` has no `{name}`.", id=id_, name=lacking[0])
                self.report.error(
                    id_.at, "missing-field", message, say("Give `at: [x, y]` and `size: [width, height]`.")
                )
            elif box["at"][0] + box["size"][0] > width or box["at"][1] + box["size"][1] > height:
                written = next((box[part].at for part in ("size", "at") if hasattr(box[part], "at")), None)
                message = say(
                    "This box runs off the card, which is {width} by {height} mm.", width=width, height=height
                )
                self.report.error(written or id_.at, "bad-value", message, say("Make it smaller, or move it."))


def _size(layout: Json) -> tuple[int, int]:
    return SIZES[layout.get("size", "poker")]


def _scaled(box: Json, ratios: list[float]) -> Json:
    scaled = (part for part in ("at", "size") if part in box and ratios != [1, 1])
    return box | {part: [int(each * by) for each, by in zip(box[part], ratios, strict=True)] for part in scaled}


def _merged(boxes: Json, more: Json) -> Json:
    return boxes | {id_: boxes.get(id_, {}) | box for id_, box in more.items()}


def _lowered(layout: Json) -> Json:
    font = {"font": layout["font"]} if "font" in layout else {}
    boxes = [{"id": id_} | font | box for id_, box in layout["boxes"].items() if all(box.get("size", [0]))]
    return {"size": layout.get("size", "poker"), "boxes": boxes}
