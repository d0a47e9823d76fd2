"""What is saved of a sitting besides its game."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

from ..engine.table.types import Json
from ..showing.maps import Cell


class Thing(NamedTuple):
    """A card, a figure or a token on a real table. Copies that lie alike are equal."""

    what: str
    where: str
    marks: tuple[tuple[str, str], ...]  # each field that is not as on a piece fresh from the box, with its value
    # The same three in words, for when it has left the game and must be found.
    name: str
    place: str
    state: str


@dataclass(frozen=True)
class Notes:
    """The parts are described in the outline of a saved game."""

    name: str = ""
    progress: str = ""
    bots: tuple[int, ...] = ()
    stops: tuple[tuple[int, str, str], ...] = ()
    joined: tuple[int, ...] = ()
    undos: int = 0
    keeper: bool = False
    laid: tuple[Thing, ...] = ()
    places: dict[str, Cell] = field(default_factory=dict)

    @classmethod
    def of(cls, saved: Json) -> "Notes":
        given: Json = {each.name: _frozen(saved[each.name]) for each in fields(cls) if each.name in saved}
        given["laid"] = tuple(Thing(*each) for each in given.get("laid", ()))
        return cls(**given)

    def as_json(self) -> Json:
        return {each.name: value for each in fields(self) if (value := getattr(self, each.name))}

    def for_another_game(self) -> "Notes":
        return Notes(bots=self.bots, stops=self.stops, keeper=self.keeper)


def _frozen(value: object) -> object:
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
