"""All that one device is sent of a game. It is made from the view, the log and the moves of the seats at its screen."""

from functools import cached_property

from ..engine.referee import KEEPER, ONLOOKER
from ..engine.table.types import Json
from ..showing.looks import Looks
from ..sitting.forecast import times_in_a_row
from .account import Account, by_key
from .buttons import Buttons
from .drawing import Pieces, Regions
from .library import Library, is_same_table
from .room import Device
from .teaching import Teaching

MOST_MOVES_TOLD = 40
MOST_OPTIONS_REPEATED = 6


class Scene:
    def __init__(self, device: Device, library: Library, asked: list[int]) -> None:
        """`asked` are the seats that say they are at the screen."""
        self.device, self.library, self.room, self.sitting = device, library, device.room, device.room.sitting
        self.game, self.facts, self.words = self.sitting.game, self.sitting.facts, self.sitting.facts.words
        self.keeps = self.sitting.notes.keeper and not device.seat
        # Nobody agrees to an undo for another, so while one is wished for, each has the screen alone.
        self.groups = [[seat] for seat in device.seats] if self.sitting.wish else self.sitting.groups(device.seats)
        self.present = self._present(asked)
        self.viewer = self.present[0] if self.present else ONLOOKER
        self.account = Account(self.sitting, self.viewer)

    def _present(self, asked: list[int]) -> list[int] | None:
        """None while a screen must hide the table. With no seats, it shows what everyone knows."""
        if len(self.groups) == 1:
            return self.groups[0]
        found = next((group for group in self.groups if asked and set(asked) <= set(group)), None)
        is_open = self.keeps or (self.game.winners is not None and not self.sitting.wish)
        return found if found or not is_open else []

    def named(self, seats: list[int]) -> Json:
        return {"seats": seats, "name": self.words.value("list of seat", seats)}

    @property
    def movers(self) -> list[int]:
        """Whose moves the screen offers. The keeper enters everyone's."""
        return self.present or (self.device.seats if self.keeps else [])

    @cached_property
    def buttons(self) -> Buttons:
        return Buttons(self.game, self.movers, self.viewer)

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces(self.account.sight(self.game), lambda key: self.library.address(self.device, key))

    @property
    def wanted(self) -> list[list[int]]:
        """The device's groups that have something to decide."""
        deciding = self.sitting.wish.waiting if self.sitting.wish else self.game.to_act
        return [group for group in self.groups if set(group) & set(deciding)]

    def whole(self) -> Json:
        words, room = self.words, self.room
        is_own = not self.device.seat
        scene = {
            "version": room.version,
            "news": self.library.news(self.device),
            "language": words.language,
            "title": words.name_of("set"),
            "subtitle": words.name_of(f"scenarios.{self.facts.options.scenario}"),
            "icons": sorted(self.facts.table.get("icons", ())),
            "shared": is_own,
            "account": self._latest(),
            "thinking": room.is_thinking,
            "fault": room.fault and (room.fault if is_own else "…"),
            "unsaved": room.unsaved and (room.unsaved if is_own else "…"),
        }
        if self.present is None:
            return scene | {
                "curtain": [*map(self.named, self.wanted)],
                "others": [self.named(each) for each in self.groups if each not in self.wanted],
            }
        return scene | self._table() | self._dock(self.present)

    def _latest(self) -> list[Json]:
        """From the last move that those at the screen have chosen."""
        own = (
            index
            for index, seat in self.sitting.chosen_moves()[::-1]
            if seat in (KEEPER, *(self.present or self.device.seats))
        )
        return self.account.told(min(len(self.sitting.referee.history()) - next(own, -1), MOST_MOVES_TOLD))

    def _table(self) -> Json:
        moves = self.buttons.moves()
        options = [each for each in moves if not each["action"] and not each["pieces"] and not each["passes"]]
        if 1 < len(options) <= MOST_OPTIONS_REPEATED and self.present:
            times = times_in_a_row(self.game, options[0]["seat"], [each["move"] for each in options])
            for each in options:
                each["times"] = times[each["move"]]
        regions = Regions(self.pieces, self.present or []).draw(self.sitting.notes.places, moves)
        for seat in regions["seats"]:
            is_alone = len(self.game.to_act) < len(self.facts.seats)
            seat |= {
                "bot": seat["number"] not in self.sitting.people,
                "acts": is_alone and seat["number"] in self.game.to_act,
            }
        seen, asked = by_key(self.pieces.sight), self.sitting.referee.asked_about(self.viewer)
        return regions | {
            "moves": moves,
            "picks": self.buttons.offers.picks(),
            "about": [self.pieces.piece(seen[key]) | {"zones": []} for key in asked if key in seen],
            "ground": Looks(self.words).of("set").get("colour", "teal"),
        }

    def _dock(self, present: list[int]) -> Json:
        sitting, words, view = self.sitting, self.words, self.pieces.sight.view
        teaching, refusals = Teaching(sitting, view), self.buttons.refusals([])
        acting = [seat for seat in self.game.to_act if seat in self.movers]
        # Which phases another has passed through unasked would tell what they hold.
        shows_phase = acting or not self.facts.hides
        prompt = view["question"]["text"] if view["question"] else words.say(f"phases.{view['phase']}.name")
        is_new = not sitting.chosen_moves() or not any(seat in self.device.seats for _, seat in sitting.chosen_moves())
        return {
            "present": present,
            "opening": teaching.opening() if is_new and self.game.winners is None else None,
            "refusals": refusals,
            "turn": ""
            if len(self.game.to_act) == len(self.facts.seats)
            else words.value("list of seat", list(self.game.to_act)),
            "prompt": prompt if shows_phase else "",
            "question": bool(view["question"] and acting),
            "advice": teaching.next_step(acting[0], refusals) if acting else "",
            "handTo": [] if self.keeps else [self.named(group) for group in self.wanted if group != present],
            "canHide": len(self.groups) > 1 and bool(present),
            "canUndo": bool(sitting.chosen_moves()),
            "hasPasses": any(
                self.facts.is_pass(each) and not self.facts.does(each, "end_phase") for each in self.facts.actions
            ),
            "wish": self._wish(present),
            "declined": sitting.was_declined,
            "outcome": teaching.outcome(self.device.seats),
            "keeper": self._keeper(present) if self.keeps else None,
            "author": None if self.device.seat else self._author(),
        }

    def _wish(self, present: list[int]) -> Json | None:
        if not (wish := self.sitting.wish):
            return None
        return {"by": self.named(wish.seats)["name"], "asked": bool(set(wish.waiting) & set(present))}

    def _keeper(self, present: list[int]) -> Json:
        return {
            "isSetup": not self.sitting.referee.history(),
            "steps": [{"id": step.id, "text": step.text} for step in self.sitting.steps()],
            "private": [] if present else [*map(self.named, self.groups)],
        }

    def _author(self) -> Json | None:
        if not (name := self.room.links.set):
            return None
        compiled = self.library.compiled(name)
        if is_same_table(compiled.table, self.facts.table) if compiled.table else not compiled.problems:
            return None
        return {"problems": compiled.problems}
