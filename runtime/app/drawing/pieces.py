"""One piece as the page draws it, with all that lies on it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from ...engine.table.types import Json, item_type, without_design
from ...showing.captions import Captions, chip
from ...showing.sight import GEOMETRY, Placed, Sight, key_of

LONGEST_BRIEF_TEXT = 60  # letters that a small piece shows, where its panel names `text`
DEEPEST = 4  # pieces on pieces
MOST_IN_A_ROW = 12  # of unknown pieces whose order matters; more are a stack


def is_blank(piece: Json) -> bool:
    return not any(map(piece.get, ("id", "fields", "ruled_out")))


class Pieces:
    def __init__(self, sight: Sight, picture: Callable[[str], str | None]) -> None:
        self.sight, self.words, self.catalogue, self.picture = sight, sight.words, sight.catalogue, picture
        self.captions = Captions(sight.words, sight.view["scenario"])
        self.looks = self.captions.looks
        self.drawn: set[int] = set()  # the pieces of the view, by their identity
        self._placed = {id(each.piece): each for each in sight.everything}
        self._numbers = {id(each.piece): number for number, each in enumerate(sight.everything)}
        self._seats_have_icons = (
            sum(key.startswith("fields.seat.") for key in self.catalogue.table.get("looks", ())) > 1
        )
        self._several_seats = sum(each["kind"] == "seat" for each in sight.view["pieces"]) > 1

    def piece(self, placed: Placed, panel: Json | None = None, depth: int = 0) -> Json:
        """`panel` is the one that it is drawn in. It tells what matters on the small piece."""
        piece, kind, fields = placed.piece, placed.piece["kind"], placed.piece["fields"]
        panels = [each for each in (panel, *self._panels_for(placed)) if each]
        names = list(dict.fromkeys(name for each in panels for name in each["fields"]))
        look = self.looks.of_piece(kind, piece["id"], fields)
        text_key = self.words.text_key(kind, piece["id"]) if isinstance(piece["id"], str) else None
        text, flavour = self.captions.texts(f"{text_key}.text")
        corner = [name for name in self.looks.corner(kind) if name in fields]
        zones = [name for name in dict.fromkeys([*names, *look.get("holds", ())]) if piece["zones"].get(name)]
        is_die = kind in self.sight.view.get("dice", ())
        # The number of a die's copy would be read as its face.
        unnumbered = piece | {"id": piece["id"] and str(piece["id"]).removesuffix(f".{piece.get('copy')}")}
        # A kind with no look has had no thought given to what it shows, so it shows all.
        told = dict.fromkeys(
            [*names, *self.captions.printed(kind), *(() if self.looks.of_kind(kind) else self._changing(kind))]
        )
        links = [name for name in told if name in fields and item_type(self.sight.member(kind, name)[1]) == kind]
        repeated = [name for name in links[1:] if fields[name] == fields[links[0]]]
        skipped = (*corner, *repeated, look.get("covered"), *(("face", "faces") if is_die else ()))
        small = panels[0]["fields"] if panels and self.sight.has_screen else told
        self.drawn.add(id(piece))
        return {
            "id": key_of(piece) or f"?{self._numbers.get(id(piece))}",
            "keys": [key] if (key := key_of(piece)) else [],
            "count": 1,
            "name": self.sight.name(
                unnumbered if is_die else piece, [name for name in fields if name not in look.get("by", ())]
            ),
            "sort": self.words.name_of(f"kinds.{kind}"),
            "form": "seat" if kind == "seat" else "die" if is_die else look["as"],
            "face": self.sight.cell(placed, "face") if is_die else "",
            "icon": look.get("icon", "user" if kind == "seat" else "" if piece["id"] else "question-mark"),
            "colour": look["colour"],
            "art": self.picture(text_key) if text_key else None,
            "owner": self._owner(placed, names),
            "turned": bool(fields.get(look.get("turned"))),
            "covered": fields.get(look.get("covered")) is False,
            "marks": [*self._marks(piece)],
            "corner": [self.number(placed, name) for name in corner if self._matters_here(placed, name)],
            "facts": [*self.facts(placed, [name for name in told if name not in skipped], small)],
            "text": text,
            "isLaidOut": bool(text_key) and "layouts" in self.catalogue.table,
            "says": "text" in small and sum(len(each) for _, each in text) <= LONGEST_BRIEF_TEXT,
            "flavour": flavour,
            "zones": [self.zone(placed, name, depth + 1) for name in zones if depth < DEEPEST and kind != "seat"],
        }

    def _matters_here(self, placed: Placed, name: str) -> bool:
        """Not if the screen shows it elsewhere and leaves it out of this zone, like the price of a card that is won."""
        own = [each for each in self.sight.panels if placed.zone in each["of"]]
        listing = [each for each in self.sight.panels if name in each["fields"]]
        return not own or not listing or any(each in listing for each in own)

    def _changing(self, kind: str) -> Iterator[str]:
        geometry = GEOMETRY if self.catalogue.trait(kind, "grid") else ()
        for key in self.catalogue.fields_of(kind):
            if self.catalogue.fields[key]["role"] == "changing" and (name := key.partition(".")[2]) not in geometry:
                yield name

    def _panels_for(self, placed: Placed) -> Iterator[Json]:
        """Those that show its zone, and then those that show its kind."""
        panels, kind = self.sight.panels, placed.piece["kind"]
        yield from (each for each in panels if placed.zone in each["of"])
        yield from (each for each in panels if any(source in self.catalogue.lineage[kind] for source in each["of"]))
        if not any(placed.zone in each["of"] for each in panels):
            yield from (each for each in panels if self.catalogue.is_a(kind, each["kind"]))

    def _owner(self, placed: Placed, names: list[str]) -> int | None:
        """The seat that brought it, or that a value gives it to."""
        values, piece = self.catalogue.table["values"], placed.piece
        leaders = (
            name for name in names if values.get(self.sight.member(piece["kind"], name)[0], {}).get("type") == "seat"
        )
        owner: int | None = piece["fields"].get(next(leaders, "owner"))
        is_plain = piece["kind"] == "seat" or (
            placed.holder and (placed.holder["kind"], placed.holder["id"]) == ("seat", owner)
        )
        return owner if self._several_seats and not is_plain else None

    def zone(self, placed: Placed, name: str, depth: int = 0) -> Json:
        key = self.sight.member(placed.piece["kind"], name)[0]
        contents = [self._placed[id(each)] for each in placed.piece["zones"][name]]
        field = self.catalogue.fields[key]
        is_deck = placed.piece["kind"] != "seat" and all(is_blank(each.piece) for each in contents)
        is_partly_known = field["seen"] == "face_down" and any(each.piece["id"] for each in contents)
        is_row = (field.get("ordered") and not is_deck) or is_partly_known
        pieces = self.several(contents, None, depth, is_row=bool(is_row))
        return {
            "label": self.words.field_name(key),
            "pieces": pieces,
            "numbered": bool(is_row and field["seen"] != "open"),
        }

    def several(self, rows: Sequence[Placed], panel: Json | None, depth: int = 0, is_row: bool = False) -> list[Json]:
        """Unknown pieces make a stack, and like copies are drawn once, unless their order matters."""
        drawn: list[Json] = []
        for are_blank, run in groupby(rows, lambda each: is_blank(each.piece)):
            own = list(run)
            if are_blank and not (is_row and len(rows) <= MOST_IN_A_ROW):
                self.drawn.update(id(each.piece) for each in own)
                drawn.append(self.piece(own[0], panel, depth) | {"form": "stack", "count": len(own)})
            else:
                drawn += [self.piece(each, panel, depth) for each in own]
        return drawn if is_row else _with_copies_together(drawn)

    def _marks(self, piece: Json) -> Iterator[Json]:
        """A piece that the scenario or a seat names in a field with a look, such as a goal, bears that icon."""
        view, key = self.sight.view, key_of(piece)
        design = key.removesuffix(f".{piece.get('copy')}") if key else None
        own = (each["fields"] for each in view["pieces"] if each["kind"] == "seat" and each["id"] == view["seat"])
        namers: dict[str, Json] = {"scenario": view["scenario"], "seat": next(own, {})}
        for kind, fields in namers.items():
            for name, value in fields.items() if design else ():
                member, type_ = self.sight.member(kind, name) if isinstance(value, str | list) else ("", "")
                if (look := self.looks.of(f"fields.{member}")) and design in self.catalogue.keys_in(type_, value):
                    yield chip(self.words.field_name(member), look)

    def number(self, placed: Placed, name: str) -> Json:
        """Or any other field, where only one value has room."""
        key, type_ = self.sight.member(placed.piece["kind"], name)
        look = self.looks.of(f"fields.{key}")
        return chip(self.sight.cell(placed, name), look) | {
            "label": self.sight.heading(placed.piece["kind"], name),
            "most": self.sight.view["scenario"].get(look.get("up_to")),
            "of": [key_of(placed.piece), name] if type_ == "number" else None,
        }

    def facts(self, placed: Placed, names: Sequence[str], small: Sequence[str] | Json) -> Iterator[Json]:
        """Those among `small` that are `brief` are shown on a small piece too."""
        piece, kind = placed.piece, placed.piece["kind"]
        for name in (each for each in names if each in piece["fields"] and each != "owner"):
            (key, type_), value = self.sight.member(kind, name), piece["fields"][name]
            if (value == 0 and type_ == "number" and not self._shows_zero(piece, key)) or (
                type_ == "seat" and not self._several_seats
            ):
                continue
            if kind == "seat" and item_type(type_) in self.catalogue.choices:  # a supply of some sort, in no order
                value = sorted(value)
            if fact := self.captions.fact(key, type_, value):
                is_brief = name in small and self._is_brief(kind, key, type_, fact)
                yield fact | {"brief": is_brief, "of": [key_of(piece), name] if type_ == "number" else None}
        for name, values in piece.get("ruled_out", {}).items():
            key, type_ = self.sight.member(kind, name)
            if name not in piece["fields"] and (fact := self.captions.fact(key, f"list of {type_}", values)):
                yield fact | {"label": f"{fact['label']} ≠", "brief": True, "of": None}

    def _shows_zero(self, piece: Json, key: str) -> bool:
        """A 0 is news on a player's sheet, and where the author has written it."""
        kind, name = piece["kind"], key.partition(".")[2]
        entry = self.catalogue.entries.get((key_of(piece) or "").removesuffix(f".{piece.get('copy')}"), {})
        return kind == "seat" or bool(self.catalogue.kinds[kind].get("single")) or name in entry

    def _is_brief(self, kind: str, key: str, type_: str, fact: Json) -> bool:
        item, role = item_type(type_), self.catalogue.fields.get(key, {}).get("role")
        if item == kind:  # the links of a map
            return False
        # Of a seat's many numbers, those that have an icon are the score.
        is_score = kind != "seat" or fact["chips"][0]["icon"] or not self._seats_have_icons
        is_unsorted = not self.sight.has_screen and role == "printed" and not item
        if not self.looks.of_kind(kind) or is_unsorted or (type_ == "number" and is_score):
            return True
        has_icons = all(each["icon"] for each in fact["chips"])
        if item or role != "changing" or type_ == "number":
            is_of_cards = kind == "seat" and without_design(item or "") in self.catalogue.kinds
            return has_icons and (bool(item) or type_ == "switch") and not is_of_cards
        # Where some options have an icon, one without is the ordinary state.
        return has_icons or not any(self.looks.of_value(type_, each) for each in self.catalogue.choices.get(type_, ()))


def _with_copies_together(pieces: list[Json]) -> list[Json]:
    found: dict[str, Json] = {}
    for piece in pieces:
        design, is_card = piece["id"].rstrip("0123456789"), piece["form"] == "card" and piece["keys"]
        is_copy = is_card and not piece["zones"]
        likeness = str(piece | {"id": design if design.endswith(".") else piece["id"], "keys": None, "name": None})
        if is_copy and (first := found.get(likeness)):
            first |= {"count": first["count"] + 1, "keys": first["keys"] + piece["keys"]}
        else:
            found[likeness if is_copy else str(len(found))] = piece
    return list(found.values())
