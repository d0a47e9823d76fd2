"""Reads the engine's views of a `crew` game into the shapes that the naive model gives."""


def walk(view):
    """Each piece in the game, with its zone, the place or character that has this zone, and its place."""

    def below(piece, zone, whose, place):
        kind, key = piece["kind"], piece["id"]
        if zone in ("retired", "lost_items"):
            return
        if kind == "location":
            place = key
        yield piece, zone, whose, place
        for name, inside in piece["zones"].items():
            for inner in inside:
                yield from below(inner, name, key if kind in ("location", "character") else None, place)

    for piece in view["pieces"]:
        yield from below(piece, None, None, None)


def visible(view):
    """A view in the shape of `Model.visible`."""
    state = {"crew": {}, "deck": 0, "cards": {}, "urgent": set()}
    for piece, zone, whose, place in walk(view):
        kind, key, fields = piece["kind"], piece["id"], piece["fields"]
        if kind == "team":
            state.update({name: fields[name] for name in ("effort", "round", "paths_won")})
        elif kind == "vehicle":
            assert fields["place"] == place
            state["vehicle"] = (place, fields["condition"])
        elif kind == "character":
            assert (fields["place"], fields["aboard"]) == (place, zone == "passengers")
            state["crew"][key] = (place, fields["aboard"], fields["condition"], set(fields["abilities"]))
        elif zone == "deck":
            assert key is None
            state["deck"] += 1
        elif kind == "situation" and (key, zone) != (None, "situations"):
            assert key not in state["cards"]
            state["cards"][key] = (zone, whose)
            if zone == "situations" and fields["urgent"]:
                state["urgent"].add(key)
    return state


def visible_with_variants(view):
    """A view in the shape of `VariantModel.visible_to`."""
    state = visible(view) | {"places": set(), "routes": set(), "nameless": []}
    for piece, zone, _, place in walk(view):
        fields = piece["fields"]
        if piece["kind"] == "location":
            state["places"].add(place)
            if fields.get("explored"):
                state.setdefault("explored", set()).add(place)
            state["routes"].update((place, other) for other in fields["routes"])
        elif (piece["id"], zone) == (None, "situations"):
            state["nameless"].append((place, sorted(fields.items())))
    state["nameless"].sort()
    return state
