"""The pieces of a view. Logs, menus and refusals name pieces only through this encoding."""

import json

from ..cache import Cache
from ..link.nodes import Formula
from ..moves.model import ForwardModel
from ..state.columns import BOX, KNOWN, NUMBER, ZONE, State, Value
from ..state.knowledge import EVERYONE
from ..table.types import Json, item_type, map_types, without_design


class Encoder:
    """Turns pieces and values into what a seat may know of them."""

    def __init__(self, model: ForwardModel) -> None:
        self.model, self.runner, self.program, self.world = model, model.runner, model.program, model.world
        self.catalogue, self.knowledge, self.seat_numbers = (
            self.world.catalogue,
            self.runner.knowledge,
            model.seat_numbers,
        )
        self._readers = Cache(self._reader)
        table, options = self.catalogue.table, self.world.options
        self._fields: dict[str, list[str]] = {}
        self._zones: dict[str, list[str]] = {}
        self._values: dict[str, list[str]] = {}
        # Copies stand together, or their order would tell which of them have left the box.
        firsts = {self.world.design[piece]: rank for rank, piece in reversed(list(enumerate(self.world.in_game)))}
        self._box_order = sorted(self.world.in_game, key=lambda piece: firsts[self.world.design[piece]])
        shown = [key for key in table["shown"] if options.has(table["values"][key])]
        for kind, lineage in self.catalogue.lineage.items():
            keys = [key for key in self.catalogue.fields_of(kind) if options.has(self.catalogue.fields[key])]
            self._zones[kind] = [key for key in keys if key in self.world.zones]
            self._fields[kind] = [key for key in keys if key not in self.world.zones]
            self._values[kind] = [key for key in shown if key.partition(".")[0] in lineage]

    def pieces(self, s: State, seat: int) -> list[Json]:
        """Those that lie in nothing, each with all that lies in it."""
        scenario = self.world.entry["scenario"]
        in_the_box = [piece for piece in self._box_order if s[ZONE][piece] == BOX and piece != scenario]
        return [self._piece(s, seat, piece, self.world.kind_of[piece]) for piece in in_the_box]

    def scenario(self, s: State, seat: int) -> Json:
        return self._readable(s, seat, self.world.entry["scenario"], "scenario")

    def _piece(self, s: State, seat: int, piece: int, kind: str) -> Json:
        """A piece that the seat notices. `kind` is what its surroundings tell about it."""
        if not self.knowledge.sees(s, seat, piece):
            return self._nameless(s, seat, piece, kind) | self._shown(s, seat, piece)
        kind = self.world.kind_of[piece]
        fields = self._readable(s, seat, piece, kind)
        for key in self._values[kind]:
            type_ = self.program.table["values"][key]["type"]
            fields[_name(key)] = self.encode(s, seat, type_, self._read(key, s, piece))
        if self.world.owner[piece]:
            fields["owner"] = self.seat_numbers[self.world.owner[piece]]
        zones = {_name(key): self._zone(s, seat, piece, key) for key in self._zones[kind]}
        known = {"kind": kind, "id": self.encode(s, seat, kind, piece), "fields": fields, "zones": zones}
        return known | self._shown(s, seat, piece) | ({"copy": s[NUMBER][piece]} if s[NUMBER][piece] else {})

    def _shown(self, s: State, seat: int, piece: int) -> Json:
        """As at a real table, whoever notices a piece also sees to whom it is shown."""
        shown: dict[str, list[Value]] = {}
        for knower, field in s[KNOWN][piece]:
            if knower == EVERYONE or knower in self.seat_numbers:
                shown.setdefault(field, []).append(self.seat_numbers.get(knower, 0))
            elif label := self.encode(s, seat, kind := self.world.kind_of[knower], knower):
                shown.setdefault(field, []).append(f"{kind}.{label}")
        return {"shown": {field: sorted(shown[field], key=str) for field in sorted(shown)}} if shown else {}

    def _nameless(self, s: State, seat: int, piece: int, kind: str) -> Json:
        fields = {}
        for key in sorted({field for _, field in s[KNOWN][piece] if field}):
            if self.knowledge.reads(s, seat, piece, key):
                fields[_name(key)] = self.unmodified(s, seat, piece, key)
        return {"kind": kind, "id": None, "fields": fields, "zones": {}}

    def unmodified(self, s: State, seat: int, piece: int, key: str) -> Value:
        """A field of a piece that the seat cannot identify. A modifier could depend on which piece it is."""
        return self._field(s, seat, key, self.runner.linker.unmodified(s, key, piece))

    def _readable(self, s: State, seat: int, piece: int, kind: str) -> Json:
        return {
            _name(key): self._field(s, seat, key, self._read(key, s, piece))
            for key in self._fields[kind]
            if self.world.seen[key] == "open" or self.knowledge.reads(s, seat, piece, key)
        }

    def _field(self, s: State, seat: int, key: str, value: Value) -> Value:
        field = self.catalogue.fields[key]
        return self.encode(s, seat, field["type"], value, printed=field["role"] == "printed")

    def _read(self, key: str, s: State, piece: int) -> Value:
        if formula := self._readers[key]:
            return self.runner.evaluate(formula, s, piece)
        return self.runner.linker.unmodified(s, key, piece)

    def _reader(self, key: str) -> Formula | None:
        """None for a field that can be read as it is stored."""
        linker = self.runner.linker
        return linker.value(key) if key not in self.catalogue.fields or linker.rulebook.about(key, "modify") else None

    def _zone(self, s: State, seat: int, holder: int, key: str) -> list[Json]:
        kind = self.catalogue.fields[key]["type"].removeprefix("list of ")
        contents = s[self.world.column[key]][holder]
        pieces = [self._piece(s, seat, piece, kind) for piece in contents if self.knowledge.notices(s, seat, piece)]
        seen, ordered = self.world.seen[key], self.catalogue.fields[key].get("ordered")
        if seen == "secret" or (seen == "owner" and not ordered and self.knowledge.seat_holding(s, holder) != seat):
            # The order would tell when a card came, or which of the hidden ones has left.
            pieces.sort(key=lambda each: (each["id"] is None, each["id"] or json.dumps(each, sort_keys=True)))
        return pieces

    def encode(self, s: State, seat: int, type_: str, value: Value, printed: bool = False) -> Value:
        """A value as JSON. A piece that the seat does not see is left out, unless a card prints its name."""
        if item := item_type(type_):
            items = [self.encode(s, seat, item, each, printed) for each in value]
            return [each for each in items if each is not None]
        if pair := map_types(type_):
            return {
                self.encode(s, seat, pair[0], key, printed): self.encode(s, seat, pair[1], each, printed)
                for key, each in value.items()
            }
        if type_ in ("number", "switch"):
            return value if type_ == "number" else bool(value)
        if not value or without_design(type_) not in self.catalogue.kinds:
            return value or None
        if value in self.seat_numbers:
            return self.seat_numbers[value]
        if printed or type_ != without_design(type_):
            return self.world.label(value, without_design(type_))
        return self.model.spelling.label(s, seat, value, type_) if self.knowledge.sees(s, seat, value) else None

    def mention(self, s: State, seat: int, type_: str, value: Value) -> Value:
        """Like `encode`, but a piece that the seat only notices is described by what is known of it."""
        if item := item_type(type_):
            return [each for piece in value if (each := self.mention(s, seat, item, piece)) is not None]
        encoded = self.encode(s, seat, type_, value)
        if encoded is None and value and self.knowledge.notices(s, seat, value):
            zone = self.catalogue.fields[self.world.field_at[s[ZONE][value]]]
            return self._nameless(s, seat, value, zone["type"].removeprefix("list of "))
        return encoded


def _name(key: str) -> str:
    return key.partition(".")[2]
