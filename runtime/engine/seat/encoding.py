"""The pieces of a view. Logs, menus and refusals name pieces only through this encoding."""

import json
from collections.abc import Callable
from typing import NamedTuple

from ..cache import Cache
from ..link.nodes import Formula
from ..moves.model import ForwardModel
from ..state.columns import BOX, KNOWN, NUMBER, ZONE, State, Value
from ..state.knowledge import EVERYONE, RuledOut, fields_among
from ..table.types import Json, item_type, map_types, without_design

# Takes the state, the seat and a value.
Encode = Callable[[State, int, Value], Value]
# The keys of a piece that tell what has been revealed of it.
FACTS = SHOWN, SHOWN_SECRETLY, RULED_OUT = "shown", "shown_secretly", "ruled_out"


class Member(NamedTuple):
    """A field or a shown value of a kind, and how a view gets it."""

    name: str
    key: str
    encode: Encode
    formula: Formula | None  # unless it is read as it is stored
    column: int  # 0 if it is not in the state
    is_open: bool


class Zone(NamedTuple):
    """A zone of a kind."""

    name: str
    column: int
    kind: str  # of what lies in it
    seen: str
    is_ordered: bool


class Encoder:
    """Turns pieces and values into what a seat may know of them."""

    def __init__(self, model: ForwardModel) -> None:
        self.model, self.runner, self.world = model, model.runner, model.world
        self.catalogue, self.knowledge = self.world.catalogue, self.runner.knowledge
        self.seat_numbers = model.seat_numbers
        # Copies stand together, or their order would tell which of them have left the box.
        firsts = {self.world.design[piece]: rank for rank, piece in reversed(list(enumerate(self.world.in_game)))}
        self._box_order = sorted(self.world.in_game, key=lambda piece: firsts[self.world.design[piece]])
        self._encoders = Cache(self._encoder)
        self._fields, self._values, self._zones = Cache(self._fields_of), Cache(self._values_of), Cache(self._zones_of)
        self._printed = Cache(self._printed_on)
        # For a kind: the key of each of its fields and zones, by name.
        self.keys: Cache[str, dict[str, str]] = Cache(
            lambda kind: {_name(key): key for key in self.catalogue.fields_of(kind)}
        )

    def pieces(self, s: State, seat: int) -> list[Json]:
        """Those that lie in nothing, each with all that lies in it."""
        scenario, zones = self.world.entry["scenario"], s[ZONE]
        return [self._piece(s, seat, piece) for piece in self._box_order if zones[piece] == BOX and piece != scenario]

    def scenario(self, s: State, seat: int) -> Json:
        return self._readable(s, seat, self.world.entry["scenario"])

    def encode(self, s: State, seat: int, type_: str, value: Value, printed: bool = False) -> Value:
        """A value as JSON. A piece that the seat does not see is left out, unless a card prints its name."""
        return self._encoders[type_, printed](s, seat, value)

    def mention(self, s: State, seat: int, type_: str, value: Value) -> Value:
        """Like `encode`, but a piece that the seat only notices is described by what is known of it."""
        if item := item_type(type_):
            return [each for piece in value if (each := self.mention(s, seat, item, piece)) is not None]
        encoded = self.encode(s, seat, type_, value)
        if encoded is None and value and self.knowledge.notices(s, seat, value):
            zone = self.catalogue.fields[self.world.field_at[s[ZONE][value]]]
            return self._nameless(s, seat, value, zone["type"].removeprefix("list of "))
        return encoded

    def unmodified(self, s: State, seat: int, piece: int, key: str) -> Value:
        """A field of a piece that the seat cannot identify. A modifier could depend on which piece it is."""
        field = self.catalogue.fields[key]
        return self.encode(
            s, seat, field["type"], self.runner.linker.unmodified(s, key, piece), field["role"] == "printed"
        )

    # Pieces

    def _piece(self, s: State, seat: int, piece: int) -> Json:
        """One that the seat sees."""
        world, kind = self.world, self.world.kind_of[piece]
        fields = self._readable(s, seat, piece)
        for member in self._values[kind]:
            fields[member.name] = member.encode(s, seat, self._read(member, s, piece))
        if world.owner[piece]:
            fields["owner"] = self.seat_numbers[world.owner[piece]]
        zones = {
            zone.name: self._zone(s, seat, piece, zone) if s[zone.column][piece] else [] for zone in self._zones[kind]
        }
        known = {"kind": kind, "id": self.encode(s, seat, kind, piece), "fields": fields, "zones": zones}
        if s[KNOWN][piece]:
            known |= self._shown(s, seat, piece)
        if s[NUMBER][piece]:
            known["copy"] = s[NUMBER][piece]
        return known

    def _readable(self, s: State, seat: int, piece: int) -> Json:
        printed, others = self._printed[piece]
        fields = printed.copy()
        for member in others:
            if member.is_open or self.knowledge.reads(s, seat, piece, member.key):
                fields[member.name] = member.encode(s, seat, self._read(member, s, piece))
            else:
                del fields[member.name]
        return fields

    def _read(self, member: Member, s: State, piece: int) -> Value:
        if member.formula:
            return self.runner.evaluate(member.formula, s, piece)
        return (s[member.column] if member.column else self.runner.linker.column(member.key))[piece]

    def _zone(self, s: State, seat: int, holder: int, zone: Zone) -> list[Json]:
        knowledge, contents = self.knowledge, s[zone.column][holder]
        if zone.seen == "open":
            return [self._piece(s, seat, piece) for piece in contents]
        pieces: list[Json] = []
        for piece in contents:
            if zone.seen == "face_down" and not s[KNOWN][piece]:
                pieces.append({"kind": zone.kind, "id": None, "fields": {}, "zones": {}})
            elif knowledge.sees(s, seat, piece):
                pieces.append(self._piece(s, seat, piece))
            elif knowledge.notices(s, seat, piece):
                pieces.append(self._nameless(s, seat, piece, zone.kind) | self._shown(s, seat, piece))
        is_anothers_hand = zone.seen == "owner" and not zone.is_ordered and knowledge.seat_holding(s, holder) != seat
        if zone.seen == "secret" or is_anothers_hand:
            # The order would tell when a card came, or which of the hidden ones has left.
            pieces.sort(key=lambda each: (each["id"] is None, each["id"] or json.dumps(each, sort_keys=True)))
        return pieces

    def _nameless(self, s: State, seat: int, piece: int, kind: str) -> Json:
        """One that the seat only notices. `kind` is what its surroundings tell about it."""
        fields = {}
        for key in sorted(fields_among(s[KNOWN][piece])):
            if self.knowledge.reads(s, seat, piece, key):
                fields[_name(key)] = self.unmodified(s, seat, piece, key)
        return {"kind": kind, "id": None, "fields": fields, "zones": {}}

    def _shown(self, s: State, seat: int, piece: int) -> Json:
        """As at a real table, whoever notices a piece also sees to whom it is shown, unless that was secret."""
        parts: dict[str, dict[str, list[Value]]] = {}
        for knower, what in self.knowledge.noticed_facts(s, seat, piece):
            if isinstance(what, RuledOut):
                if knower == EVERYONE:
                    value = self.encode(s, seat, self.catalogue.fields[what.field]["type"], what.value, printed=True)
                    parts.setdefault(RULED_OUT, {}).setdefault(_name(what.field), []).append(value)
            elif (label := self._knower(s, seat, abs(knower))) is not None:
                parts.setdefault(SHOWN_SECRETLY if knower < 0 else SHOWN, {}).setdefault(what, []).append(label)
        return {
            part: {field: sorted(parts[part][field], key=str) for field in sorted(parts[part])}
            for part in FACTS
            if part in parts
        }

    def _knower(self, s: State, seat: int, knower: int) -> int | str | None:
        if knower == EVERYONE or knower in self.seat_numbers:
            return self.seat_numbers.get(knower, 0)
        label = self.encode(s, seat, kind := self.world.kind_of[knower], knower)
        return f"{kind}.{label}" if label else None

    # What is the same in every view

    def _encoder(self, key: tuple[str, bool]) -> Encode:
        type_, printed = key
        if item := item_type(type_):
            of_item = self._encoders[item, printed]
            return lambda s, seat, items: (
                [one for each in items if (one := of_item(s, seat, each)) is not None] if items else []
            )
        if pair := map_types(type_):
            of_key, of_value = (self._encoders[each, printed] for each in pair)
            return lambda s, seat, mapping: {of_key(s, seat, k): of_value(s, seat, v) for k, v in mapping.items()}
        if type_ == "number":
            return lambda s, seat, number: number
        if type_ == "switch":
            return lambda s, seat, switch: bool(switch)
        if (kind := without_design(type_)) not in self.catalogue.kinds:
            return lambda s, seat, word: word or None
        labels: Cache[int, Value] = Cache(
            lambda piece: self.seat_numbers.get(piece) or self.world.label(piece, kind) or None
        )
        if printed or kind != type_:
            return lambda s, seat, piece: labels[piece]
        sees, has_twins, label = self.knowledge.sees, self.world.has_twins, self.model.spelling.label

        def of_piece(s: State, seat: int, piece: int) -> Value:
            if piece not in self.seat_numbers and not sees(s, seat, piece):
                return None
            return label(s, seat, piece, kind) if has_twins[piece] else labels[piece]

        return of_piece

    def _in_game(self, kind: str) -> list[str]:
        return [key for key in self.catalogue.fields_of(kind) if self.world.options.has(self.catalogue.fields[key])]

    def _fields_of(self, kind: str) -> list[Member]:
        world, linker, members = self.world, self.runner.linker, []
        for key in self._in_game(kind):
            if (field := self.catalogue.fields[key])["role"] != "zone":
                encode = self._encoders[field["type"], field["role"] == "printed"]
                formula = linker.value(key) if linker.rulebook.about(key, "modify") else None
                members.append(
                    Member(_name(key), key, encode, formula, world.column.get(key, 0), world.seen[key] == "open")
                )
        return members

    def _values_of(self, kind: str) -> list[Member]:
        values, lineage = self.catalogue.table["values"], self.catalogue.lineage[kind]
        return [
            Member(_name(key), key, self._encoders[values[key]["type"], False], self.runner.linker.value(key), 0, True)
            for key in self.catalogue.table["shown"]
            if key.partition(".")[0] in lineage and self.world.options.has(values[key])
        ]

    def _zones_of(self, kind: str) -> list[Zone]:
        world, fields = self.world, self.catalogue.fields
        return [
            Zone(
                _name(key),
                world.column[key],
                item_type(fields[key]["type"]) or "",
                world.seen[key],
                bool(fields[key].get("ordered")),
            )
            for key in self._in_game(kind)
            if fields[key]["role"] == "zone"
        ]

    def _printed_on(self, piece: int) -> tuple[Json, list[Member]]:
        """All its fields in their order, with those that are plain and never change filled in; and the others."""
        fields: Json = {}
        others = []
        for member in self._fields[self.world.kind_of[piece]]:
            is_fixed = not member.formula and not member.column
            fields[member.name] = member.encode([], EVERYONE, self._read(member, [], piece)) if is_fixed else None
            if not is_fixed or isinstance(fields[member.name], list | dict):  # no two views may share a list
                others.append(member)
        return fields, others


def _name(key: str) -> str:
    return key.partition(".")[2]
