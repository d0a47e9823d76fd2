"""The pieces of one scenario, numbered, and the columns that hold their fields."""

from collections.abc import Callable, Iterable

from ..errors import RuleFault
from ..limits import MOST_PIECES
from ..messages import say
from ..table.catalogue import Catalogue
from ..table.options import Options
from ..table.types import Json, item_type, map_types, without_design
from .columns import BOX, FIRST_FIELD, NOTHING, Value

# From the most open to the most concealed.
VISIBILITY = ("open", "owner", "face_down", "secret")
# In place of a zone's column, for a piece that is made during play and is not there now. Nobody sees it.
UNMADE = BOX + 1


class World:
    """Every entry has a number, in the game or not. That number is also the first copy of its design."""

    def __init__(
        self, catalogue: Catalogue, options: Options, players: int = 0, supply: Iterable[tuple[int, int]] | None = None
    ) -> None:
        """`supply` lists the (design, owner) of each piece in the game. Without it, each entry is there once."""
        self.catalogue = catalogue
        self.options = options
        self.kind_of = [""]
        self.key_of = [""]
        self.design = [NOTHING]
        self.entry: dict[str, int] = {}

        singles = [kind for kind in sorted(catalogue.kinds) if catalogue.kinds[kind].get("single")]
        for kind in singles:
            self.entry[kind] = self._add(kind, kind)
        # A column reaches as far as the last piece of its kind, and those of the seats are copied most often.
        self.seats = tuple(self._add("seat", str(number + 1)) for number in range(players))
        entries = catalogue.table["entries"]
        designs = [(kind, f"{kind}.{id_}") for kind in sorted(entries) for id_ in sorted(entries[kind])]
        self.entry |= {key: self._add(kind, key) for kind, key in designs if kind not in singles}
        self.designs = tuple(piece for key, piece in self.entry.items() if key not in singles)

        self.copies: dict[int, list[int]] = {}
        owners = {}
        in_game = [*(self.entry[kind] for kind in singles), *self.seats]
        for design, owner in ((each, NOTHING) for each in self.designs) if supply is None else supply:
            piece = self._add(self.kind_of[design], self.key_of[design], design) if design in self.copies else design
            self.copies.setdefault(design, []).append(piece)
            owners[piece] = owner
            in_game.append(piece)
        self.in_game = tuple(in_game)
        # The copies that `make` can use. They count as in the game, though they may not exist at the moment.
        self.made = frozenset(piece for piece in owners if supply is not None and self.limit(piece))
        self.size = len(self.design)
        self.owner = [owners.get(piece, NOTHING) for piece in range(self.size)]
        self.has_twins = [len(self.copies.get(design, ())) > 1 for design in self.design]

        self.seen = {key: self._visibility(key) for key in catalogue.fields}
        # A secret printed field is part of the state, so that a guess can hold another value for it.
        stored = [
            key
            for key, field in sorted(catalogue.fields.items())
            if field["role"] != "printed" or self.seen[key] != "open"
        ]
        self.column = {key: FIRST_FIELD + index for index, key in enumerate(stored)}
        self.field_at = {column: key for key, column in self.column.items()}
        self.zones = [key for key in stored if catalogue.fields[key]["role"] == "zone"]
        self.tokens: dict[str, list[str]] = {}  # the fields that count each
        for key in stored:
            if catalogue.fields[key].get("token"):
                self.tokens.setdefault(key.partition(".")[2], []).append(key)
        self._members: dict[str, frozenset[int]] = {}
        self._zones_around: dict[str, set[str]] = {}
        self._written: dict[str, list[tuple[int, Json]]] = {}

    def _add(self, kind: str, key: str, design: int = NOTHING) -> int:
        piece = len(self.design)
        if piece > MOST_PIECES:
            raise RuleFault(say("The scenario has more than {limit} pieces.", limit=f"{MOST_PIECES:,}"))
        self.kind_of.append(kind)
        self.key_of.append(key)
        self.design.append(design or piece)
        return piece

    def _visibility(self, key: str) -> str:
        """Variants may conceal a field or a zone. The most concealing wins, so their order cannot matter."""
        variants = self.catalogue.table["variants"]
        patches = [variants[name]["seen"].get(key) for name in self.options.variants]
        wanted: list[str] = [each for each in patches if each] or [self.catalogue.fields[key]["seen"]]
        return max(wanted, key=VISIBILITY.index)

    def limit(self, piece: int) -> int:
        """How many of its design can be there at once, if they are made during play. Otherwise 0."""
        made: dict[str, int] = self.catalogue.kinds[self.kind_of[piece]].get("made", {})
        return made.get(self.key_of[piece].partition(".")[2], 0)

    def is_made(self, kind: str) -> bool:
        """Whether some pieces of this kind are made during play."""
        return bool(self.made) and not self.made.isdisjoint(self.members(kind))

    def label(self, piece: int, kind: str) -> str:
        """The id of a piece, as it is written where that kind is expected."""
        return self.catalogue.labels(kind).get(self.key_of[piece], self.key_of[piece])

    def members(self, kind: str) -> frozenset[int]:
        """Every piece of a kind, in the game or not."""
        if kind not in self._members:
            sorts = {each for each in self.catalogue.kinds if self.catalogue.is_a(each, kind)}
            self._members[kind] = frozenset(p for p, own in enumerate(self.kind_of) if own in sorts)
        return self._members[kind]

    def pieces(self, kind: str) -> tuple[int, ...]:
        members = self.members(kind)
        return tuple(piece for piece in self.in_game if piece in members)

    def designs_of(self, kind: str) -> tuple[int, ...]:
        members = self.members(kind)
        return tuple(design for design in self.designs if design in members)

    def zones_around(self, kind: str) -> set[str]:
        """Those that a piece of this kind can lie in, however deep."""
        if kind not in self._zones_around:
            catalogue, kinds, found = self.catalogue, [kind], set()
            while kinds:
                inner = kinds.pop()
                for key in self.zones:
                    if key not in found and catalogue.overlap(
                        catalogue.fields[key]["type"].removeprefix("list of "), inner
                    ):
                        found.add(key)
                        kinds.append(key.partition(".")[0])
            self._zones_around[kind] = found
        return self._zones_around[kind]

    def may_conceal(self, kind: str) -> bool:
        """Whether a piece of this kind can ever be out of a player's sight."""
        return any(self.seen[key] != "open" for key in self.zones_around(kind))

    def written(self, piece: int) -> Json:
        """The fields that the set, or a setting, gives for a piece."""
        if self.kind_of[piece] == "scenario":
            return {**self.catalogue.entries[f"scenario.{self.options.scenario}"], **self.options.settings}
        return self.catalogue.entries.get(self.key_of[piece], {})

    def written_of(self, kind: str) -> list[tuple[int, Json]]:
        if kind not in self._written:
            self._written[kind] = [(piece, self.written(piece)) for piece in self.members(kind)]
        return self._written[kind]

    def decoder(self, type_: str) -> Callable[[Value], Value]:
        """What turns a value of the table into the form that the engine computes with."""
        if item := item_type(type_):
            of_item = self.decoder(item)
            return lambda written: tuple(map(of_item, written))
        if pair := map_types(type_):
            of_key, of_value = map(self.decoder, pair)
            return lambda written: {of_key(key): of_value(value) for key, value in written}
        if type_ == "scenario":  # only the one that is played is a piece
            return lambda written: self.entry[type_] if written == f"scenario.{self.options.scenario}" else NOTHING
        return self.entry.__getitem__ if without_design(type_) in self.catalogue.kinds else lambda written: written


def blank(type_: str) -> Value:
    """What a field holds when nobody has given it a value, and what `nothing` has in it."""
    if item_type(type_):
        return ()
    if map_types(type_):
        return {}
    return False if type_ == "switch" else NOTHING
