"""A view, read by the panels that the rules declare. The terminal and the app both draw from it."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..engine.table.types import Json, item_type
from ..engine.table.wording import Words, counted
from .maps import Cell, lay_out

# The fields that the language gives to the pieces of a grid.
GEOMETRY = ("column", "row", "spot")


class Placed(NamedTuple):
    piece: Json
    holder: Json | None
    zone: str  # as kind.name


def key_of(piece: Json) -> str | None:
    """By which moves name it."""
    return f"{piece['kind']}.{piece['id']}" if piece["id"] else None


class Sight:
    def __init__(self, words: Words, view: Json, variants: tuple[str, ...]) -> None:
        self.words, self.catalogue, self.view, self.variants = words, words.catalogue, view, variants
        self.everything = list(self._walk(view["pieces"], None, ""))
        declared = [panel for panel in self.catalogue.table["screen"] if panel.get("variant") in (None, *variants)]
        self.has_screen, self.panels = bool(declared), declared or self._default_panels()

    def are_hexagons(self, rows: list[Placed]) -> bool:
        return all(self.catalogue.kinds[row.piece["kind"]].get("grid", {}).get("cell") == "hex" for row in rows)

    def link_field(self, kind: str, names: Iterable[str]) -> str | None:
        """The first that lists pieces of the same kind."""
        return next((name for name in names if self.member(kind, name)[1] == f"list of {kind}"), None)

    def links(self, panel: Json) -> list[tuple[str, str]]:
        """Between the places of a map, each once."""
        rows, name = self.rows_of(panel), self.link_field(panel["kind"], panel["fields"])
        keys = {row.piece["id"]: key for row in rows if (key := key_of(row.piece))}
        pairs = ((row.piece["id"], other) for row in rows for other in row.piece["fields"].get(name) or ())
        known = ((keys[one], keys[other]) for one, other in pairs if one != other and one in keys and other in keys)
        return sorted({(min(pair), max(pair)) for pair in known})

    def cells(self, fixed: Mapping[str, Cell]) -> dict[str, Cell]:
        """Of the places of all maps."""
        found: dict[str, Cell] = {}
        for panel in (each for each in self.panels if each["as"] == "map"):
            places = [key for row in self.rows_of(panel) if (key := key_of(row.piece))]
            own = {key: cell for key, cell in fixed.items() if key in self.catalogue.labels(panel["kind"])}
            found |= lay_out(places, self.links(panel), own, self.most_places(panel))
        return found

    def most_places(self, panel: Json) -> int:
        """Where places may be hidden, a map has room for all that the set has."""
        rows = self.rows_of(panel)
        return len(rows) if all(self.is_open(row.zone) for row in rows) else len(self.catalogue.labels(panel["kind"]))

    def line(self, panel: Json, row: Placed) -> str:
        """A panel of one line, in its own words if it has any."""
        kind, fields = row.piece["kind"], row.piece["fields"]
        values = {
            name: ("number", fields[name])
            if name in fields and self.member(kind, name)[1] == "number"
            else ("word", self.cell(row, name))
            for name in panel["fields"]
        }
        plain = " · ".join(f"{self.heading(panel['kind'], name)}: {self.cell(row, name)}" for name in values)
        return self.words.say(f"screen.{panel['id']}.text", values, self.view["scenario"], plain)

    def is_open(self, field: str) -> bool:
        patches = (self.catalogue.table["variants"][each]["seen"].get(field) for each in self.variants)
        return not field or all(each in (None, "open") for each in (self.catalogue.fields[field]["seen"], *patches))

    def member(self, kind: str, name: str) -> tuple[str, str]:
        """Its key and its type, which are empty for what is no field or value."""
        return self.catalogue.member(kind, name) or ("", "")

    def rows_of(self, panel: Json) -> list[Placed]:
        return [each for source in panel["of"] for each in self.rows(source)]

    def _walk(self, pieces: list[Json], holder: Json | None, zone: str) -> Iterator[Placed]:
        for piece in pieces:
            yield Placed(piece, holder, zone)
            for name, contents in piece["zones"].items():
                key, _ = self.catalogue.member(piece["kind"], name) or ("", "")
                yield from self._walk(contents, piece, key)

    def rows(self, source: str) -> list[Placed]:
        if source not in self.catalogue.kinds:
            # A piece of which nothing is known is counted where its zone is shown, and gets no row.
            return [
                each
                for each in self.everything
                if each.zone == source and any(map(each.piece.get, ("id", "fields", "ruled_out")))
            ]
        rows = [each for each in self.everything if self.catalogue.is_a(each.piece["kind"], source)]
        if any(each.holder and each.holder["id"] not in self.catalogue.kinds for each in rows):
            rows.sort(key=lambda each: str(each.piece["id"]))  # pieces that move about keep their row
        return rows

    def _default_panels(self) -> list[Json]:
        """Rules that declare no screen get a table for each kind that has something that changes, or its grid."""
        panels = []
        for kind in sorted({each.piece["kind"] for each in self.everything}):
            keys = [key for key in self.catalogue.fields_of(kind) if self.catalogue.fields[key]["role"] != "printed"]
            printed = [key.partition(".")[2] for key in self.catalogue.fields_of(kind) if key not in keys]
            if keys or self.catalogue.kinds[kind].get("grid") or self._is_ground(kind):
                fields = [key.partition(".")[2] for key in keys]
                panel = {"id": "", "of": [kind], "kind": kind, "as": "table", "fields": fields}
                if grid := self.catalogue.kinds[kind].get("grid"):
                    shown = [name for name in fields if name not in GEOMETRY] or ["spot"]
                    panel |= {"of": [kind if grid["columns"] else "board.laid"], "as": "grid"}
                    panel["fields"] = ["column", "row", *shown]
                elif self._is_ground(kind) and (links := self.link_field(kind, printed)):
                    panel |= {"as": "map", "fields": [links, *fields]}
                panels.append(panel)
        return panels

    def _is_ground(self, kind: str) -> bool:
        """Whether its pieces are linked, and others stand on them or point at them."""
        fields = self.catalogue.fields
        own = [key.partition(".")[2] for key in self.catalogue.fields_of(kind) if fields[key]["role"] == "printed"]
        is_stood_on = any(each["role"] == "changing" and each["type"] == kind for each in fields.values())
        has_zones = any(fields[key]["role"] == "zone" for key in self.catalogue.fields_of(kind))
        return bool(self.link_field(kind, own)) and (is_stood_on or has_zones)

    def supplies(self) -> Iterator[tuple[str, str]]:
        """What each limited supply of tokens is called, and what is left in it."""
        for name, token in self.view.get("tokens", {}).items():
            if supply := token["supply"]:
                label = self.words.interface("supply", token=self.heading(token["kinds"][0], name))
                yield label, f"{'' if supply['exact'] else '≤ '}{supply['left']}"

    def name(self, piece: Json, columns: Container[str] = ()) -> str:
        """A nameless piece is called by what is known of it, but for what the columns beside it tell."""
        hints = {name: value for name, value in piece["fields"].items() if name not in columns}
        return self.words.value(piece["kind"], piece["id"] or piece | {"fields": hints})

    def contents(self, pieces: list[Json]) -> str:
        """Nameless pieces that look alike are counted, not listed."""
        return counted([self.words.value(each["kind"], each["id"] or each) for each in pieces])

    def cell(self, placed: Placed, name: str) -> str:
        piece = placed.piece
        if name == "holder":
            return self.name(placed.holder) if placed.holder else ""
        if name == "owner":
            return self.words.value("seat", piece["fields"].get(name))
        if name == "kind":
            return self.words.name_of(f"kinds.{piece['kind']}")
        if name == "text":
            key = isinstance(piece["id"], str) and self.words.text_key(piece["kind"], piece["id"])
            return self.words.say(f"{key}.text", scenario=self.view["scenario"])
        if name in piece["zones"]:
            return self.contents(piece["zones"][name])
        _, type_ = self.catalogue.member(piece["kind"], name) or ("", "word")
        value = piece["fields"].get(name)
        if type_ == "seat" and sum(each["kind"] == "seat" for each in self.view["pieces"]) == 1:
            return ""  # a lone player need not be told whose it is
        if type_ == "switch":
            return self.words.interface("yes") if value else ""
        of_pieces = isinstance(value, list) and item_type(type_) in self.catalogue.kinds
        return self.words.value(type_, list(dict.fromkeys(value)) if of_pieces else value)

    def heading(self, kind: str, name: str) -> str:
        if member := self.catalogue.member(kind, name):
            return self.words.field_name(member[0])
        return self.words.interface(name)

    def title(self, panel: Json) -> str:
        return self.words.say(f"screen.{panel['id']}.name") or self.words.name_of(f"kinds.{panel['kind']}")
