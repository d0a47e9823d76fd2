"""Moves as people type them: with the names on the screen, in any case, with or without accents."""

import unicodedata

from ..engine.state import Json
from ..engine.wording import Words


def _plain(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return tuple("".join(c if c.isalnum() else "" if unicodedata.combining(c) else " " for c in letters).split())


def with_ids(line: str, view: Json, words: Words) -> str:
    """The line with an id in place of each name of a piece that the view shows. What is not such a name stays."""
    ids: dict[tuple[str, ...], set[str]] = {}
    pieces = list(view["pieces"])
    for piece in pieces:
        pieces += [inner for zone in piece["zones"].values() for inner in zone]
        if isinstance(piece["id"], str):
            for label in {piece["id"], piece["id"].removesuffix(f".{piece.get('copy')}")}:
                ids.setdefault(_plain(words.value(piece["kind"], label)), set()).add(label)
    known = set().union(*ids.values())
    spelt, rest = line.lower().split()[:1], line.split()[1:]
    while rest:
        length = next(
            (n for n in range(min(len(rest), 12), 0, -1) if len(ids.get(_plain(" ".join(rest[:n])), ())) == 1), 0
        )
        if not length or (length == 1 and rest[0] in known):
            spelt.append(rest.pop(0).lower())
        else:
            spelt += ids[_plain(" ".join(rest[:length]))]
            del rest[:length]
    return " ".join(spelt)
