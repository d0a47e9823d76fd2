"""A game in the studio. It is kept as the steps that made it, so that it can be played again under new content."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from vlastovka.runtime.app.room import Device, Links, Room, new_secret
from vlastovka.runtime.app.rooms import Rooms
from vlastovka.runtime.engine.errors import EngineFault, IllegalMove, OptionError, RuleFault
from vlastovka.runtime.engine.game import Game, Scenario
from vlastovka.runtime.engine.referee import Referee
from vlastovka.runtime.engine.table.types import Json
from vlastovka.runtime.files import SaveFile
from vlastovka.runtime.sitting import Notes, Sitting

from .workshop import Workshop

MOST_BRANCHES = 12


class Step(NamedTuple):
    seat: int | None  # None for effects that arrange the table
    text: str


class _NoFile(SaveFile):
    """An arranged table cannot be saved, as no moves lead to it."""

    def save(self, game: Game) -> None:
        """The desk has its steps."""

    def has_changed(self) -> bool:
        return False


class Desk(Room):
    def __init__(self, links: Links, game: Game, notes: Notes, workshop: Workshop) -> None:
        self.workshop = workshop
        super().__init__(links, game, _NoFile(Path()))
        self.lay_out(game, notes)

    def lay_out(self, game: Game, notes: Notes) -> None:
        self.branches: list[list[Step]] = []
        self.steps = [Step(*each) for each in Referee(game).history()]
        self.at = self.wanted = len(self.steps)  # how many are played, and how many should be
        self.stopped = ""  # why those differ
        self._followed: Json | None = None
        self.file.notes = replace(notes, keeper=False).as_json()
        self.take(game)

    @property
    def is_thinking(self) -> bool:
        """In the past, bots wait, or they would at once make the same moves again."""
        return self.at == len(self.steps) and super().is_thinking

    def _store(self, game: Game, notes: Notes) -> None:
        super()._store(game, notes)
        history = [Step(*each) for each in Referee(game).history()]
        moves = [index for index, step in enumerate(self.steps[: self.at]) if step.seat is not None]
        if len(history) < len(moves):
            self.at = self.wanted = moves[len(history)]
        for step in history[len(moves) :]:
            self._add(step)

    def _add(self, step: Step) -> None:
        """Where another one was next, the line that it began is kept as a branch."""
        if self.steps[self.at : self.at + 1] != [step]:
            if self.at < len(self.steps):
                self.branches = [*self.branches, self.steps][-MOST_BRANCHES:]
            self.steps = [*self.steps[: self.at], step]
        self.at = self.wanted = self.at + 1
        self.stopped = ""

    def make(self, game: Game, step: Step) -> None:
        if step.seat is None:
            Referee(game).arrange(self.workshop.lowered(step.text))
        else:
            Referee(game).play(step.seat, step.text)
        game.moves()

    def arrange(self, effects: str) -> None:
        self.make(game := self.sitting.game.copy(), step := Step(None, effects))
        self._add(step)
        self._show(game)

    def replayed(self, count: int, scenario: Scenario | None = None) -> tuple[Game, int, str]:
        """As far as the steps can be made: the game, their number, and why the next cannot."""
        game = (scenario or self.sitting.facts.scenario).start(self.sitting.referee.seed)
        for done, step in enumerate(self.steps[:count]):
            try:
                self.make(after := game.copy(), step)
            except EngineFault:
                raise
            except (IllegalMove, OptionError, RuleFault) as problem:
                return game, done, str(problem)
            game = after
        return game, min(count, len(self.steps)), ""

    def go_to(self, count: int, scenario: Scenario | None = None) -> None:
        game, self.at, self.stopped = self.replayed(count, scenario)
        self.wanted = count
        self._show(game)

    def switch_to(self, branch: int) -> None:
        with suppress(IndexError):
            self.steps, self.branches[branch] = self.branches[branch], self.steps
            self.go_to(len(self.steps))

    def _show(self, game: Game) -> None:
        notes, moves = self.sitting.notes, len(Referee(game).history())
        # A change that is no move must still make the page's version stale.
        notes = replace(notes, undos=notes.undos + 1, joined=tuple(each for each in notes.joined if each < moves))
        self.file.notes = notes.as_json()
        self.take(game)

    def catch_up(self) -> None:
        """With the set, if that has changed and has no errors. A campaign's game keeps its own table."""
        facts, table = self.sitting.facts, self.workshop.compiled(self.workshop.name).table
        if table is None or table is self._followed or "chapter" in facts.table:
            return
        self._followed = table
        try:
            if table is not facts.table:
                self.go_to(self.wanted, Scenario(table, **facts.choices))
        except EngineFault:
            raise
        except (OptionError, RuleFault) as problem:
            self.stopped, self.news = str(problem), new_secret()


class Desks(Rooms):
    """The folder has only the saved games that the author has brought in. They are never written to."""

    def __init__(self, folder: Path, workshop: Workshop) -> None:
        super().__init__(folder)
        self.workshop = workshop

    def start(self, game: Game, set_name: str | None, notes: Notes) -> Device:
        (sitting := Sitting(game, notes)).begin()
        links = Links.fresh("", self.workshop.name, game)
        self.open[links.id] = desk = Desk(links, game, sitting.notes, self.workshop)
        return Device(desk, 0)

    def restart(self, room: Room, game: Game) -> None:
        assert isinstance(room, Desk)
        (sitting := Sitting(game, room.sitting.notes.for_another_game())).begin()
        room.links = replace(room.links, save=new_secret())  # which makes the page's version stale
        room.lay_out(game, sitting.notes)

    def resume(self, file: str, set_name: str | None = None) -> Device:
        saved = SaveFile(self.path(file))
        return self.start(saved.load(), set_name, Notes.of(saved.notes))
