"""How a trace names pieces and values."""

from collections import Counter

from ..moves.model import ForwardModel
from ..state.columns import HOLDER, NUMBER, ZONE, State, Value
from ..table.types import item_type, map_types
from .unparser import last_name

MOST_ITEMS = 500
UNSEEN = "?"


class Names:
    """For an author. Each piece has one name throughout a game: its id, and `#2` for its second copy."""

    def __init__(self, model: ForwardModel) -> None:
        self.model, self.world = model, model.world
        kinds = self.world.catalogue.kinds
        originals = [key for key in self.world.entry if "one_for_each" not in kinds[key.partition(".")[0]]]
        uses = Counter(map(last_name, originals))
        self._ids = {key: last_name(key) for key in originals if uses[last_name(key)] == 1}

    def design(self, piece: int) -> str:
        if piece in self.model.seat_numbers:
            return f"seat#{self.model.seat_numbers[piece]}"
        key = self.world.key_of[piece]
        return self._ids.get(key, key)

    def piece(self, s: State, piece: int) -> str:
        if not self.world.has_twins[piece]:
            return self.design(piece)
        return f"{self.design(piece)}#{self.world.copies[self.world.design[piece]].index(piece) + 1}"

    def in_order(self, s: State, copies: list[int]) -> list[int]:
        """As a trace lists them."""
        return copies

    def zone(self, s: State, column: int, holder: int) -> str | None:
        key = self.world.field_at.get(column)
        return key and f"{self.value(s, 'piece', holder)}.{last_name(key)}"

    def place(self, s: State, piece: int) -> str | None:
        return self.zone(s, s[ZONE][piece], s[HOLDER][piece])

    def value(self, s: State, type_: str, value: Value) -> Value:
        """As JSON."""
        if isinstance(value, tuple):
            items = [self.value(s, item_type(type_) or type_, each) for each in value[:MOST_ITEMS]]
            return items if len(items) == len(value) else [*items, "…"]
        if isinstance(value, dict):
            of_key, of_item = map_types(type_) or ("piece", "piece")
            return {str(self.value(s, of_key, key)): self.value(s, of_item, each) for key, each in value.items()}
        if type_ == "switch":
            return bool(value)
        if type_ == "number" or isinstance(value, str | bool):
            return value
        if not value:
            return None
        return self.design(value) if type_.startswith("design of ") else self.piece(s, value)


class SeatNames(Names):
    """For a seat, which must not learn which of its copies a card is, nor what a piece is that it does not see."""

    def __init__(self, model: ForwardModel, viewer: int) -> None:
        super().__init__(model)
        self.viewer = viewer

    def in_order(self, s: State, copies: list[int]) -> list[int]:
        return sorted(copies, key=s[NUMBER].__getitem__)

    def piece(self, s: State, piece: int) -> str:
        if not self.model.runner.knowledge.sees(s, self.viewer, piece):
            return UNSEEN
        if not self.world.has_twins[piece]:
            return self.design(piece)
        return self.model.spelling.label(s, self.viewer, piece, self.world.kind_of[piece])
