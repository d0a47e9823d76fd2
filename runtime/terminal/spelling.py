"""Moves as people type them: with the names on the screen, in any case, with or without accents."""

import re
import unicodedata

from ..engine.table.types import Json
from ..engine.table.wording import Words

LONGEST_NAME = 12  # in words
Names = dict[tuple[str, ...], set[str]]


def plain(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return tuple("".join(c if c.isalnum() else "" if unicodedata.combining(c) else " " for c in letters).split())


def with_ids(line: str, view: Json, words: Words, actions: list[str]) -> str:
    """The line with ids in place of an action's word and the names of pieces in the view. All else stays."""
    verbs: Names = {}
    for action in actions:
        verbs.setdefault(plain(words.name_of(f"actions.{action}")), set()).add(action)
    verbs |= {plain(word): {action} for action in actions for word in (action, words.verb(action))}
    names: Names = {}
    pieces = list(view["pieces"])
    for piece in pieces:
        pieces += [inner for zone in piece["zones"].values() for inner in zone]
        if isinstance(label := piece["id"], str):
            names.setdefault(plain(words.value(piece["kind"], label)), set()).add(label.removesuffix(".1"))
    if view.get("picks"):
        names.setdefault(plain(words.interface("pick_nothing")), {"nothing"})
    ids, rest, spelt = set().union(*names.values()), line.lower().split(), list[str]()
    while rest:
        among = names if spelt else verbs
        lengths = range(min(len(rest), LONGEST_NAME), 0, -1)
        # An action's name may go on with a word that a piece is called by, so its own word comes first.
        is_verb = not spelt and plain(rest[0]) in verbs and plain(" ".join(rest[1:])) in names
        length = next(
            (n for n in ((1,) if is_verb else lengths) if len(among.get(plain(" ".join(rest[:n])), ())) == 1), 0
        )
        if not length or (length == 1 and spelt and rest[0] in ids):
            spelt.append(rest.pop(0))
        else:
            spelt += among[plain(" ".join(rest[:length]))]
            del rest[:length]
    return " ".join(spelt)


def as_offered(move: str, offered: list[str], picks: list[Json]) -> str:
    """The screen leaves out a first copy's number, and a move leaves out a number that it does not need."""
    typed = move.split()
    for pick in picks:
        stem = [pick["action"], *pick["fixed"]]
        if "items" in pick and typed[: len(stem)] == stem:
            return " ".join(
                [*stem, *(f"{one}.1" if f"{one}.1" in pick["items"] else one for one in typed[len(stem) :])]
            )

    def agrees(words: list[str]) -> bool:
        pairs = zip(typed, words, strict=False)
        return len(typed) == len(words) and all(
            own in (one, f"{one}.1", re.sub(r"\.\d+$", "", one)) for one, own in pairs
        )

    return move if move in offered else next((each for each in offered if agrees(each.split())), move)
