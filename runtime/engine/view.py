"""A player's view and log: the only way in which anything about a state reaches a player."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .catalogue import item_type, map_types, without_design
from .knowledge import EVERYONE
from .state import BOX, KNOWN, LASTING, LOG, OFFERS, ZONE, Json, State

if TYPE_CHECKING:
    from .program import Program


class Viewer:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self.world, self.catalogue, self.knowledge = program.world, program.catalogue, program.knowledge
        self._readers: dict[str, Callable[..., Any]] = {}
        self._fields: dict[str, list[str]] = {}
        self._zones: dict[str, list[str]] = {}
        self._values: dict[str, list[str]] = {}
        shown = [key for key in program.table["shown"] if program.options.has(program.table["values"][key])]
        for kind, lineage in self.catalogue.lineage.items():
            keys = [key for key in self.catalogue.fields_of(kind) if program.options.has(self.catalogue.fields[key])]
            self._zones[kind] = [key for key in keys if key in self.world.zones]
            self._fields[kind] = [key for key in keys if key not in self.world.zones]
            self._values[kind] = [key for key in shown if key.partition(".")[0] in lineage]

    def view(self, s: State, seat: int) -> Json:
        program = self.program
        program.meter.reset()
        scenario = self.world.entry["scenario"]
        in_the_box = [piece for piece in self.world.in_game if s[ZONE][piece] == BOX and piece != scenario]
        winners, scores = program.winners(s), program.scores(s)
        return {
            "seat": program.seat_numbers.get(seat),
            "to_act": [program.seat_numbers[each] for each in program.to_act(s)],
            "phase": s[OFFERS][-1][0] if s[OFFERS] else None,
            "question": self._question(s, seat),
            "winners": None if winners is None else list(winners),
            "scores": None if scores is None else list(scores),
            "scenario": self.scenario(s, seat),
            "pieces": [self._piece(s, seat, piece, self.world.kind_of[piece]) for piece in in_the_box],
            "lasting": [program.lasting_rules[rule]["source"] for rule, *_ in s[LASTING]],
        }

    def scenario(self, s: State, seat: int) -> Json:
        return self._readable(s, seat, self.world.entry["scenario"], "scenario")

    def _question(self, s: State, seat: int) -> Json | None:
        if not (asked := self.program.machine.question(s)):
            return None
        question, e = asked
        if question.seat(s, e) != seat:
            return {"text": self.program.words.say("interface.waiting")}
        values = {name: (type_, self.mention(s, seat, type_, value(s, e))) for name, type_, value in question.args}
        values["source"] = ("word", self.program.words.name_of(question.source))
        return {"text": self.program.words.say(question.text, values, self.scenario(s, seat))}

    def _piece(self, s: State, seat: int, piece: int, kind: str) -> Json:
        """A piece that the seat notices. `kind` is what its surroundings tell about it."""
        if not self.knowledge.sees(s, seat, piece):
            return self._nameless(s, seat, piece, kind)
        kind = self.world.kind_of[piece]
        fields = self._readable(s, seat, piece, kind)
        for key in self._values[kind]:
            type_ = self.program.table["values"][key]["type"]
            fields[_name(key)] = self.encode(s, seat, type_, self._read(key, s, piece))
        if self.world.owner[piece]:
            fields["owner"] = self.program.seat_numbers[self.world.owner[piece]]
        zones = {_name(key): self._zone(s, seat, piece, key) for key in self._zones[kind]}
        return {"kind": kind, "id": self.encode(s, seat, kind, piece), "fields": fields, "zones": zones}

    def _nameless(self, s: State, seat: int, piece: int, kind: str) -> Json:
        fields = {}
        for key in sorted({field for _, field in s[KNOWN][piece] if field}):
            if self.knowledge.reads(s, seat, piece, key):
                # As printed: a modifier could depend on which card this is.
                column = s[self.world.column[key]] if key in self.world.column else self.program.linker.column(key)
                fields[_name(key)] = self._field(s, seat, key, column[piece])
        return {"kind": kind, "id": None, "fields": fields, "zones": {}}

    def _readable(self, s: State, seat: int, piece: int, kind: str) -> Json:
        return {
            _name(key): self._field(s, seat, key, self._read(key, s, piece))
            for key in self._fields[kind]
            if self.world.seen[key] == "open" or self.knowledge.reads(s, seat, piece, key)
        }

    def _field(self, s: State, seat: int, key: str, value: Any) -> Any:
        field = self.catalogue.fields[key]
        return self.encode(s, seat, field["type"], value, printed=field["role"] == "printed")

    def _read(self, key: str, s: State, piece: int) -> Any:
        if key not in self._readers:
            self._readers[key] = self.program.linker.reader(key)
        return self._readers[key](s, piece)

    def _zone(self, s: State, seat: int, holder: int, key: str) -> list[Json]:
        kind = self.catalogue.fields[key]["type"].removeprefix("list of ")
        contents = s[self.world.column[key]][holder]
        pieces = [self._piece(s, seat, piece, kind) for piece in contents if self.knowledge.notices(s, seat, piece)]
        if self.world.seen[key] == "secret":
            # The order would tell which of two cards came while it was hidden.
            pieces.sort(key=lambda each: (each["id"] is None, each["id"] or json.dumps(each, sort_keys=True)))
        return pieces

    def encode(self, s: State, seat: int, type_: str, value: Any, printed: bool = False) -> Any:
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
            return value
        if not value or without_design(type_) not in self.catalogue.kinds:
            return value or None
        if value in self.program.seat_numbers:
            return self.program.seat_numbers[value]
        if printed or type_ != without_design(type_):
            return self.world.label(value, without_design(type_))
        return self.program.naming.label(s, seat, value, type_) if self.knowledge.sees(s, seat, value) else None

    def mention(self, s: State, seat: int, type_: str, value: Any) -> Any:
        """Like `encode`, but a piece that the seat only notices is described by what is known of it."""
        if item := item_type(type_):
            return [each for piece in value if (each := self.mention(s, seat, item, piece)) is not None]
        encoded = self.encode(s, seat, type_, value)
        if encoded is None and value and self.knowledge.notices(s, seat, value):
            zone = self.catalogue.fields[self.world.field_at[s[ZONE][value]]]
            return self._nameless(s, seat, value, zone["type"].removeprefix("list of "))
        return encoded

    def log(self, s: State, seat: int = EVERYONE) -> list[Json]:
        """Each line tells what the seat knew at the time. One about something unnoticed is left out."""
        lines, entry = [], s[LOG]
        while entry:
            entry, event, args, then = entry
            self.program.meter.reset()
            values = {
                param["name"]: (param["type"], self.mention(then, seat, param["type"], arg))
                for param, arg in zip(self.program.params_of(event), args, strict=True)
            }
            if all(known is not None or not arg for (_, known), arg in zip(values.values(), args, strict=True)):
                text = self.program.words.say(f"{event}.log", values, self.scenario(then, seat))
                lines.append(
                    {"event": event, "args": {name: known for name, (_, known) in values.items()}, "text": text}
                )
        return lines[::-1]


def _name(key: str) -> str:
    return key.partition(".")[2]
