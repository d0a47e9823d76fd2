"""How a seat's view has changed, as lines of a trace."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..table.types import Json
from .inspector import Inspector
from .naming import UNSEEN


class Seen(NamedTuple):
    """A piece of a view."""

    kind: str
    name: str
    place: str | None
    fields: Json


def view_changes(inspector: Inspector, before: Json, after: Json) -> Iterator[Json]:
    """They come from the two views alone."""
    earlier, later = (list(_seen(view["pieces"], None)) for view in (before, after))
    places = [Counter((_design(each.name), each.place) for each in seen) for seen in (earlier, later)]
    left, arrived = list((places[0] - places[1]).elements()), list((places[1] - places[0]).elements())
    for name, new in arrived:
        origin = next((each for each in left if each[0] == name), None)
        if origin:
            left.remove(origin)
        yield inspector.entry("put", pieces=[name], old=origin[1] if origin else UNSEEN, new=new, position=None)
    for name, old in left:
        yield inspector.entry("put", pieces=[name], old=old, new=UNSEEN, position=None)

    old_fields, new_fields = _fields(earlier), _fields(later)
    for (kind, name), fields in new_fields.items():
        for field, new in fields.items():
            if (old := old_fields.get((kind, name), {}).get(field, new)) != new:
                yield inspector.entry("set", piece=name, field=field, old=old, new=new)


def _seen(pieces: list[Json], place: str | None) -> Iterator[Seen]:
    for piece in pieces:
        name = f"seat#{piece['id']}" if piece["kind"] == "seat" else piece["id"] or UNSEEN
        yield Seen(piece["kind"], name, place, piece["fields"])
        for zone, inside in piece["zones"].items():
            yield from _seen(inside, f"{name}.{zone}")


def _design(name: str) -> str:
    design, _, number = name.rpartition(".")
    return design if number.isdigit() else name


def _fields(seen: list[Seen]) -> dict[tuple[str, str], Json]:
    """Those of the pieces that can be told by their names."""
    uses = Counter((each.kind, each.name) for each in seen)
    return {
        (each.kind, each.name): each.fields for each in seen if uses[each.kind, each.name] == 1 and each.name != UNSEEN
    }
