"""A saved object that loads the whole box into Tabletop Simulator, in the format of its knowledge base."""

from itertools import count
from pathlib import Path

from ..engine.table.types import Json
from .output import ACROSS, DOWN, file_name, has_one_back, sheets_of, single_name
from .piles import Piece, Pile

FILE = "tabletop-simulator.json"
# A tile of scale 1 is two units across, and a card's 63 mm are about 2.2 of them.
MM_A_UNIT = 28.6
CARD_TYPES, TILE_TYPES = {"card": 0, "hex": 3, "round": 4}, {"card": 0, "hex": 1, "round": 2}
PILES_IN_A_ROW, GAP = 8, 4.5


def _thing(name: str, title: str, scale: float = 1, **more: object) -> Json:
    """Square brackets in a name would be read as markup."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform = place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": name, "Nickname": title.replace("[", "(").replace("]", ")"), "Transform": transform} | more


class SavedObject:
    def __init__(self, folder: Path) -> None:
        self._folder, self._sheet_numbers = folder.resolve(), count(1)

    def _url(self, name: str) -> str:
        return f"file:///{(self._folder / file_name(name)).as_posix().lstrip('/')}"

    def whole(self, title: str, piles: list[Pile]) -> Json:
        things, depth = [], 0.0
        for number, pile in enumerate(each for each in piles if each.form != "board"):
            things.append(thing := self._deck(pile) if pile.form == "front" else self._bag(pile))
            thing["Transform"] |= {
                "posX": GAP * (number % PILES_IN_A_ROW - 3.5),
                "posZ": -GAP * (1 + number // PILES_IN_A_ROW),
            }
        for pile in (each for each in piles if each.form == "board"):
            things.append(thing := self._tile(pile, pile.pieces[0]))
            length = pile.pieces[0].front["mm"][1] / MM_A_UNIT
            thing["Transform"]["posZ"], depth = depth + length / 2, depth + length + 1
        return {"SaveName": title, "ObjectStates": things}

    def _deck(self, pile: Pile) -> Json:
        sheets, cards, front = {}, [], pile.pieces[0].front
        scale = round(front["mm"][1] / 88, 3)
        for name, own in sheets_of(pile):
            number = next(self._sheet_numbers)
            sheets[str(number)] = sheet = {
                "FaceURL": self._url(name),
                "BackURL": self._url(f"{pile.id}-sheet-back" if has_one_back(pile) else f"{name}-backs"),
                "NumWidth": ACROSS,
                "NumHeight": DOWN,
                "BackIsHidden": True,
                "UniqueBack": not has_one_back(pile),
                "Type": CARD_TYPES[front["shape"]],
            }
            cards += [
                _thing("Card", each.front["title"], scale, CardID=100 * number + slot, CustomDeck={str(number): sheet})
                for slot, each in enumerate(own)
            ]
        if len(cards) == 1:  # a deck cannot be so small
            return cards[0]
        ids = [each["CardID"] for each in cards]
        deck = _thing("DeckCustom", pile.name, scale, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)
        return deck | {"Transform": deck["Transform"] | {"rotZ": 180}}

    def _bag(self, pile: Pile) -> Json:
        return _thing(
            "Bag", pile.name, ContainedObjects=[self._tile(pile, it) for it in pile.pieces for _ in range(it.copies)]
        )

    def _tile(self, pile: Pile, piece: Piece) -> Json:
        face = piece.front
        if face["form"] == "die":
            sides = ", ".join(f"{pips}: {each['title']}" for pips, each in enumerate(face["sides"], 1))
            is_usual = all(str(pips) == each["title"] for pips, each in enumerate(face["sides"], 1))
            return _thing("Die_6", face["title"] if is_usual else f"{face['title']} ({sides})")
        tile = {
            "Type": TILE_TYPES[face["shape"]],
            "Thickness": 0.1,
            "Stackable": face["form"] != "board",
            "Stretch": True,
        }
        image = {"ImageURL": self._url(single_name(pile, piece)), "CustomTile": tile}
        title = " ".join(filter(None, (face["title"] or pile.name, face["heading"])))
        return _thing("Custom_Tile", title, round(face["mm"][1] / MM_A_UNIT / 2, 3), CustomImage=image)
