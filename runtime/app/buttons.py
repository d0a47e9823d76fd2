"""The moves that a screen offers, with their looks, and why others are not allowed."""

from ..engine.game import Game
from ..engine.referee import KEEPER, Choice, Offers, Referee
from ..engine.table.types import Json
from ..showing.looks import Looks


class Buttons:
    def __init__(self, game: Game, seats: list[int], viewer: int) -> None:
        """The moves are those of the seats, as far as the viewer sees the pieces that they name."""
        self.facts = facts = Referee(game).facts
        looks = Looks(facts.words)
        self.looks = {action: looks.of(f"actions.{action}") for action in facts.actions}
        offered_by = {action: look["of"] for action, look in self.looks.items() if "of" in look}
        self.offers = Offers(game, seats, viewer, offered_by)

    def moves(self, also: dict[int, str] | None = None) -> list[Json]:
        found = []
        for choice, action, pieces in self.offers.moves(also):
            look = self.looks[action] if action else {}
            drawn = {"icon": look.get("icon", ""), "colour": look.get("colour", "")}
            found.append(choice._asdict() | drawn | {"pieces": pieces})
        return found

    def corrections(self) -> list[Json]:
        """In the order in which the rules write them."""
        positions = self.facts.table.get("positions", {})

        def line(choice: Choice) -> int:
            return int(positions.get(f"actions.{choice.move.partition(' ')[0]}", {}).get("line", 0))

        return [
            {"seat": KEEPER, "move": each.move, "group": each.group, "label": each.label}
            for each in sorted(self.offers.corrections(), key=line)
        ]

    def refusals(self, keys: list[str]) -> list[Json]:
        name_of = self.facts.words.name_of
        return [{"group": name_of(f"actions.{action}"), "text": text} for action, text in self.offers.refusals(keys)]
