"""What is said around a game, however it is played: its title, news, screen, help and outcome."""

from rich.console import Console
from rich.text import Text

from ..engine.errors import IllegalMove
from ..engine.game import Game
from ..engine.knowledge import EVERYONE
from ..engine.menu import menu_rank
from ..engine.state import Json
from .output import say
from .panels import Panels


class Narrator:
    """Speaks to one seat at a time. Seat 0 is an onlooker, who knows what all the seats know."""

    def __init__(self, game: Game, console: Console) -> None:
        self.game, self.console = game, console
        self.program, self.words = game._program, game._program.words
        self.seats = range(1, len(self.program.world.seats) + 1)
        self._told: dict[int, int] = {}

    def view(self, seat: int) -> Json:
        view: Json = (
            self.game.view(seat) if seat else self.game._guarded(self.program.viewer.view, self.game._state, EVERYONE)
        )
        return view

    def log(self, seat: int) -> list[Json]:
        log: list[Json] = (
            self.game.log(seat) if seat else self.game._guarded(self.program.viewer.log, self.game._state, EVERYONE)
        )
        return log

    def _scenario_text(self, part: str) -> str:
        return self.words.say(f"scenarios.{self.program.options.scenario}.{part}", scenario=self.view(0)["scenario"])

    def title(self) -> None:
        say(self.console, f"{self.words.name_of('set')} · {self._scenario_text('name')}", "bold")
        say(self.console, self._scenario_text("intro"), "italic")

    def news(self, seat: int, at_most: int | None = None) -> None:
        """The lines of the log that this seat has not yet been told."""
        lines = [line["text"] for line in self.log(seat)]
        fresh = lines[self._told.get(seat, 0) :]
        for line in fresh[-at_most:] if at_most else fresh:
            say(self.console, line, "green")
        self._told[seat] = len(lines)

    def mark_told(self, seats: list[int]) -> None:
        self._told |= {seat: len(self.log(seat)) for seat in seats}

    def screen(self, seat: int) -> None:
        for panel in Panels(self.words, self.view(seat), self.program.options.variants).draw():
            self.console.print()
            self.console.print(panel)

    def outcome(self) -> None:
        winners, words = self.game.winners, self.words
        if winners is None:
            return
        if not winners:
            verdict = words.interface("nobody_won")
        elif len(winners) == len(self.seats):
            verdict = words.interface("all_won")
        else:
            verdict = words.interface("won", seats=words.value("list of seat", list(winners)))
        self.console.print()
        say(self.console, verdict, "bold yellow")
        say(self.console, self._scenario_text("won" if winners else "lost"), "italic")
        if "score" in self.program.table["flow"]:
            scores = zip(self.seats, self.game.scores or (), strict=True)
            say(
                self.console,
                words.interface(
                    "scores", scores=", ".join(f"{words.value('seat', seat)}: {score}" for seat, score in scores)
                ),
            )

    def help(self) -> None:
        scenario = self.view(0)["scenario"]
        for action in sorted(self.program.actions.values(), key=lambda each: menu_rank(self.program, each.name)):
            if text := self.words.say(f"{action.key}.text", scenario=scenario):
                name = f"{self.words.name_of(action.key)} ({action.name})"
                self.console.print(Text.assemble((name, "bold"), ": ", text))
        self.console.print()
        say(self.console, self.words.interface("help"))

    def why(self, move: str, seat: int | None) -> None:
        try:
            self.game.copy().play(move, seat)
        except IllegalMove as refusal:
            say(self.console, str(refusal), "red")
        else:
            say(self.console, self.words.interface("allowed"))

    def undo(self, seat: int) -> None:
        """Raises IllegalMove if there is nothing to take back."""
        last = self.game._last
        self.game.undo()
        assert last is not None
        _, _, mover, move = last
        self._told = {each: min(told, len(self.log(each))) for each, told in self._told.items()}
        # Another seat's move may name what only that seat knows.
        mine = seat == mover or len(self.seats) == 1
        say(
            self.console,
            self.words.interface("undone", move=move if mine else self.words.value("seat", mover)),
        )
