"""The components that the rules declare, as piles of cards and tokens."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.errors import RuleFault
from ..engine.referee import Expression
from ..engine.table.types import Json
from ..translation import say
from .edition import Edition
from .faces import Faces

MOST_PIECES = 20_000


@dataclass
class Piece:
    id: str
    front: Json
    back: Json | None  # a token has none
    copies: int = 1


@dataclass
class Pile:
    id: str
    name: str
    pieces: list[Piece]

    @property
    def size(self) -> int:
        return sum(each.copies for each in self.pieces)


def components(edition: Edition) -> list[Json]:
    """With one for each kind that none covers: any kind if the rules declare no box, and else a kind of cards."""
    catalogue, declared = edition.catalogue, edition.table.get("box", [])
    covered = {each.get("of") for each in declared}
    others = [
        {"id": kind, "of": kind}
        for kind, entries in edition.table["entries"].items()
        if entries and kind != "scenario" and covered.isdisjoint(catalogue.lineage[kind])
        if not declared or catalogue.trait(kind, "copies")
    ]
    return [each for each in (*declared, *others) if edition.has(each)]


def _supplies(edition: Edition, faces: Faces) -> Iterator[Pile]:
    """Each limited supply of tokens, unless the box has a component of its name."""
    done = {each["id"] for each in edition.table.get("box", [])}
    for key, field in sorted(edition.catalogue.fields.items()):
        if "supply" in field and edition.has(field) and (token := key.partition(".")[2]) not in done:
            done.add(token)
            name, own = edition.words.field_name(key), f"fields.{key}"
            face = faces.blank("token", own, faces.looks.of(own), title=name)
            yield Pile(f"supply-{token}", name, [Piece(token, face, None, field["supply"])])


def piles(edition: Edition, faces: Faces) -> list[Pile]:
    found: list[Pile] = []
    for component in components(edition):
        name = edition.words.say(f"box.{component['id']}.name") or edition.words.name_of(
            f"kinds.{component.get('of', component['id'])}"
        )
        if component.get("as", "cards") == "cards":
            found += _decks(edition, faces, component, name)
        else:
            found.append(Pile(component["id"], name, [*_tokens(edition, faces, component)]))
    found += _supplies(edition, faces)
    if sum(each.size for each in found) > MOST_PIECES:
        raise RuleFault(
            say(
                "The box would hold more than {limit} pieces. Print one --scenario at a time.", limit=f"{MOST_PIECES:,}"
            )
        )
    return [each for each in found if each.size]


def _decks(edition: Edition, faces: Faces, component: Json, name: str) -> Iterator[Pile]:
    scenarios = {f"scenario.{each.options.scenario}": each.open_fields() for each in edition.scenarios}

    def pile(id_: str, name: str, footer: str, copies: dict[str, int]) -> Pile:
        cards = []
        for entry, count in copies.items():
            fields = scenarios.get(entry, edition.fields)
            front, back = faces.front(entry, component, fields, footer), faces.back(entry, component, fields)
            cards.append(Piece(entry.replace(".", "-"), front, back, count))
        return Pile(
            id_, name, cards if component["of"] == "scenario" else sorted(cards, key=lambda card: card.front["heading"])
        )

    times = _count(edition, component)
    loose = {entry: copies * times for entry, copies in edition.copies(component["of"]).items() if times}
    if "decks" in component:
        kind, _, field = component["decks"].partition(".")
        lists = {deck: dict(edition.catalogue.entries[deck].get(field, ())) for deck in edition.copies(kind)}
        for deck, copies in lists.items():
            deck_name = edition.words.name_of(faces.text_key(deck))
            yield pile(f"{component['id']}-{deck.partition('.')[2]}", deck_name, deck_name, copies)
        loose = {entry: count for entry, count in loose.items() if not any(entry in each for each in lists.values())}
    yield pile(component["id"], name, edition.words.name_of("set"), loose)


def _tokens(edition: Edition, faces: Faces, component: Json) -> Iterator[Piece]:
    key, of, words = f"box.{component['id']}", component.get("of"), edition.words
    look, count = faces.looks.of(key), _count(edition, component)
    if component["as"] == "track":
        for number in range(1, count + 1):
            yield Piece(str(number), faces.blank("step", key, look, title=str(number)), None)
    elif of in edition.catalogue.kinds:
        for entry, copies in edition.copies(of).items():
            own = faces.text_key(entry)
            yield Piece(
                entry, faces.blank("token", own, faces.look(entry), title=words.name_of(own)), None, copies * count
            )
    elif of:
        for option in edition.catalogue.choices[of]:
            face = faces.blank("token", key, look | faces.looks.of_value(of, option), title=words.value(of, option))
            yield Piece(option, face, None, count)
    else:
        yield Piece(component["id"], faces.blank("token", key, look), None, count)


def _count(edition: Edition, component: Json) -> int:
    """As many as any scenario needs."""
    if "count" not in component:
        return 1
    scenarios = [facts.scenario for _, facts in edition.with_variant(component.get("variant"))]
    counts = [Expression(each, component["count"]).number(None) for each in scenarios]
    return min(max([0, *counts]), MOST_PIECES + 1)


def differing(now: list[Pile], before: list[Pile]) -> list[Pile]:
    """The pieces that look different, and further copies of those that do not."""

    def looks_of(piece: Piece) -> str:
        return json.dumps([face and face | {"key": None} for face in (piece.front, piece.back)], sort_keys=True)

    had: Counter[str] = Counter()
    for piece in (piece for pile in before for piece in pile.pieces):
        had[looks_of(piece)] += piece.copies
    found = []
    for pile in now:
        lacking = []
        for piece in pile.pieces:
            looks = looks_of(piece)
            kept = min(piece.copies, had[looks])
            had[looks] -= kept
            lacking += [replace(piece, copies=piece.copies - kept)] * (kept < piece.copies)
        found += [replace(pile, pieces=lacking)] * bool(lacking)
    return found
