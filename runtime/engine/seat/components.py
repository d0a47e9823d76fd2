"""What a view says of dice and tokens. It is worked out from the rest of the view, so it can tell no secret."""

from collections.abc import Iterator

from ..state.world import World
from ..table.types import Json


def with_components(world: World, view: Json) -> Json:
    """A game that has neither gets no key for them."""
    catalogue = world.catalogue
    if dice := [kind for kind in sorted(catalogue.kinds) if catalogue.trait(kind, "die")]:
        view["dice"] = dice
    if tokens := {
        name: [key for key in keys if world.options.has(catalogue.fields[key])] for name, keys in world.tokens.items()
    }:
        described = {name: _token(world, view, name, keys) for name, keys in tokens.items() if keys}
        view |= {"tokens": described} if described else {}
    return view


def _token(world: World, view: Json, name: str, keys: list[str]) -> Json:
    catalogue, holders = world.catalogue, {key.partition(".")[0] for key in keys}
    kinds = [kind for kind in sorted(catalogue.kinds) if holders.intersection(catalogue.lineage[kind])]
    if (size := catalogue.fields[keys[0]].get("supply")) is None:
        return {"kinds": kinds, "supply": None}
    pieces = [{"kind": "scenario", "fields": view["scenario"]}, *_all(view["pieces"])]
    counters = [each for each in pieces if name in each["fields"]]
    seen = sum(each["fields"][name] for each in counters if (catalogue.member(each["kind"], name) or [""])[0] in keys)
    is_exact = all(world.seen[key] == "open" for key in keys) and not any(map(world.may_conceal, holders))
    return {"kinds": kinds, "supply": {"size": size, "left": size - seen, "exact": is_exact}}


def _all(pieces: list[Json]) -> Iterator[Json]:
    for piece in pieces:
        yield piece
        for contents in piece["zones"].values():
            yield from _all(contents)
