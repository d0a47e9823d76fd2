"""What the studio's page can ask besides the app's own requests."""

import secrets
from base64 import b64encode
from pathlib import Path

from vlastovka.runtime.app.host import Host
from vlastovka.runtime.app.player import Player
from vlastovka.runtime.app.refusal import Refused, given
from vlastovka.runtime.app.room import Device
from vlastovka.runtime.app.rooms import Rooms
from vlastovka.runtime.app.scene import Scene
from vlastovka.runtime.engine.errors import EngineFault, OptionError, RuleFault
from vlastovka.runtime.engine.referee import split_seat
from vlastovka.runtime.engine.table.types import Json
from vlastovka.runtime.extras import install_hint
from vlastovka.runtime.translation import spoken_language

from ..diagnostics import in_language
from ..formats import as_text
from . import telling
from .desk import Desk, Desks
from .playtest import Playtest
from .recording import record
from .workshop import Workshop

LINES_AROUND = 12
SEEDS = 1_000_000


class _OpenScene(Scene):
    """It has no curtain. It shows the seat that the author has chosen, or else one that is to move."""

    def __init__(self, device: Device, library: Workshop, asked: list[int], seat: int) -> None:
        self.seat = seat
        super().__init__(device, library, asked)

    def _present(self, asked: list[int]) -> list[int]:
        if self.seat in self.facts.seats:
            return [self.seat]
        return next(
            iter(self.wanted), next((group for group in self.groups if set(asked) & set(group)), self.groups[0])
        )


class Author(Player):
    REQUESTS = (
        *Player.REQUESTS,
        *("bench", "go", "look", "arrange", "trace", "why_not", "source", "record", "printed", "playtest"),
    )
    room: Desk
    library: Workshop
    settings: "Studio"

    def _scene(self) -> Scene:
        return _OpenScene(self.device, self.library, given(self.body, "seats", list, int), self.settings.seat)

    def _after_a_change(self) -> Json:
        return self._whole(self._scene())

    def bench(self) -> Json:
        desk, facts, report = self.room, self.room.sitting.facts, self.library.builds.latest.report
        return telling.cards_and_zones(facts) | {
            "steps": [step._asdict() for step in desk.steps],
            "at": desk.at,
            "stopped": desk.stopped,
            "branches": [len(each) for each in desk.branches],
            "seats": [facts.words.value("seat", seat) for seat in facts.seats],
            "seat": self.settings.seat,
            "secrets": [*telling.secrets(desk.sitting.game)],
            "warnings": as_text(
                [in_language(each, spoken_language()) for each in report.diagnostics if not report.errors]
            ),
        }

    def go(self) -> Json:
        if "branch" in self.body:
            self.room.switch_to(given(self.body, "branch", int))
        else:
            self.room.go_to(max(0, given(self.body, "to", int)))
        return self._after_a_change()

    def look(self) -> Json:
        self.settings.seat = given(self.body, "seat", int)
        self.room.changed()
        return self._after_a_change()

    def arrange(self) -> Json:
        try:
            self.room.arrange(given(self.body, "effects", str))
        except EngineFault:
            raise
        except RuleFault as fault:
            raise OptionError(fault.problem) from None
        return self._after_a_change()

    def trace(self) -> Json:
        return {"lines": telling.trace_of_step(self.room, given(self.body, "step", int), [])}

    def why_not(self) -> Json:
        """Of a written move, or of a card: the moves that it cannot be in, and what its rules did at the last step."""
        game = self.room.sitting.game
        if not (key := given(self.body, "key", str)):
            return {"lines": telling.trace_of_move(game, *split_seat(given(self.body, "move", str)))}
        refused = [line for seat in game.to_act for line in telling.refusals_of(game, seat, key)]
        return {
            "lines": [*dict.fromkeys(refused), *telling.trace_of_step(self.room, self.room.at, key.split(".")[1:2])]
        }

    def _text_key(self) -> str:
        kind, _, id_ = given(self.body, "key", str).partition(".")
        facts = self.room.sitting.facts
        return (kind in facts.catalogue.kinds and facts.words.text_key(kind, id_)) or f"{kind}.{id_}"

    def source(self) -> Json:
        """The lines around a place, or around a piece's entry. A workbook has no lines to show."""
        place = self.library.place_of(self._text_key()) if "key" in self.body else self.body
        if not place or not (source := self.library.source(given(place, "file", str))):
            raise Refused(404, "studio.no_source")
        line = given(place, "line", int)
        first = max(1, line - LINES_AROUND)
        lines = source.lines[first - 1 : line + LINES_AROUND] if source.text else []
        return {
            "file": source.path,
            "url": Path(source.path).resolve().as_uri(),
            "line": line,
            "first": first,
            "lines": lines,
        }

    def record(self) -> Json:
        return {"file": str(record(self.room, given(self.body, "name", str)))}

    def printed(self) -> Json:
        try:
            from vlastovka.runtime.printing.preview import pictures_of
        except ImportError:
            raise OptionError(install_hint("print", "print")) from None
        entry = ".".join(given(self.body, "key", str).split(".")[:2])
        sides = pictures_of(self.library.compiled(self.library.name), self.room.sitting.facts, entry)
        return {"sides": [f"data:image/png;base64,{b64encode(each).decode()}" for each in sides]}

    def playtest(self) -> Json:
        """With `games` it starts one, and with 0 of them it stops the one that runs."""
        studio = self.settings
        if "games" in self.body and studio.playtest:
            studio.playtest.is_wanted = False
        if (games := given(self.body, "games", int)) > 0:
            studio.playtest = Playtest(self.room.sitting.facts, games)
        return studio.playtest.progress() if studio.playtest else {}


class Studio(Host):
    player_class = Author

    def __init__(self, workshop: Workshop, imported: Path, proposed: Json, seed: int | None) -> None:
        super().__init__(workshop, Desks(imported, workshop), proposed, seed)
        self._given_seed = seed
        self.seat = 0  # whose view is shown
        self.playtest: Playtest | None = None

    def answer(self, path: str, body: Json) -> tuple[int, Json]:
        """A game gets a seed that is short enough to be written in an example."""
        self.seed = secrets.randbelow(SEEDS) if self._given_seed is None else self._given_seed
        return super().answer(path, body)

    def choices(self, body: Json) -> Json:
        return super().choices(body) | {"keeper": False}

    def rename(self, body: Json) -> Json:
        return Host(self.library, Rooms(self.rooms.folder), {}, None).rename(body)
