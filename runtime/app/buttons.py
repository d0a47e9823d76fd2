"""The moves that a screen offers, with their looks, and why others are not allowed."""

from ..engine.game import Game
from ..engine.referee import KEEPER, NO_PICK, Choice, Offer, Offers, Referee
from ..engine.table.types import Json
from ..engine.table.wording import readable
from ..showing.looks import Looks
from ..showing.phrases import phrases


class Buttons:
    def __init__(self, game: Game, seats: list[int], viewer: int) -> None:
        """The moves are those of the seats, as far as the viewer sees the pieces that they name."""
        self.facts = facts = Referee(game).facts
        self.words, self._looks = facts.words, Looks(facts.words)
        self.looks = {action: self._looks.of(f"actions.{action}") for action in facts.actions}
        offered_by = {action: look["of"] for action, look in self.looks.items() if "of" in look}
        self.offers = Offers(game, seats, viewer, offered_by)

    def moves(self, also: dict[int, str] | None = None) -> list[Json]:
        return [self._move(each) for each in self.offers.moves(also)]

    def _move(self, offer: Offer) -> Json:
        choice, action = offer.choice, offer.action or ""
        look, args = self.looks.get(action, {}), [arg | {"title": readable(arg["name"])} for arg in offer.args]
        # A bare number or option says little without the name of its parameter.
        is_bare = (
            action
            and not self.words.exists(f"actions.{action}.label")
            and not all(arg["key"] or not arg["label"] for arg in args)
        )
        titled = ", ".join(
            arg["label"] if arg["key"] else f"{arg['title']} {arg['label']}" for arg in args if arg["label"]
        )
        return choice._asdict() | {
            "label": titled if is_bare and titled else choice.label,
            "action": action,
            "icon": look.get("icon", ""),
            "colour": look.get("colour", ""),
            "pieces": offer.pieces,
            "args": args,
            "passes": choice.move == NO_PICK or self.facts.is_pass(choice.move),
            "party": self._party(offer),
        }

    def _party(self, offer: Offer) -> str:
        """What the moves have in common that several figures can make together: all but the figure."""
        first = offer.args[0]["key"] if offer.action and offer.args else None
        if not first or self._looks.of_kind(first.partition(".")[0]).get("as") != "figure":
            return ""
        verb, _, *rest = offer.choice.move.split(" ")
        return " ".join([verb, *rest])

    def corrections(self) -> list[Json]:
        """In the order in which the rules write them."""
        positions = self.facts.table.get("positions", {})

        def line(choice: Choice) -> int:
            return int(positions.get(f"actions.{choice.move.partition(' ')[0]}", {}).get("line", 0))

        return [
            {"seat": KEEPER, "move": each.move, "group": each.group, "label": each.label}
            for each in sorted(self.offers.corrections(), key=line)
        ]

    def _phases(self, action: str, refusal: str) -> str:
        """In which it could be done, if that is all that the refusal says."""
        words = self.words
        if refusal != words.interface("refused.phase", action=words.name_of(f"actions.{action}")):
            return ""
        names = (words.name_of(f"phases.{each}") for each in self.facts.table["actions"][action].get("during", ()))
        return " " + phrases(words.language)["its_phases"].format(phases=" · ".join(names))

    def refusals(self, keys: list[str]) -> list[Json]:
        return [
            {
                "group": self.words.name_of(f"actions.{action}"),
                "icon": self.looks[action].get("icon", ""),
                "text": text + self._phases(action, text),
            }
            | {"wins": self.facts.does(action, "win")}
            for action, text in ((move.partition(" ")[0], text) for move, text in self.offers.refusals(keys))
        ]
