"""The maps and boards of the scenarios, as they are before anything is laid on them."""

from collections.abc import Iterator

from ..engine.referee import ONLOOKER, Facts, Referee
from ..engine.table.types import Json, item_type
from ..showing.faces import Faces
from ..showing.maps import route
from ..showing.phrases import phrases
from ..showing.sight import GEOMETRY, Placed, Sight, key_of
from ..translation import say
from .piles import Piece, Pile

PLACE_MM, CELL_MM = (90, 86), 30  # a place has room for cards, and a cell for a token
ONE_SHEET_MM = 180  # fits on any paper, either way up
LARGEST_MM = 1500
MOST_BOARDS = 12


def opening_sight(facts: Facts) -> Sight:
    return Sight(facts.words, Referee(facts.scenario.start(0)).view(ONLOOKER), facts.options.variants)


def _printed_on(sight: Sight, panel: Json) -> list[str]:
    """The open printed fields of a cell, but for those that say where it lies or what it touches."""
    kind, fields = panel["kind"], sight.catalogue.fields
    placing = (*GEOMETRY, *(panel["fields"][:2] if panel["as"] == "grid" else ()))
    keys = [key for key in sight.catalogue.fields_of(kind) if fields[key]["role"] == "printed" and sight.is_open(key)]
    return [
        name
        for key in keys
        if (name := key.partition(".")[2]) not in placing and item_type(fields[key]["type"]) != kind
    ]


class Boards:
    def __init__(self, faces: Faces) -> None:
        self.faces, self.words, self.own = faces, faces.words, phrases(faces.words.language)
        self.kinds: set[str] = set()  # whose pieces are the cells of a board, and so need no cards
        self.left_out: list[str] = []
        self._found: dict[str, tuple[Json, list[str]]] = {}  # each with the scenarios that use it
        for facts in faces.edition.scenarios:
            sight, scenario = opening_sight(facts), self.words.name_of(f"scenarios.{facts.options.scenario}")
            for panel in sight.panels:
                if board := self.board(sight, panel):
                    self._found.setdefault(str(board), (board, []))[1].append(scenario)
                elif panel["as"] == "map":
                    self.left_out.append(say("The map of {scenario}: it is a secret.", scenario=scenario))

    def board(self, sight: Sight, panel: Json) -> Json | None:
        rows = sight.rows_of(panel)
        if panel["as"] == "map":
            links = sight.link_field(
                panel["kind"], [key.partition(".")[2] for key in sight.catalogue.fields_of(panel["kind"])]
            )
            is_open = all(sight.is_open(row.zone) for row in rows) and (
                not links or sight.is_open(sight.member(panel["kind"], links)[0])
            )
            return self._map(sight, panel, rows) if rows and is_open else None
        if panel["as"] not in ("grid", "stacks") or not rows or any(row.holder for row in rows):
            return None  # tiles make a board of their own as they are laid
        self.kinds.add(panel["kind"])
        return self._grid(sight, panel, rows) if panel["as"] == "grid" else self._stacks(sight, panel, rows)

    def _cell(
        self, sight: Sight, panel: Json, row: Placed, x: float, y: float, mm: tuple[float, float], form: str
    ) -> Json:
        entry = key_of(row.piece) or ""
        is_known = entry in sight.catalogue.entries
        look, key = (self.faces.look(entry), self.faces.text_key(entry)) if is_known else ({}, "set")
        text = self.faces.captions.texts(f"{key}.text")[0] if is_known and form != "place" else []
        facts = [*self.faces.facts(entry, _printed_on(sight, panel))] if is_known else []
        face = self.faces.blank(form, key, look, title=sight.name(row.piece), text=text, facts=facts, mm=mm)
        # The icon that all cells share would only clutter them.
        is_plain = form == "cell" and look.get("icon") == self.faces.looks.of_kind(panel["kind"]).get("icon")
        return face | {
            "at": (x, y),
            "entry": entry,
            "icon": None if is_plain else face["icon"],
        }

    def _whole(self, sight: Sight, panel: Json, cells: list[Json], links: list[list[tuple[float, float]]]) -> Json:
        left, top = (min(cell["at"][axis] for cell in cells) - 4 for axis in (0, 1))
        for cell in cells:
            cell["at"] = cell["at"][0] - left, cell["at"][1] - top
        mm = [max(cell["at"][axis] + cell["mm"][axis] for cell in cells) + 4 for axis in (0, 1)]
        moved = [[(x - left, y - top) for x, y in link] for link in links]
        look = self.faces.looks.of("set")
        return self.faces.blank(
            "board", "set", look, title=sight.title(panel), mm=mm, cells=cells, links=moved, art=None
        )

    def _map(self, sight: Sight, panel: Json, rows: list[Placed]) -> Json:
        at, (wide, high) = sight.cells({}), PLACE_MM
        cells = [
            self._cell(sight, panel, row, x * wide + 7, y * high + 7, (wide - 14, high - 14), "place")
            for row in rows
            for x, y in [at[key_of(row.piece) or ""]]
        ]
        routes = (route(at[one], at[other]) for one, other in sight.links(panel))
        return self._whole(
            sight, panel, cells, [[((x + 0.5) * wide, (y + 0.5) * high) for x, y in each] for each in routes]
        )

    def _grid(self, sight: Sight, panel: Json, rows: list[Placed]) -> Json:
        are_hexagons, cells = sight.are_hexagons(rows), []
        for row in rows:
            x, y = (row.piece["fields"].get(name) or 0 for name in panel["fields"][:2])
            if are_hexagons:
                side = CELL_MM / 3**0.5
                cell = self._cell(sight, panel, row, (x + y / 2) * CELL_MM, y * 1.5 * side, (CELL_MM, 2 * side), "cell")
            else:
                cell = self._cell(sight, panel, row, x * CELL_MM, y * CELL_MM, (CELL_MM, CELL_MM), "cell")
            cells.append(cell | {"shape": "hex" if are_hexagons else "card"})
        return self._whole(sight, panel, cells, [])

    def _stacks(self, sight: Sight, panel: Json, rows: list[Placed]) -> Json:
        zone = sight.member(panel["kind"], panel["fields"][0])[0]
        height = sight.view["scenario"].get(self.faces.looks.of(f"fields.{zone}").get("up_to")) or len(rows)
        cells = [
            self._cell(sight, panel, row, x * CELL_MM, y * CELL_MM, (CELL_MM, CELL_MM), "cell")
            | ({"title": "", "text": [], "facts": []} if y else {})
            for x, row in enumerate(rows)
            for y in range(min(height, LARGEST_MM // CELL_MM))
        ]
        return self._whole(sight, panel, cells, [])

    def piles(self) -> Iterator[Pile]:
        for number, (board, scenarios) in enumerate(self._found.values(), 1):
            word = self.own["box.map" if board["cells"][0]["form"] == "place" else "box.board"]
            is_for_all = len(scenarios) == len(self.faces.edition.scenarios)
            name = word if is_for_all else f"{word} ({', '.join(scenarios)})"
            if max(board["mm"]) > LARGEST_MM or number > MOST_BOARDS:
                self.left_out.append(say("{name}: it is over 1.5 m long, or one too many.", name=name))
            else:
                fits = max(board["mm"]) <= ONE_SHEET_MM
                piece = Piece("board", board | {"title": name}, None)
                yield Pile(f"board-{number}", name, [piece], "" if fits else self.own["box.join"])
