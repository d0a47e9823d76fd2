"""The requests of one device at a game."""

from dataclasses import asdict
from typing import Protocol

from ..campaigns import next_game, standing_of, without_chapter
from ..engine.game import Scenario
from ..engine.referee import KEEPER
from ..engine.table.outline import STOPS
from ..engine.table.types import Json
from ..showing.icons import LARGE_SET_CREDIT
from ..showing.overview import Chapter, Overview
from ..showing.phrases import phrases
from ..sitting.forecast import forecast
from . import reading
from .account import by_key
from .library import Library
from .refusal import Refused, given
from .room import Device
from .rooms import Rooms
from .scene import Scene

MOVES_IN_HISTORY = 120
MOST_AT_ONCE = 20


class Settings(Protocol):
    seed: int | None
    origin: str
    is_shared: bool


class Player:
    REQUESTS: tuple[str, ...] = (
        *("scene", "play", "undo", "answer", "restart", "hint", "links"),
        *("why", "read", "face", "icons", "reasons", "history", "rules", "stops", "tick", "laid", "corrections"),
    )

    def __init__(self, library: Library, rooms: Rooms, device: Device, body: Json, settings: Settings) -> None:
        self.library, self.rooms, self.settings = library, rooms, settings
        self.device, self.room, self.body = device, device.room, body

    def answer_to(self, name: str) -> Json:
        if name == "hint":  # it takes the lock only around its thinking
            return self.hint()
        if name == "scene" and self.room.links.set and not self.device.seat:
            self.library.look_for_edits(self.room.links.set)
        with self.room.lock:
            self.room.catch_up()
            answer: Json = getattr(self, name)()
        return answer

    def _scene(self) -> Scene:
        return Scene(self.device, self.library, given(self.body, "seats", list, int))

    def _seen(self) -> Scene:
        """For a request that shows something of the table."""
        if (scene := self._scene()).present is None:
            raise Refused(409, "stale")
        return scene

    def _require_shared(self, keeper: bool = False) -> None:
        if self.device.seat or (keeper and not self.room.sitting.notes.keeper):
            raise Refused(403, "not_yours")

    def _whole(self, scene: Scene) -> Json:
        return scene.whole() | {"lan": self.settings.is_shared and not self.device.seat}

    def _after_a_change(self) -> Json:
        """On a shared device, the curtain falls when the turn has passed to someone who must not see this screen."""
        scene = self._scene()
        if scene.present and scene.wanted and scene.present not in scene.wanted and not scene.keeps:
            scene = Scene(self.device, self.library, [])
        return self._whole(scene)

    # The game

    def scene(self) -> Json:
        """The page asks often, so it is told only whether there is anything new after what it has."""
        return {} if given(self.body, "after", str) == self.library.news(self.device) else self._whole(self._scene())

    def play(self) -> Json:
        """Unless the player is `sure`, a pass with something left undone is answered with what it would do."""
        sitting = self.room.sitting
        moves = [(given(each, "seat", int), given(each, "move", str)) for each in given(self.body, "moves", list, dict)]
        if not 0 < len(moves) <= MOST_AT_ONCE:
            raise Refused(400, "bad_request")
        if not {seat for seat, _ in moves} <= {
            *self.device.seats,
            *[KEEPER] * (sitting.notes.keeper and not self.device.seat),
        }:
            raise Refused(403, "not_yours")
        self.room.require_same_choice(self.body.get("version"), self.device.seats)
        if not given(self.body, "sure", bool) and (warning := self._warning(*moves[0])):
            return {"warning": warning}
        self.room.play(*moves)
        return self._after_a_change()

    def _warning(self, seat: int, move: str) -> Json | None:
        sitting = self.room.sitting
        if seat == KEEPER or not sitting.facts.is_pass(move) or not sitting.referee.allows(move, seat):
            return None
        scene = self._seen()
        if not (found := forecast(sitting.game, seat, move, scene.viewer)):
            return None
        winning = next((each for each in scene.buttons.moves() if each["move"] == found.winning), None)
        return {"loses": found.loses, "winning": winning, "lines": found.lines}

    def undo(self) -> Json:
        """Unless the player is `sure`, one that crosses a reveal is answered with a warning."""
        self.room.require(self.body.get("version"))
        scene, sitting = self._seen(), self.room.sitting
        if not given(self.body, "sure", bool) and sitting.undo_reveals(scene.viewer):
            return {"warning": {"reveals": True}}
        sitting.ask_to_undo(scene.present or [])
        self.room.changed()
        return self._after_a_change()

    def answer(self) -> Json:
        """Only those at the screen can agree."""
        self.room.require(self.body.get("version"))
        if not self.room.sitting.wish:
            raise Refused(409, "stale")
        self.room.sitting.answer(self._seen().present or [], given(self.body, "agreed", bool))
        self.room.changed()
        return self._after_a_change()

    def restart(self) -> Json:
        """The next game of a campaign, or the same set-up again. It is of the set as it is now, if that is known."""
        self._require_shared()
        self.room.require(self.body.get("version"))
        game, facts, name = self.room.sitting.game, self.room.sitting.facts, self.room.links.set
        table = self.library.fresh(name).table if name else None
        following = next_game(game, table) if game.winners is not None and standing_of(game) else None
        self.rooms.restart(
            self.room,
            following or Scenario(table or without_chapter(facts.table), **facts.choices).start(self.settings.seed),
        )
        self.body = {}  # nobody is at the screen yet
        return self._whole(self._scene())

    def hint(self) -> Json:
        with self.room.lock:
            seats = self._scene().present or []
        version, found = self.room.think(lambda lineup: lineup.hint(seats))
        with self.room.lock:
            # The scene lists only a few moves of a pick, so the hint brings its own button.
            buttons = (
                self._scene().buttons.moves({found[1]: found[0]}) if found and version == self.room.version else []
            )
        return {
            "version": version,
            "button": next((each for each in buttons if found and each["move"] == found[0]), None),
        }

    def links(self) -> Json:
        import segno  # only a server has other devices

        self._require_shared()
        links = []
        for seat in self.device.seats:
            url = f"{self.settings.origin}/#game={Device(self.room, seat).token}"
            code = segno.make(url).svg_data_uri(scale=5, light="white")
            links.append({"name": self.room.sitting.facts.words.value("seat", seat), "url": url, "code": code})
        return {"links": links}

    # Looking things up

    def why(self) -> Json:
        return {"refusals": self._seen().buttons.refusals(given(self.body, "pieces", list, str)[:4])}

    def read(self) -> Json:
        scene = self._seen()
        return {"piece": reading.read(scene.account, scene.pieces, given(self.body, "key", str))}

    def face(self) -> Json:
        scene = self._seen()
        return {"face": reading.face(scene.account, scene.pieces, given(self.body, "key", str))}

    def icons(self) -> Json:
        return {"icons": self.room.sitting.facts.table.get("icons", {})}

    def reasons(self) -> Json:
        return reading.reasons(self._seen().account, given(self.body, "key", str), given(self.body, "name", str))

    def history(self) -> Json:
        scene = self._scene()
        told, words = scene.account.told(MOVES_IN_HISTORY), scene.words
        keys = {key for turn in told for line in turn["lines"] for key in line["keys"] if not key.startswith("seat.")}
        seen = by_key(scene.account.sight(scene.game))
        is_fixture = {
            key: key in seen and scene.facts.catalogue.kinds[key.partition(".")[0]].get("single") for key in keys
        }
        return {"account": told, "names": {key: words.value(*key.split(".", 1)) for key in keys if not is_fixture[key]}}

    def rules(self) -> Json:
        facts = self.room.sitting.facts
        credit = phrases(facts.words.language)["box.icons"].format(names=LARGE_SET_CREDIT)
        chapters = [*Overview(facts).chapters(), *[Chapter("", credit)] * ("icons" in facts.table)]
        return {"chapters": [*map(asdict, chapters)]}

    def stops(self) -> Json:
        """Those of the seats at the screen, after a change to one if it names a `phase`."""
        sitting, seats = self.room.sitting, self._seen().present or []
        table, stop = sitting.facts.table, given(self.body, "stop", str)
        passes = [table["actions"][each] for each in sitting.facts.actions if sitting.facts.is_pass(each)]
        phases = [
            each for each in table["choices"]["phase"] if any(each in one.get("during", [each]) for one in passes)
        ]
        if phase := given(self.body, "phase", str):
            if phase not in phases or stop not in ("", *STOPS):
                raise Refused(400, "bad_request")
            for seat in seats:
                sitting.set_stop(seat, phase, stop)
        own = {phase: stop for seat, phase, stop in sitting.notes.stops if seat in seats}
        return {
            "watched": sitting.facts.hides and len(sitting.people) > 1,
            "phases": [
                {"id": each, "name": sitting.facts.words.name_of(f"phases.{each}"), "stop": own.get(each, "")}
                for each in phases
            ],
        }

    # The real table

    def tick(self) -> Json:
        self._require_shared(keeper=True)
        if "doubt" in self.body:
            self.room.sitting.doubt(abs(given(self.body, "doubt", int)))
        else:
            self.room.sitting.tick(given(self.body, "steps", list, str))
        self.room.changed()
        return self._whole(self._scene())

    def laid(self) -> Json:
        self._require_shared(keeper=True)
        things = enumerate(self.room.sitting.notes.laid)
        return {
            "things": [
                {"index": index, "name": it.name, "place": it.place, "state": it.state}
                for index, it in things
                if it.where
            ]
        }

    def corrections(self) -> Json:
        self._require_shared(keeper=True)
        return {"corrections": self._seen().buttons.corrections()}
