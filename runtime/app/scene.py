"""All that one device is sent of a game. It is made from the view, the log and the moves of the seats at its screen."""

import hmac
from pathlib import Path

from ..engine.game import Game
from ..engine.referee import KEEPER, ONLOOKER, Referee
from ..engine.table.types import Json
from ..showing.sight import Sight
from . import keeper
from .buttons import Buttons
from .drawing import Drawing, key_of
from .library import Library, is_same_table
from .rooms import Device

MOVES_IN_LOG = 40


class Scene:
    def __init__(self, device: Device, library: Library, asked: list[int]) -> None:
        """`asked` are the seats that say they are at the screen."""
        self.device, self.library, self.room, self.game = device, library, device.room, device.room.game
        self.referee = Referee(self.game)
        self.facts, self.words = self.referee.facts, self.referee.facts.words
        self.keeps = self.room.setup.keeper and not device.seat
        self.groups = self._groups()
        self.present = self._present(asked)
        self.viewer = self.present[0] if self.present else ONLOOKER

    def _before(self, seats: tuple[int, ...] = ()) -> Game | None:
        """The moment before the last move of one of the seats, but only so far back as the log goes."""
        earlier = Referee(self.game.copy())
        for _ in range(MOVES_IN_LOG + 1):
            if (mover := earlier.last_mover) is None:
                return None
            earlier.game.undo()
            if mover in seats:
                break
        return earlier.game

    def _knowledge(self, viewer: int) -> object:
        view = self.referee.view(viewer) | {"seat": None, "progress": None, "question": None, "picks": None}
        return view, self.referee.news(viewer, self._before())

    def _groups(self) -> list[list[int]]:
        """The device's seats, together as far as they know the same."""
        seats = self.device.seats
        if len(seats) == 1 or not self.facts.hides:
            return [seats]
        known = {seat: self._knowledge(seat) for seat in seats}
        groups = [[other for other in seats if known[other] == known[seat]] for seat in seats]
        return [group for seat, group in zip(seats, groups, strict=True) if group[0] == seat]

    def _present(self, asked: list[int]) -> list[int] | None:
        """None while a screen must hide the table. With no seats, it shows what everyone knows."""
        if len(self.groups) == 1:
            return self.groups[0]
        if self.keeps or self.game.winners is not None:
            return []
        return next((group for group in self.groups if asked and set(asked) <= set(group)), None)

    def _named(self, seats: list[int]) -> Json:
        return {"seats": seats, "name": self.words.value("list of seat", seats)}

    @property
    def buttons(self) -> Buttons:
        return Buttons(self.game, self.device.seats if self.keeps else self.present or [], self.viewer)

    def whole(self) -> Json:
        game, words, present = self.game, self.words, self.present
        acting = [group for group in self.groups if set(group) & set(game.to_act)]
        scene = {
            "version": self.room.version,
            "news": news_of(self.device, self.library),
            "language": words.language,
            "title": words.name_of("set"),
            "subtitle": words.name_of(f"scenarios.{self.facts.options.scenario}"),
            "shared": not self.device.seat,
        }
        if present is None:
            return scene | {"curtain": [*map(self._named, acting or self.groups)]}
        view = self.referee.view(self.viewer)
        drawing, own_last = self._drawing(view), self._before((KEEPER, *(present or self.device.seats)))
        buttons, waited_for = self.buttons, [seat for seat in game.to_act if seat not in self.room.setup.bots]
        moves = buttons.moves()
        everyone_acts = set(game.to_act) == set(self.facts.seats)
        return scene | {
            "present": present,
            "you": self._named(present)["name"] if present and len(present) < len(self.facts.seats) else "",
            "intro": self._scenario_text(view, "intro", "text") if self.referee.last_mover is None else [],
            "meters": drawing.meters(),
            "panels": _with_alike(list(drawing.drawn()), moves),
            "moves": moves,
            "picks": buttons.offers.picks(),
            "refusals": buttons.refusals([]),
            "turn": "" if everyone_acts else words.value("list of seat", list(game.to_act)),
            "thinking": bool(game.to_act) and not (waited_for or self.room.fault or self.room.unsaved),
            "prompt": view["question"]["text"] if view["question"] else words.say(f"phases.{view['phase']}.name"),
            "question": bool(view["question"]),
            "handTo": [] if self.keeps else [self._named(group) for group in acting if group != present],
            "earlier": Referee(own_last).news(self.viewer, self._before()) if own_last else [],
            "latest": self.referee.news(self.viewer, own_last),
            "canUndo": any(seat not in self.room.setup.bots for seat, _ in self.referee.history()),
            "wish": self._wish(),
            "notice": words.interface("undone_reveal") if self.room.revealed else "",
            "declined": self.room.declined,
            "fault": self.room.fault and ("…" if self.device.seat else self.room.fault),
            "unsaved": self.room.unsaved and ("…" if self.device.seat else self.room.unsaved),
            "outcome": self._outcome(view),
            "keeper": self._keeper(view) if self.keeps else None,
            "author": None if self.device.seat else self._author(),
        }

    def _drawing(self, view: Json) -> Drawing:
        pictures = picture_names(self.device, self.library)

        def address(key: str) -> str | None:
            return f"/api/games/{self.device.token}/pictures/{pictures[key][0]}" if key in pictures else None

        return Drawing(self.words, view, self.facts.options.variants, address)

    def _scenario_text(self, view: Json, *parts: str) -> list[str]:
        key = f"scenarios.{self.facts.options.scenario}"
        return [text for part in parts if (text := self.words.say(f"{key}.{part}", scenario=view["scenario"]))]

    def _wish(self) -> Json | None:
        if not (wish := self.room.wish):
            return None
        return {"by": self._named(wish.seats)["name"], "asked": bool(set(wish.waiting) & set(self.device.seats))}

    def _outcome(self, view: Json) -> Json | None:
        if (winners := self.game.winners) is None:
            return None
        words, seats = self.words, list(self.facts.seats)
        if len(winners) in (0, len(seats)):
            verdict = words.interface("all_won" if winners else "nobody_won")
        else:
            verdict = words.interface("won", seats=words.value("list of seat", list(winners)))
        scores = zip(seats, self.game.scores or (), strict=True) if "score" in self.facts.table["flow"] else ()
        texts = self._scenario_text(view, "won" if winners else "lost")
        texts += [f"{words.value('seat', seat)}: {score}" for seat, score in scores]
        return {"verdict": verdict, "texts": texts, "won": bool(set(winners) & set(self.device.seats))}

    def _keeper(self, view: Json) -> Json:
        variants, before = self.facts.options.variants, self.room.undone or self._before((KEEPER, *self.device.seats))
        now = Sight(self.words, view, variants)
        then = Sight(self.words, Referee(before).view(self.viewer), variants) if before else None
        # A correction brings the app to where the table already is.
        is_corrected = not self.room.undone and self.referee.last_mover == KEEPER
        return {
            "isSetup": then is None,
            "steps": [] if is_corrected else keeper.steps(then, now),
            "layout": keeper.steps(None, now),
            "corrections": self.buttons.corrections(),
            "private": [] if self.present else [self._named([seat]) for seat in self.device.seats],
        }

    def private(self, seat: int) -> Json:
        """What a seat knows and the table does not. Its secret moves are played by their number."""
        view, common = self.referee.view(seat), self._drawing(self.referee.view(ONLOOKER))
        own = self._drawing(view)
        public = [(each.piece["id"], each.piece["fields"]) for each in common.everything]
        secret = [each for each in own.everything if (each.piece["id"], each.piece["fields"]) not in public]
        told = self.referee.news(ONLOOKER, self._before())
        return {
            "pieces": [own.piece(each) for each in secret if key_of(each.piece)],
            "lines": [line for line in self.referee.news(seat, self._before()) if line not in told][-5:],
            "prompt": view["question"]["text"] if view["question"] else "",
            "moves": self.secret_moves(seat),
        }

    def secret_moves(self, seat: int) -> list[Json]:
        public = {each["move"] for each in self.buttons.moves()}
        own = Buttons(self.game, [seat], seat).moves()
        return [each for each in own if each["move"] not in public]

    def _author(self) -> Json | None:
        if not (name := self.room.setup.set):
            return None
        compiled = self.library.compiled(name)
        if compiled.table and is_same_table(compiled.table, self.facts.table):
            return None
        return {"problems": compiled.problems}


def news_of(device: Device, library: Library) -> str:
    """It changes whenever there is something new to draw."""
    return f"{device.room.news}.{library.edition(device.room.setup.set or '')}"


def picture_names(device: Device, library: Library) -> dict[str, tuple[str, Path]]:
    """A picture's address says nothing of its card, and cannot be worked out by a seat that has not been sent it."""
    setup = device.room.setup
    pictures = library.compiled(setup.set).pictures if setup.set else {}
    secret = setup.secrets[0].encode()
    return {key: (hmac.digest(secret, key.encode(), "sha256").hex()[:32], path) for key, path in pictures.items()}


def _with_alike(panels: list[Json], moves: list[Json]) -> list[Json]:
    """Copies that are interchangeable give one move, which a tap on any of them should find."""
    named = {key for move in moves for key in move["pieces"]}

    def mend(pieces: list[Json]) -> None:
        def sort(piece: Json) -> Json:
            return piece | {"key": piece["key"].rstrip("0123456789"), "name": None}

        copies = [each for each in pieces if each["key"] and each["key"].count(".") > 1 and each["form"] == "card"]
        for piece in (each for each in copies if each["key"] not in named):
            alike = (each["key"] for each in copies if each["key"] in named and sort(each) == sort(piece))
            piece["key"] = next(alike, piece["key"])
        for zone in (zone for piece in pieces for zone in piece["zones"]):
            mend(zone["pieces"])

    for panel in panels:
        # In a row of places, two copies differ by where they lie.
        for zone in (zone for piece in panel["pieces"] for zone in piece["zones"]):
            mend(zone["pieces"])
        if not any(piece["zones"] for piece in panel["pieces"]):
            mend(panel["pieces"])
    return panels
