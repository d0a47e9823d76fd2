"""What a player can look up: any piece that has been named to them, and why a number is as it is."""

from collections.abc import Iterator

from ..engine.referee import Designs
from ..engine.table.types import Json
from ..showing.edition import Edition
from ..showing.faces import Faces
from ..showing.sight import Placed
from .account import Account, by_key
from .drawing import Pieces
from .refusal import Refused

MOVES_LOOKED_BACK = 24
MOST_CHANGES = 6


def read(account: Account, pieces: Pieces, key: str) -> Json:
    """A piece as it is now, or as it is printed if it is out of sight."""
    if placed := by_key(pieces.sight).get(key):
        return pieces.piece(placed)
    catalogue, facts = pieces.catalogue, account.facts
    entry = key if key in catalogue.entries else key.rpartition(".")[0]
    if entry not in catalogue.entries or not any(each.startswith(entry) for each in _named(account, pieces)):
        raise Refused(404, "unknown_piece")
    kind, designs = entry.partition(".")[0], Designs(catalogue, facts.options, modified=False)
    open_fields = [
        each
        for each in catalogue.fields_of(kind)
        if catalogue.fields[each]["role"] == "printed"
        and facts.seen(each) == "open"
        and facts.options.has(catalogue.fields[each])
    ]
    fields = {each.partition(".")[2]: designs.value(entry, each) for each in open_fields}
    return pieces.piece(
        Placed({"kind": kind, "id": catalogue.labels(kind)[entry], "fields": fields, "zones": {}}, None, "")
    )


def face(account: Account, pieces: Pieces, key: str) -> Json | None:
    """The printed face of a piece that can be read, if a layout draws it. It has only what every holder may see."""
    read(account, pieces, key)
    entry, facts = ".".join(key.split(".")[:2]), account.facts
    if entry not in facts.catalogue.entries:
        return None
    faces = Faces(edition := Edition(facts, whole=False), pieces.picture)
    component = faces.component_of(kind := entry.partition(".")[0])
    for part in component.keys() & {"face", "listed"}:
        component = component | {
            part: [each for each in component[part] if edition.is_open(pieces.sight.member(kind, each)[0])]
        }
    drawn = faces.front(entry, component, facts.words.name_of("set"))
    if drawn["boxes"] is None:
        return None
    return drawn | {
        "fonts": {box["font"]: pieces.picture(f"fonts.{box['font']}") for box in drawn["boxes"] if box["font"]}
    }


def _named(account: Account, pieces: Pieces) -> Iterator[str]:
    """In the view and the log. A card that nothing has named yet stays a surprise."""
    sight = pieces.sight
    for piece in ({"kind": "scenario", "fields": sight.view["scenario"]}, *(each.piece for each in sight.everything)):
        for name, value in piece["fields"].items():
            if isinstance(value, str | list):
                yield from sight.catalogue.keys_in(sight.member(piece["kind"], name)[1], value)
    yield from (key for _, keys in account.sitting.referee.told(account.viewer) for key in keys)


def reasons(account: Account, key: str, name: str) -> Json:
    """The rules that change a number just now, and the latest moves that have changed it."""
    sight, words = account.sight(account.sitting.game), account.words
    placed = by_key(sight).get(key)
    member, type_ = sight.member(placed.piece["kind"], name) if placed and name in placed.piece["fields"] else ("", "")
    if not placed or type_ != "number":
        raise Refused(404, "unknown_piece")
    base, modifiers = account.sitting.referee.modifiers(account.viewer, key, member)
    changes = []
    for turn in account.turns(MOVES_LOOKED_BACK):
        pair = [by_key(account.sight(each)).get(key) for each in (turn.before, turn.after) if each]
        values = [each.piece["fields"].get(name) for each in pair if each]
        if len(values) == 2 and None not in values and values[0] != values[1]:
            changes.append(
                {"change": f"{values[0]} → {values[1]}", "text": " ".join(each["text"] for each in account.lines(turn))}
            )
    return {
        "title": f"{words.field_name(member)}: {placed.piece['fields'][name]}",
        "about": words.say(f"keywords.{member}", scenario=sight.view["scenario"]),
        "base": base,
        "modifiers": [{"change": change, "text": words.name_of(source)} for change, source in modifiers],
        "changes": changes[-MOST_CHANGES:],
    }
