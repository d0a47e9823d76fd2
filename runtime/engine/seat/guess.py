"""A whole state that agrees with one player's view, with all that the player cannot know made up.

It reads the view and the public part of the table. Concealed fields, printed ones too, start blank.
"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from ..cache import Cache
from ..state import chance
from ..state.columns import (
    BOX,
    CHANCE,
    HOLDER,
    KNOWN,
    LASTING,
    LOG,
    NOTHING,
    NUMBER,
    OFFERS,
    STACK,
    WINNERS,
    ZONE,
    State,
    Value,
    write,
)
from ..state.knowledge import EVERYONE, RuledOut
from ..state.world import UNMADE, blank
from ..table.types import Json, item_type, map_types, without_design
from . import frames
from .clues import Clues
from .encoding import FACTS, RULED_OUT, SHOWN, SHOWN_SECRETLY, Encoder
from .matching import Slot, fill


@dataclass
class Gap:
    """A piece that the seat notices but cannot identify."""

    zone: int
    holder: int
    index: int
    described: Json


def _has_facts(described: Json) -> bool:
    return not described.keys().isdisjoint(FACTS)


class Determiniser:
    """Reads a view once, and then makes any number of guesses from it."""

    def __init__(self, encoder: Encoder, view: Json, clues: Clues | None = None) -> None:
        self.clues = clues
        self.encoder, self.runner, self.view = encoder, encoder.runner, view
        self.world, self.catalogue = world, catalogue = encoder.world, encoder.catalogue
        self.seat = world.seats[view["seat"] - 1]
        self._unused = {design: list(copies) for design, copies in world.copies.items()}
        self._named: dict[tuple[int, str], list[int]] = {}  # by design and the number in the label
        self._seen: list[tuple[int, Json]] = []
        self._gaps: list[Gap] = []

        # What all guesses share. Its columns are its own, so they can be filled in place.
        self._base = s = [column[:] if isinstance(column, list | array) else column for column in self.runner.blank]
        for key, column in world.column.items():
            if catalogue.fields[key]["role"] == "printed":
                s[column] = [blank(catalogue.fields[key]["type"])] * len(s[column])
        for described in view["pieces"]:
            self._lay(described, BOX, NOTHING)
        scenario = world.entry["scenario"], {"kind": "scenario", "fields": view["scenario"]}
        for piece, described in (*self._seen, scenario):
            self._describe(s, piece, described)
        s[WINNERS] = None if view["winners"] is None else self._decode("list of seat", view["winners"])

        self._unseen = sorted(piece for copies in self._unused.values() for piece in copies)
        self._secret_places: Cache[str, list[tuple[int, int]]] = Cache(lambda kind: self._hiding_places(s, kind))
        alike: dict[tuple[int, int, str], Slot] = {}
        self._slots: list[Slot] = []
        for gap in self._gaps:
            if (likeness := self._likeness(gap)) not in alike:
                alike[likeness] = self._slot(gap)
            self._slots.append(alike[likeness])

    def guess(self, seed: int) -> State:
        return self.runner.request(self._guess, seed)

    def _guess(self, seed: int) -> State:
        s = self._base[:]
        s[CHANCE] = seed & chance.MASK
        chosen = fill(s, self._slots, self.world.made)
        self._fill_gaps(s, chosen)
        self._put_away(s, sorted(set(self._unseen).difference(chosen, self.world.made)))
        self.runner.run(s, "flow.guessing", 0, (self.seat,))
        s[STACK], s[OFFERS], s[LASTING], s[LOG] = (), (), (), None
        frames.restore(
            self.runner, s, self.seat, self.view["progress"], lambda type_, value: self._decode(type_, value, s)
        )
        return s

    # What the seat sees

    def _lay(self, described: Json, zone: int, holder: int) -> int:
        s, piece = self._base, self._identify(described)
        s[ZONE][piece], s[HOLDER][piece], s[NUMBER][piece] = zone, holder, described.get("copy", 0)
        self._seen.append((piece, described))
        for name, contents in described["zones"].items():
            column, laid = self.world.column[self._key(described["kind"], name)], []
            for index, each in enumerate(contents):
                if each["id"] is None:
                    self._gaps.append(Gap(column, piece, index, each))
                laid.append(NOTHING if each["id"] is None else self._lay(each, column, piece))
            s[column][piece] = tuple(laid)
        return piece

    def _identify(self, described: Json) -> int:
        """Any copy of the design will do, if it has the right owner."""
        design, number = self._read_label(described["kind"], described["id"])
        if design not in self._unused:
            return design
        owner = self._decode("seat", described["fields"].get("owner"))
        piece = next(each for each in self._unused[design] if self.world.owner[each] == owner)
        self._unused[design].remove(piece)
        self._named.setdefault((design, number), []).append(piece)
        return piece

    def _read_label(self, kind: str, label: str | int) -> tuple[int, str]:
        if isinstance(label, int):
            return self.world.seats[label - 1], ""
        name, _, number = label.rpartition(".")
        if not number.isdigit():
            name, number = label, ""
        return self.world.entry[self.catalogue.labelled(kind).get(name, name)], number

    def _key(self, kind: str, name: str) -> str:
        """A nameless piece may show a field that only a sort of its kind has."""
        return self.encoder.keys[kind].get(name) or (self.catalogue.member(kind, name) or ("", ""))[0]

    def _describe(self, s: State, piece: int, described: Json) -> None:
        """Gives a piece the stored fields that the view shows, and those to whom it was shown."""
        keys = self.encoder.keys[self.world.kind_of[piece]]
        for name, value in described["fields"].items():
            if column := self.world.column.get(keys.get(name, "")):
                decoded = self._decode(self.catalogue.fields[keys[name]]["type"], value)
                if s[column][piece] != decoded:
                    write(s, column, piece, decoded)
        if _has_facts(described):
            write(s, KNOWN, piece, frozenset(self._facts(described, keys)))

    def _facts(self, described: Json, keys: dict[str, str]) -> Iterator[tuple[int, str | RuledOut]]:
        for part, sign in ((SHOWN, 1), (SHOWN_SECRETLY, -1)):
            for field, knowers in described.get(part, {}).items():
                yield from ((sign * self._knower(knower), field) for knower in knowers)
        for name, values in described.get(RULED_OUT, {}).items():
            type_ = self.catalogue.fields[keys[name]]["type"]
            yield from ((EVERYONE, RuledOut(keys[name], self._decode(type_, value))) for value in values)

    def _knower(self, written: str | int) -> int:
        kind, _, label = written.partition(".") if isinstance(written, str) else ("seat", "", written)
        knower: int = self._decode(kind, label) if written else EVERYONE
        return knower

    def _decode(self, type_: str, value: Value, s: State | None = None) -> Value:
        """The inverse of the view's encoding. With a state, an unseen piece becomes any that the seat does not see."""
        if type_ in ("number", "switch"):
            return NOTHING if value is None else value
        if item := item_type(type_):
            return tuple(self._distinct(item, value, s))
        if pair := map_types(type_):
            return {self._decode(pair[0], key): self._decode(pair[1], each) for key, each in value.items()}
        if without_design(type_) not in self.catalogue.kinds:
            return NOTHING if value is None else value
        return next(self._distinct(type_, [value], s))

    def _distinct(self, type_: str, values: list[Value], s: State | None) -> Iterator[Value]:
        """Copies that share a label are different pieces of one list."""
        kind = without_design(type_)
        for index, value in enumerate(values):
            if kind not in self.catalogue.kinds:
                yield NOTHING if value is None else value
            elif value is frames.UNSEEN and s:
                yield chance.pick(s, [each for each in self._unseen if each in self.world.members(kind)])
            elif not value:
                yield NOTHING
            else:
                label = self._read_label(kind, value)
                alike = self._named.get(label, [label[0]]) if type_ == kind else [label[0]]
                yield alike[values[:index].count(value) % len(alike)]

    # What it only notices

    def _likeness(self, gap: Gap) -> tuple[int, int, str]:
        is_blank = not gap.described["fields"] and not _has_facts(gap.described)
        return gap.zone, gap.holder, "" if is_blank else str(gap.described)

    def _slot(self, gap: Gap) -> Slot:
        """The pieces that agree with what is known of a gap, and the likely ones among them."""
        s, kind, viewer = self._base, gap.described["kind"], self.encoder
        possible = [*filter(self.world.members(kind).__contains__, self._unseen)]
        for name, value in gap.described["fields"].items():
            key = self._key(kind, name)
            possible = [piece for piece in possible if piece in self.world.members(key.partition(".")[0])]
            if key not in self.world.column:
                possible = [piece for piece in possible if viewer.unmodified(s, self.seat, piece, key) == value]
        for name, values in gap.described.get(RULED_OUT, {}).items():
            key = self._key(kind, name)
            having = filter(self.world.members(key.partition(".")[0]).__contains__, possible)
            possible = [piece for piece in having if viewer.unmodified(s, self.seat, piece, key) not in values]
        holding = self.runner.knowledge.seat_holding(s, gap.holder)
        likely = [piece for piece in possible if not holding or self.world.owner[piece] in (holding, NOTHING)]
        likely = [piece for piece in likely if piece not in self.world.made]  # they need not be anywhere
        for name, value in gap.described["fields"].items():
            if self.clues and (key := self._key(kind, name)) in self.world.column:
                noted = self._decode(self.catalogue.fields[key]["type"], value)
                likely = [piece for piece in likely if self.clues.allow(piece, key, noted)]
        if plausible := self.runner.program.plausible[kind]:
            request, evaluate = self.runner.request, self.runner.evaluate
            likely = [piece for piece in likely if request(evaluate, plausible, self._tried(gap, piece), piece)]
        return Slot(likely, possible)

    def _tried(self, gap: Gap, piece: int) -> State:
        s = self._base[:]
        self._fill_gaps(s, [piece], [gap])
        return s

    def _fill_gaps(self, s: State, pieces: list[int], gaps: list[Gap] | None = None) -> None:
        zones: dict[tuple[int, int], list[int]] = {}
        s[ZONE], s[HOLDER] = s[ZONE][:], s[HOLDER][:]
        for gap, piece in zip(gaps or self._gaps, pieces, strict=True):
            if (gap.zone, gap.holder) not in zones:
                zones[gap.zone, gap.holder] = list(s[gap.zone][gap.holder])
            zones[gap.zone, gap.holder][gap.index] = piece
            s[ZONE][piece], s[HOLDER][piece] = gap.zone, gap.holder
            if _has_facts(gap.described):
                self._describe(s, piece, gap.described)
        for (zone, holder), contents in zones.items():
            write(s, zone, holder, tuple(contents))

    # What it does not know to be anywhere

    def _put_away(self, s: State, pieces: list[int]) -> None:
        """Each goes to a secret zone that can hold it, or else into another piece that the seat does not see."""
        by_kind: dict[str, list[int]] = {}
        for piece in chance.shuffled(s, pieces):
            by_kind.setdefault(self.world.kind_of[piece], []).append(piece)
        for kind in sorted(by_kind, key=lambda kind: not self._secret_places[kind]):
            places = self._secret_places[kind] or self._hiding_places(s, kind, inside_unseen=True)
            drawn = [chance.pick(s, places) for _ in by_kind[kind]]
            for place in dict.fromkeys(each for each in drawn if isinstance(each, tuple)):
                hidden = [piece for piece, own in zip(by_kind[kind], drawn, strict=True) if own == place]
                self.runner.tabletop.put(s, tuple(hidden), place[1], None, place[0])

    def _hiding_places(self, s: State, kind: str, inside_unseen: bool = False) -> list[tuple[int, int]]:
        world, unseen = self.world, set(self._unseen)
        return [
            (world.column[key], holder)
            for key in world.zones
            if self.world.options.has(field := self.catalogue.fields[key])
            if self.catalogue.is_a(kind, item_type(field["type"]) or "")
            if inside_unseen or world.seen[key] == "secret"
            for holder in world.pieces(key.partition(".")[0])
            if s[ZONE][holder] != UNMADE
            if (holder in unseen and s[ZONE][holder] != BOX if inside_unseen else holder not in unseen)
        ]
