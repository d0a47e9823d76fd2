"""Turns a view into the panels and pieces that the page draws. It is given nothing but the view."""

from collections import Counter
from collections.abc import Callable, Iterator

from ..engine.table.types import Json, item_type
from ..engine.table.wording import Words, counted
from ..showing.looks import Looks
from ..showing.sight import Placed, Sight

DEEPEST = 4  # pieces on pieces
LARGEST_GRID = 50


def key_of(piece: Json) -> str | None:
    """By which moves name it."""
    return f"{piece['kind']}.{piece['id']}" if piece["id"] else None


class Drawing(Sight):
    def __init__(
        self, words: Words, view: Json, variants: tuple[str, ...], picture: Callable[[str], str | None]
    ) -> None:
        super().__init__(words, view, variants)
        self.looks, self.picture = Looks(words), picture
        self._placed = {id(each.piece): each for each in self.everything}
        self._drawn_inside: set[int] = set()
        self._several_seats = sum(each["kind"] == "seat" for each in view["pieces"]) > 1

    def meters(self) -> list[Json]:
        lines = [panel for panel in self.panels if panel["as"] == "line"]
        rows = [(row, panel["fields"]) for panel in lines for source in panel["of"] for row in self.rows(source)]
        meters = [self._number(row, name) for row, names in rows for name in names if self.cell(row, name)]
        return meters + [_chip(left, {}) | {"label": label, "most": None} for label, left in self.supplies()]

    def drawn(self) -> Iterator[Json]:
        for panel in (each for each in self.panels if each["as"] != "line"):
            rows = [each for source in panel["of"] for each in self.rows(source)]
            if panel["as"] == "list":
                rows = [each for each in rows if id(each.piece) not in self._drawn_inside]
            if rows:
                pieces = [self.piece(row, panel["fields"]) | self._position(panel, row) for row in rows]
                drawn = {"title": self.title(panel), "form": panel["as"], "pieces": pieces}
                if panel["as"] == "grid":
                    _bring_into_view(pieces)
                    drawn["hexagons"] = self.are_hexagons(rows)
                yield drawn

    def _position(self, panel: Json, row: Placed) -> Json:
        fields, names = row.piece["fields"], panel["fields"]
        if panel["as"] == "grid":
            across, down = (fields.get(name) or 0 for name in names[:2])
            return {"x": across, "y": down, "facts": [*self._facts(row, names[2:])]}
        if panel["as"] == "stacks":
            return {"room": min(self._number(row, names[0])["most"] or 0, LARGEST_GRID)}
        if panel["as"] == "map":
            links = (name for name in names if self._type(row, name) == f"list of {row.piece['kind']}")
            return {"links": [f"{row.piece['kind']}.{id_}" for id_ in fields.get(next(links, ""), ())]}
        return {}

    def piece(self, placed: Placed, names: list[str] | None = None, depth: int = 0) -> Json:
        piece, kind = placed.piece, placed.piece["kind"]
        if names is None:
            names = next((each["fields"] for each in self._panels_for(placed)), [])
        look, fields = self.looks.of_piece(kind, piece["id"], piece["fields"]), piece["fields"]
        text_key = self.words.text_key(kind, piece["id"]) if isinstance(piece["id"], str) else None
        zones = [name for name in dict.fromkeys([*names, *look.get("holds", ())]) if piece["zones"].get(name)]
        corner = [name for name in look.get("corner", ()) if name in fields]
        return {
            "key": key_of(piece),
            "name": self.name(piece, [name for name in fields if name not in look.get("by", ())]),
            "form": "figure" if kind == "seat" else look["as"],
            "icon": look.get("icon", "user" if kind == "seat" else "" if piece["id"] else "question-mark"),
            "colour": look["colour"],
            "art": self.picture(text_key) if text_key else None,
            "owner": fields.get("owner") if self._several_seats else None,
            "turned": self.heading(kind, look["turned"]) if fields.get(look.get("turned")) else "",
            "covered": fields.get(look.get("covered")) is False,
            "marks": [*self._marks(piece)],
            "corner": [self._number(placed, name) for name in corner],
            "facts": [*self._facts(placed, [name for name in names if name not in (*corner, look.get("covered"))])],
            "text": self.cell(placed, "text"),
            "zones": [self._zone(placed, name, depth) for name in zones] if depth < DEEPEST else [],
        }

    def _panels_for(self, placed: Placed) -> Iterator[Json]:
        """Those that show its zone, and then those that show its kind."""
        yield from (each for each in self.panels if placed.zone in each["of"])
        yield from (each for each in self.panels if self.catalogue.is_a(placed.piece["kind"], each["kind"]))

    def _zone(self, placed: Placed, name: str, depth: int) -> Json:
        contents = placed.piece["zones"][name]
        self._drawn_inside.update(map(id, contents))
        pieces = [self.piece(self._placed[id(each)], depth=depth + 1) for each in contents]
        return {"label": self.heading(placed.piece["kind"], name), "pieces": pieces}

    def _member(self, placed: Placed, name: str) -> tuple[str, str]:
        return self.catalogue.member(placed.piece["kind"], name) or ("", "")

    def _type(self, placed: Placed, name: str) -> str:
        return self._member(placed, name)[1]

    def _marks(self, piece: Json) -> Iterator[Json]:
        """A piece that the scenario names, such as a goal, bears the icon of that field."""
        for name, value in self.view["scenario"].items():
            look = self.looks.of(f"fields.scenario.{name}")
            if (
                look
                and value == piece["id"]
                and self.catalogue.is_a(piece["kind"], self.catalogue.fields[f"scenario.{name}"]["type"])
            ):
                yield _chip(self.words.field_name(f"scenario.{name}"), look)

    def _number(self, placed: Placed, name: str) -> Json:
        look = self.looks.of(f"fields.{self._member(placed, name)[0]}")
        label, most = self.heading(placed.piece["kind"], name), self.view["scenario"].get(look.get("up_to"))
        return _chip(self.cell(placed, name), look) | {"label": label, "most": most}

    def _facts(self, placed: Placed, names: list[str]) -> Iterator[Json]:
        """`brief` ones are shown on a small piece too, by their icons."""
        piece = placed.piece
        for name in names:
            if name in ("text", "owner", *piece["zones"]) or (cell := self.cell(placed, name)) in ("", "0"):
                continue
            (key, type_), value = self._member(placed, name), piece["fields"].get(name)
            label, look = self.heading(piece["kind"], name), self.looks.of(f"fields.{key}")
            item = item_type(type_)
            if item:
                times = Counter(value if item in self.catalogue.choices else dict.fromkeys(value, 1))
                chips = [
                    _chip(counted([self.words.value(item, each)] * count), self.looks.of_value(item, each))
                    for each, count in times.items()
                ]
            else:
                chips = [_chip(label if type_ == "switch" else cell, look | self.looks.of_value(type_, value))]
            speaks_for_itself = type_ == "switch" or type_ in self.catalogue.choices or name == "kind"
            role = self.catalogue.fields.get(key, {}).get("role")
            has_icon = any(each["icon"] for each in chips)
            brief = (role == "changing" and has_icon) or (role == "printed" and bool(item) and item != piece["kind"])
            yield {"label": "" if speaks_for_itself else label, "chips": chips, "brief": brief}


def _chip(text: str, look: Json) -> Json:
    return {"text": text, "icon": look.get("icon", ""), "colour": look.get("colour", "")}


def _bring_into_view(pieces: list[Json]) -> None:
    """A grid grows to the left and upward too, and the page counts from 0."""
    for axis in ("x", "y"):
        least = min(0, *(piece[axis] for piece in pieces))
        for piece in pieces:
            piece[axis] = min(piece[axis] - least, LARGEST_GRID)
