"""Tells the keeper of a real table what to lay out, move, turn and remove.

It compares two public views, so it can tell nothing that is hidden. Only zones and fields for which the rules have a
text under `keeper` are on the table.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..engine.table.types import Json
from ..showing.looks import Looks
from ..showing.sight import Placed, Sight
from .phrases import phrases


def has_keeper(table: Json) -> bool:
    return any(key.startswith("keeper.") for texts in table["texts"].values() for key in texts)


def _on_table(sight: Sight) -> dict[Any, Placed]:
    """Nameless pieces that look alike at one place are told apart by counting."""
    found: dict[Any, Placed] = {}
    alike: Counter[Any] = Counter()
    for placed in sight.everything:
        piece = placed.piece
        if not placed.holder or sight.words.exists(f"keeper.{placed.zone}"):
            sort = piece["kind"], piece["id"] or (sight.name(piece), placed.holder and placed.holder["id"])
            alike[sort] += 1
            found[sort, alike[sort]] = placed
    return found


def steps(before: Sight | None, after: Sight) -> list[str]:
    """With nothing before, the whole table. What goes comes first, and places come before what lies on them."""
    own, old, new = phrases(after.words.language), _on_table(before) if before else {}, _on_table(after)
    told = [own["keeper.remove"].format(piece=_name_at(after, each)) for key, each in old.items() if key not in new]
    depths = {id(None): 0}
    for placed in after.everything:
        depths[id(placed.piece)] = depths[id(placed.holder)] + 1
    # What belongs to no place, such as a count of rounds, comes last.
    ordered = sorted(new.items(), key=lambda pair: (not pair[1].holder, depths[id(pair[1].piece)]))
    later: list[str] = []
    for key, placed in ordered:
        if placed.holder and (key not in old or _where(old[key]) != _where(placed)):
            named = {"piece": after.name(placed.piece), "holder": after.name(placed.holder)}
            told.append(
                _say(after, placed.zone, **named) if placed.piece["id"] else own["keeper.token"].format(**named)
            )
        # A new place gets its links before anything is put on it.
        is_ground = key not in old and depths[id(placed.piece)] == 2
        (told if is_ground else later).extend(_changes(after, old[key].piece["fields"] if key in old else None, placed))
    if not before and (opening := _say(after, "setup")):
        told.insert(0, opening)
    return told + later


def _where(placed: Placed) -> tuple[str, object]:
    return placed.zone, placed.holder and placed.holder["id"]


def _name_at(sight: Sight, placed: Placed) -> str:
    """A nameless piece, or one of several copies, is found by its place."""
    name, piece = sight.name(placed.piece), placed.piece
    is_unique = piece["id"] and not piece.get("copy")
    return name if is_unique or not placed.holder else f"{name} – {sight.name(placed.holder)}"


def _say(sight: Sight, key: str, **named: str) -> str:
    return sight.words.say(
        f"keeper.{key}", {name: ("word", text) for name, text in named.items()}, sight.view["scenario"]
    )


def _changes(sight: Sight, old: Json | None, placed: Placed) -> Iterator[str]:
    kind, own = placed.piece["kind"], phrases(sight.words.language)
    look = Looks(sight.words).of_kind(kind)
    for name, value in placed.piece["fields"].items():
        key, type_ = sight.catalogue.member(kind, name) or ("", "")
        # A piece is laid out upright, with no token on it, and showing its first condition.
        at_first = {look.get("turned"): False, look.get("covered"): True}
        first_option = next(iter(sight.catalogue.choices.get(type_, ())), None)
        if value == (old or {}).get(name, at_first.get(name, first_option or [])):
            continue
        if name == look.get("turned"):
            yield own["keeper.turn" if value else "keeper.upright"].format(piece=_name_at(sight, placed))
        elif name == look.get("covered"):
            yield own["keeper.uncover" if value else "keeper.cover"].format(piece=sight.name(placed.piece))
        elif sight.words.exists(f"keeper.{key}"):
            yield _say(sight, key, piece=sight.name(placed.piece), value=sight.words.value(type_, value) or "–")
