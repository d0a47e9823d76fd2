"""Fills a layout's boxes from a face. Typst and the app's page both draw the result."""

from collections.abc import Callable, Iterator
from typing import Any

from ..engine.table.outline import SIZES
from ..engine.table.types import Json
from .looks import PALETTE

# What a box can show besides fields.
PARTS = ("name", "kind", "text", "flavour", "facts", "corner", "details", "picture", "icon", "set")
FIXED_PAINTS = PALETTE | {"paper": "#fffaf0", "ink": "#1f2733", "white": "#ffffff"}
# A layout that was drawn for corners keeps so far from each side of these shapes, as a share of their width and height.
INSETS = {"round": (0.14, 0.14), "hex": (0.06, 0.2)}
# Gives a field's value and its fact, or None if the card has no such field.
Field = Callable[[str], tuple[Any, Json | None] | None]


def laid_out(face: Json, layout: Json, size: str, field: Field, address: Callable[[str], str | None]) -> Json:
    """The same face with `boxes`, each placed in millimetres."""
    boxes = []
    for box in layout["boxes"]:
        content = [each for name in box.get("show", ()) for each in _content(face, name, field)]
        if (content or "show" not in box) and all(
            _holds(field(name), each) for name, each in box.get("when", {}).items()
        ):
            style = {"bold": False, "italic": False, "align": "left", "anchor": "top", "round": 0, "points": 10}
            paints = {part: _paint(box.get(part), face["colour"]) for part in ("colour", "fill", "border")}
            boxes.append(
                {part: box.get(part, usual) for part, usual in style.items()}
                | paints
                | {"id": box["id"], "font": box.get("font") or face["font"], "content": content}
                | {"art": address(box["art"]) if "art" in box else None, "area": _area(box, layout["size"], size)}
            )
    return face | {"boxes": boxes, "mm": SIZES[size], "shape": size if size in INSETS else "card"}


def _area(box: Json, drawn_for: str, size: str) -> list[float]:
    """Left, top, width and height. A box that covers the whole card still does in another shape."""
    (x, y), (wide, high), (full_width, full_height) = box["at"], box["size"], SIZES[drawn_for]
    width, height = SIZES[size]
    is_whole = (wide, high) == (full_width, full_height)
    left, top = (0, 0) if is_whole or drawn_for == size else INSETS.get(size, (0, 0))
    across, down = width * (1 - 2 * left) / full_width, height * (1 - 2 * top) / full_height
    return [round(each, 2) for each in (width * left + x * across, height * top + y * down, wide * across, high * down)]


def _paint(name: str | None, own: str) -> str | None:
    if name == "pale":
        return "#" + "".join(f"{round(255 - (255 - part) * 0.2):02x}" for part in bytes.fromhex(own[1:]))
    return own if name == "own" else name and FIXED_PAINTS.get(name, name)


def _holds(found: tuple[Any, Json | None] | None, wanted: list[str]) -> bool:
    value = found[0] if found else None
    own = {str(each) for each in (value if isinstance(value, list) else [value])} | {"yes" if value else "no"}
    return not own.isdisjoint(wanted)


def _content(face: Json, name: str, field: Field) -> Iterator[Json]:
    """A field of a part's name wins, and is shown without its label."""
    words = {"name": face["title"], "kind": face["heading"], "set": face["footer"]}
    if found := field(name):
        texts = [each["text"] for each in found[1]["chips"]] if found[1] else []
        if found[1] and isinstance(found[0], list):
            yield {"facts": [found[1] | {"label": ""}]}
        elif texts:
            yield {"spans": [("plain", ", ".join(texts))]}
    elif words.get(name):
        yield {"spans": [("plain", words[name])]}
    elif name == "text" and face["text"]:
        yield {"spans": face["text"]}
    elif name == "flavour" and face["flavour"]:
        yield {"flavour": face["flavour"]}
    elif name == "details":
        yield from ({"detail": each} for each in face["small"])
    elif name == "facts" and face["facts"]:
        yield {"facts": face["facts"]}
    elif name == "corner":
        yield from (
            {"facts": [{"label": "" if each["icon"] else each["label"], "chips": [each]}]} for each in face["corner"]
        )
    elif name in ("picture", "icon"):
        yield {"picture": face["art"] if name == "picture" else None}
