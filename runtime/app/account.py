"""What has happened, move by move and cause before effect, as one viewer has seen it."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

from ..engine.game import Game
from ..engine.referee import KEEPER, PICK, Referee
from ..engine.table.types import Json
from ..showing.looks import Looks
from ..showing.phrases import phrases
from ..showing.sight import GEOMETRY, Placed, Sight, key_of
from ..sitting import Sitting

MOST_CHANGES_TOLD = 6


class Turn(NamedTuple):
    """One move. The setup has no seat and nothing before it."""

    seat: int | None
    move: str
    before: Game | None
    after: Game


class Account:
    def __init__(self, sitting: Sitting, viewer: int) -> None:
        self.sitting, self.viewer, self.facts, self.words = sitting, viewer, sitting.facts, sitting.facts.words
        self.sight = cache(self._sight)
        self._has_a_log = any(key.endswith(".log") for key in self.words.all_texts())
        self._has_map = any(panel["as"] == "map" for panel in self.facts.table["screen"])

    def _sight(self, game: Game) -> Sight:
        return Sight(self.words, Referee(game).view(self.viewer), self.facts.options.variants)

    def turns(self, count: int) -> list[Turn]:
        """The latest moves, oldest first. With more than there are, the setup comes before them."""
        found, after = [], self.sitting.game
        for seat, move in islice(reversed(self.sitting.referee.history()), count):
            (before := after.copy()).undo()
            found.append(Turn(seat, move, before, after))
            after = before
        return [*[Turn(None, "", None, after)] * (count > len(found)), *reversed(found)]

    def told(self, count: int) -> list[Json]:
        """A move of which nothing was seen leaves no trace here."""
        turns, told = self.turns(count), []
        first = len(self.sitting.referee.history()) - len(turns)
        played = ""  # the phase of the viewer's last own move
        for are_skipped, run in groupby(enumerate(turns, first), lambda pair: self._was_skipped(*pair)):
            own = [turn for _, turn in run]
            phases = [Referee(each.before).phase for each in own if each.before and each.seat == self.viewer]
            if are_skipped and own[-1] is turns[-1]:
                told.append({"seat": self.viewer, "lines": [*self._skipped([it for it in phases if it != played])]})
            played = phases[-1] if phases and not are_skipped else played
            told += [{"seat": each.seat, "lines": self.lines(each)} for each in own]
        return [each for each in told if each["lines"]]

    def _was_skipped(self, index: int, turn: Turn) -> bool:
        """Whether it is a pass that was made for the viewer."""
        return turn.seat == self.viewer and index in self.sitting.notes.joined and self.facts.is_pass(turn.move)

    def _skipped(self, phases: list[str]) -> Iterator[Json]:
        if names := " · ".join(self.words.name_of(f"phases.{each}") for each in dict.fromkeys(phases)):
            yield {"text": phrases(self.words.language)["skipped"].format(phases=names), "keys": []}

    def lines(self, turn: Turn) -> list[Json]:
        """Those of the log. Where the rules have none for a move, what it has changed is told instead."""
        lines = [{"text": text, "keys": keys} for text, keys in Referee(turn.after).told(self.viewer, turn.before)]
        if not turn.before or (not lines and self.facts.is_pass(turn.move) and turn.after.winners is None):
            return lines
        if not lines and turn.move.startswith(PICK) and self._has_a_log:
            return []  # an answer belongs to a move that has had its line
        if not lines:
            changes = [
                *islice(self._changes(self.sight(turn.before), self.sight(turn.after), turn.seat), MOST_CHANGES_TOLD)
            ]
            mover = (
                f"{self.words.value('seat', turn.seat)}: " if turn.seat != KEEPER and len(self.facts.seats) > 1 else ""
            )
            text = mover + " · ".join(text for text, _ in changes)
            return [{"text": text, "keys": [key for _, key in changes]}] if changes else []
        return [*lines, *self._vanished(turn, {key for line in lines for key in line["keys"]})]

    def _vanished(self, turn: Turn, named: set[str]) -> Iterator[Json]:
        """A piece that has left the map with no word of it."""
        if turn.before and self._has_map:
            looks, before, after = Looks(self.words), self.sight(turn.before), by_key(self.sight(turn.after))
            for key, placed in by_key(before).items():
                is_on_map = placed.holder and looks.of_kind(placed.holder["kind"]).get("as") == "place"
                if placed.holder and is_on_map and key not in after and key not in named:
                    names = {"piece": before.name(placed.piece), "place": before.name(placed.holder)}
                    yield {"text": phrases(self.words.language)["vanished"].format(**names), "keys": [key]}

    def _changes(self, before: Sight, after: Sight, mover: int | None) -> Iterator[tuple[str, str]]:
        """Pieces that have moved, and then fields that have changed. Each comes with the key of its piece."""
        old, new, fields = by_key(before), by_key(after), self.facts.catalogue.fields
        for key, placed in new.items():
            was = old.get(key)
            if not placed.holder or (
                was and (was.zone, was.holder and was.holder["id"]) == (placed.zone, placed.holder["id"])
            ):
                continue
            name, zone = after.name(placed.piece), self._called(after, placed.holder, placed.zone, mover)
            has_come = was or _count_beside(before, placed) != _count_beside(after, placed)
            yield f"{name} → {zone}" if has_come else f"{zone}: {name}", key
        for key, placed in new.items():
            for name, value in placed.piece["fields"].items() if key in old else ():
                member = (
                    after.member(placed.piece["kind"], name)[0] if value != old[key].piece["fields"].get(name) else ""
                )
                is_geometry = name in GEOMETRY and self.facts.catalogue.trait(placed.piece["kind"], "grid")
                if fields.get(member, {}).get("role") == "changing" and not is_geometry:
                    yield f"{self._called(after, placed.piece, member, mover)} {after.cell(placed, name) or '–'}", key

    def _called(self, sight: Sight, piece: Json, field: str, mover: int | None) -> str:
        """Without what goes without saying."""
        catalogue = self.facts.catalogue
        if catalogue.kinds[piece["kind"]].get("single") or (piece["kind"], piece["id"]) == ("seat", mover):
            return self.words.field_name(field)
        is_face = field.endswith(".face") and catalogue.trait(piece["kind"], "die")
        return f"{sight.name(piece)}:" if is_face else f"{sight.name(piece)}, {self.words.field_name(field)}"


def _count_beside(sight: Sight, placed: Placed) -> int:
    """How many lie in that piece's zone. If that has not changed, the piece may only have been revealed."""
    holder = placed.holder and key_of(placed.holder)
    return sum(
        each.zone == placed.zone and each.holder is not None and key_of(each.holder) == holder
        for each in sight.everything
    )


def by_key(sight: Sight) -> dict[str, Placed]:
    return {key: each for each in sight.everything if (key := key_of(each.piece))}
